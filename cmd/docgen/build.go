package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/collector"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/diag"
)

// buildFlags are the flags of docgen build.
type buildFlags struct {
	siteFlags
	dir                        string
	strict, allWarnings, force bool
}

func buildCommand() *cobra.Command {
	var flags buildFlags
	cmd := &cobra.Command{
		Use:   "build [SOURCE...]",
		Short: "Write the site to a folder",
		Long:  "Write the site to a folder.\n\n" + sourceHelp,
		Example: `  docgen build
  docgen build schema.json@1.2.0 -o public
  docgen build kubernetes@4.20.0 kubernetes@4.14.0 --base-url https://example.com/docs/
  pulumi package get-schema random | docgen build -`,
		RunE: flags.build,
	}
	flags.addTo(cmd)
	cmd.Flags().StringVarP(&flags.dir, "output", "o", "", "write to this `DIR` (default: the config's output, or public)")
	cmd.Flags().BoolVar(&flags.strict, "strict", false, "list every warning, and exit with status 2 if there is one")
	cmd.Flags().BoolVar(&flags.allWarnings, "all-warnings", false, "list every warning, not one of each kind")
	cmd.Flags().BoolVar(&flags.force, "force", false, "replace generated files that somebody has edited")
	_ = cmd.MarkFlagDirname("output")
	return cmd
}

func (f *buildFlags) build(cmd *cobra.Command, sources []string) error {
	start, status := time.Now(), newStatus(cmd.ErrOrStderr())
	defer status.clear()
	cfg, err := f.load(sources)
	if err != nil {
		return err
	}
	cfg.Output = cmp.Or(f.dir, cfg.Output)
	site, err := f.loader(cmd, status).Load(cmd.Context(), cfg)
	if err != nil {
		return err
	}
	progress := collector.During(status.counter("Rendered"))
	stats, err := site.Write(cmd.Context(), cfg.Output, render.WriteOptions{Force: f.force, Progress: progress})
	if err != nil {
		return err
	}
	status.clear()
	problems := append(site.Diagnostics(), hostLimitWarnings(cfg, stats)...)
	if len(problems) > 0 && (f.allWarnings || f.strict) {
		fmt.Fprintln(cmd.ErrOrStderr(), problems)
	} else {
		printOneOfEachKind(cmd.ErrOrStderr(), problems)
	}
	warnings := problems.Count(diag.Warning)
	fmt.Fprintf(cmd.OutOrStdout(), "Built %s (%s) in %s in %.2f s, with %s.\n",
		english.Plural(stats.Pages, "page", ""), humanize.Bytes(uint64(stats.Bytes)), cfg.Output,
		time.Since(start).Seconds(), english.Plural(warnings, "warning", ""))
	if f.strict && warnings > 0 {
		return errFindings
	}
	return nil
}
