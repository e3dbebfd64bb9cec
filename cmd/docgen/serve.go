package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/preview"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/diag"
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
			warnings := &warningLog{out: cmd.ErrOrStderr()}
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
				status.clear()
				return loggedSite{site, warnings}, watch, nil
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

// loggedSite prints warnings as they come: a page's are found when it is rendered.
type loggedSite struct {
	*render.Site
	log *warningLog
}

func (s loggedSite) Append(dst []byte, path string) ([]byte, error) {
	defer func() { s.log.print(s.Diagnostics()) }()
	return s.Site.Append(dst, path)
}

// warningLog prints each warning once, however often the site is loaded.
type warningLog struct {
	out  io.Writer
	seen sync.Map
}

func (l *warningLog) print(warnings diag.List) {
	printWarnings(l.out, slices.DeleteFunc(warnings, func(d diag.Diagnostic) bool {
		_, seen := l.seen.LoadOrStore(d, true)
		return seen
	}), false)
}
