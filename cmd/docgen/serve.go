package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/diag"
	"github.com/docgen/docgen/internal/preview"
	"github.com/docgen/docgen/render"
)

func serveCommand() *cobra.Command {
	var flags siteFlags
	var addr string
	cmd := &cobra.Command{
		Use:   "serve [SOURCE...]",
		Short: "Preview the site, and reload it when its files change",
		Long:  "Preview the site, and reload it when its files change.\n\n" + sourceHelp,
		Example: `  docgen serve
  docgen serve schema.json --addr localhost:8080`,
		RunE: func(cmd *cobra.Command, sources []string) error {
			if _, err := flags.load(sources); err != nil && !exists(flags.configFile(sources)) {
				return err
			}
			status := newStatus(cmd.ErrOrStderr())
			loader := flags.loader(cmd, status)
			watch := []string{flags.configFile(sources)}
			var shown diag.List
			load := func(ctx context.Context) (preview.Site, []string, error) {
				defer status.clear()
				cfg, err := flags.load(sources)
				if err != nil {
					return nil, watch, err
				}
				watch = render.Inputs(cfg)
				site, err := loader.Load(ctx, cfg)
				if err != nil {
					return nil, watch, err
				}
				if warnings := site.Diagnostics(); !slices.Equal(warnings, shown) {
					status.clear()
					printWarnings(cmd.ErrOrStderr(), warnings, false)
					shown = warnings
				}
				return site, watch, nil
			}
			return preview.Serve(cmd.Context(), preview.Options{
				Addr: addr, Load: load, Log: cmd.ErrOrStderr(),
				Ready: func(url string) { fmt.Fprintf(cmd.OutOrStdout(), "Serving at %s (Ctrl-C stops it)\n", url) },
			})
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&addr, "addr", "", "listen on `HOST:PORT` (default: 127.0.0.1:4000, or the next free port)")
	return cmd
}
