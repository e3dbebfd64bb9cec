package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/collector"
	"github.com/docgen/docgen/render"
)

// lintFlags are the flags of docgen lint.
type lintFlags struct {
	siteFlags
	options render.LintOptions
}

func lintCommand() *cobra.Command {
	var flags lintFlags
	cmd := &cobra.Command{
		Use:   "lint [SOURCE...]",
		Short: "Find stale examples and missing docs",
		Long: `Find written examples that cannot work with the schema, and note what lacks a description or an example.

It reads the descriptions and guides of the SOURCEs, or of docgen.yaml, and ends with a table of coverage.
The exit status is 2 if there is an error. Notes do not fail it.`,
		Example: `  docgen lint schema.json
  docgen lint --baseline lint-baseline.txt --write-baseline
  docgen lint --baseline lint-baseline.txt --format github`,
	}
	flags.addTo(cmd)
	format := addFormatFlag(cmd)
	cmd.Flags().StringVar(&flags.options.Baseline, "baseline", "", "accept the errors that this `FILE` lists")
	cmd.Flags().BoolVar(&flags.options.WriteBaseline, "write-baseline", false, "write today's errors to the --baseline file")
	cmd.Flags().BoolVar(&flags.options.AllNotes, "all-notes", false, "list every note, and not only the first of each rule")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.options.WriteBaseline && flags.options.Baseline == "" {
			return errors.New("--write-baseline needs --baseline FILE")
		}
		found, err := flags.lint(cmd, args)
		if err != nil {
			return err
		}
		return printReport(cmd, found, format.value)
	}
	return cmd
}

func (f *lintFlags) lint(cmd *cobra.Command, sources []string) (findings, error) {
	status := newStatus(cmd.ErrOrStderr())
	defer status.clear()
	cfg, err := f.load(sources)
	if err != nil {
		return nil, err
	}
	site, err := f.loader(cmd, status).Load(cmd.Context(), cfg)
	if err != nil {
		return nil, err
	}
	linter, err := site.Linter()
	if err != nil {
		return nil, err
	}
	f.options.Progress = collector.During(status.counter("Linted"))
	return linter.Run(cmd.Context(), f.options)
}
