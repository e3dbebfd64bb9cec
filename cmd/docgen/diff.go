package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/report"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// diffFlags are the flags of docgen diff.
type diffFlags struct {
	site           siteFlags
	format, failOn *choice
	accept         string
}

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Say what changed between two versions of a package",
		Long:  "Say what changed between two versions of a package. OLD and NEW are sources, as for build.",
		Example: `  docgen diff kubernetes@4.14.0 kubernetes@4.20.0
  docgen diff git:main:schema.json ./schema.json --format markdown --fail-on breaking`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("name two sources: docgen diff OLD NEW")
			}
			return nil
		},
	}
	var flags diffFlags
	flags.site.addTo(cmd)
	flags.format = addChoice(cmd, "format", "text", []string{"text", "markdown", "json", "github"}, "the report's format")
	flags.failOn = addChoice(cmd, "fail-on", "", []string{"breaking", "semver"},
		"exit with status 2 on any breaking change, or on one that the version numbers do not allow")
	cmd.Flags().StringVar(&flags.accept, "accept", "", "do not fail on the breaking changes that this `FILE` lists")
	cmd.RunE = flags.run
	return cmd
}

func (f *diffFlags) run(cmd *cobra.Command, sources []string) error {
	cfg, err := f.site.load(sources)
	if err != nil {
		return err
	}
	if err := cfg.Validate(); err != nil {
		return err
	}
	configured, err := f.configuredSources()
	if err != nil {
		return err
	}
	accepted, err := readAccepted(f.accept)
	if err != nil {
		return err
	}
	status := newStatus(cmd.ErrOrStderr())
	comparisons, problems := f.site.catalogLoader(cmd, status).Compare(cmd.Context(), cfg, configured)
	status.clear()
	source.AddLines(problems)
	if err := problems.Err(); err != nil {
		return err
	}

	failures := 0
	for _, comparison := range comparisons {
		breaks, err := f.judge(comparison.Step, accepted)
		if err != nil {
			return err
		}
		for _, b := range breaks {
			if b.fails {
				failures += b.Count()
			}
		}
		if err := f.write(cmd.OutOrStdout(), comparison, breaks, cfg.BaseURL, len(comparisons)); err != nil {
			return err
		}
	}
	printOneOfEachKind(cmd.ErrOrStderr(), problems.Sorted())
	if unused := accepted.Unused(); unused != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), unused)
	}
	if failures == 0 {
		return nil
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "%s %s.\n", english.Plural(failures, "breaking change is", "breaking changes are"), f.objection())
	return errFindings
}

// configuredSources returns the sources of the site that --config describes.
func (f *diffFlags) configuredSources() ([]config.Source, error) {
	if f.site.config == "" {
		return nil, nil
	}
	site, err := config.LoadSettings(f.site.config)
	if err != nil {
		return nil, err
	}
	return site.Sources, nil
}

func readAccepted(file string) (*history.Accepted, error) {
	if file == "" {
		return history.ParseAccepted("", ""), nil
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("--accept: %w", err)
	}
	return history.ParseAccepted(file, string(textfile.Decode(data))), nil
}

// judgedBreak is a breaking change, and whether it fails the command.
type judgedBreak struct {
	history.Change
	fails bool
}

func (f *diffFlags) judge(step *history.Step, accepted *history.Accepted) ([]judgedBreak, error) {
	allowed := f.failOn.value == ""
	if f.failOn.value == "semver" {
		var err error
		allowed, err = step.AllowsBreaks()
		if err != nil {
			return nil, fmt.Errorf("--fail-on semver: %w", err)
		}
	}
	var breaks []judgedBreak
	for _, c := range step.Breaks() {
		isAccepted := accepted.Has(c)
		breaks = append(breaks, judgedBreak{c, !isAccepted && !allowed})
	}
	return breaks, nil
}

// objection ends the sentence that says why the command fails.
func (f *diffFlags) objection() string {
	switch {
	case f.failOn.value == "semver":
		return "not allowed by the version number"
	case f.accept != "":
		return "not listed in " + diag.Printable(f.accept)
	}
	return "not allowed"
}

// write prints the report of one of several packages.
func (f *diffFlags) write(out io.Writer, c catalog.Comparison, breaks []judgedBreak, baseURL string, packages int) error {
	switch f.format.value {
	case "markdown":
		address := ""
		if baseURL != "" {
			address = strings.TrimSuffix(baseURL, "/") + "/" + c.Dir
		}
		return c.WriteMarkdown(out, address, history.CommentSize/packages)
	case "json":
		return c.WriteJSON(out)
	case "github":
		return writeAnnotations(out, c, breaks)
	}
	return c.WriteText(out)
}

// writeAnnotations marks each break's line in the newer schema: as an error if it fails the command, and
// otherwise as a warning.
func writeAnnotations(out io.Writer, c catalog.Comparison, breaks []judgedBreak) error {
	spots := make([]source.Spot, len(breaks))
	for i, b := range breaks {
		spots[i].Path = b.Path
	}
	lines := source.Lines(c.File, spots)
	for i, b := range breaks {
		annotation := report.Annotation{Level: report.Warning, Title: "Breaking change", Message: b.Sentence() + "\n" + b.Advice()}
		if b.fails {
			annotation.Level = report.Error
		}
		if lines[i] > 0 {
			annotation.Place = diag.Place{File: c.File, Line: lines[i]}
		}
		fmt.Fprintln(out, annotation)
	}
	_, err := fmt.Fprintf(out, "Compared %s: %s\n", diag.Printable(c.Title()), c.Tally())
	return err
}
