package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/output"
	"github.com/docgen/docgen/render"
)

func buildCommand() *cobra.Command {
	var flags siteFlags
	var dir string
	var strict, allWarnings, force bool
	cmd := &cobra.Command{
		Use:   "build [SOURCE...]",
		Short: "Write the site to a folder",
		Long:  "Write the site to a folder.\n\n" + sourceHelp,
		Example: `  docgen build
  docgen build schema.json@1.2.0 -o public
  docgen build kubernetes@4.20.0 kubernetes@4.14.0 --base-url https://example.com/docs/
  pulumi package get-schema random | docgen build -`,
		RunE: func(cmd *cobra.Command, sources []string) error {
			start, status := time.Now(), newStatus(cmd.ErrOrStderr())
			defer status.clear()
			go paceCollector(cmd.Context())
			cfg, err := flags.load(sources)
			if err != nil {
				return err
			}
			cfg.Output = cmp.Or(dir, cfg.Output)
			site, err := flags.loader(cmd, status).Load(cmd.Context(), cfg)
			if err != nil {
				return err
			}
			stats, err := output.Write(cmd.Context(), cfg.Output, site, output.Options{
				Inputs: render.Inputs(cfg), Force: force, Progress: status.counter("Rendered"),
			})
			if err != nil {
				return err
			}
			status.clear()
			warnings := site.Diagnostics()
			printWarnings(cmd.ErrOrStderr(), warnings, allWarnings || strict)
			fmt.Fprintf(cmd.OutOrStdout(), "Built %s (%s) in %s in %.2f s, with %s.\n",
				english.Plural(stats.Pages, "page", ""), humanize.Bytes(uint64(stats.Bytes)), cfg.Output,
				time.Since(start).Seconds(), english.Plural(len(warnings), "warning", ""))
			if strict && len(warnings) > 0 {
				return errFindings
			}
			return nil
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVarP(&dir, "output", "o", "", "write to this `DIR` (default: the config's output, or public)")
	cmd.Flags().BoolVar(&strict, "strict", false, "list every warning, and exit with status 2 if there is one")
	cmd.Flags().BoolVar(&allWarnings, "all-warnings", false, "list every warning, not one of each kind")
	cmd.Flags().BoolVar(&force, "force", false, "replace generated files that somebody has edited")
	_ = cmd.MarkFlagDirname("output")
	return cmd
}
