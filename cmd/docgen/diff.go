package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
)

var diffFormats = map[string]func(*history.Step, io.Writer) error{
	"text": (*history.Step).WriteText, "markdown": (*history.Step).WriteMarkdown, "json": (*history.Step).WriteJSON,
}

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Say what changed between two versions of a package",
		Long:  "Say what changed between two versions of a package. OLD and NEW are sources, as for build.",
		Example: `  docgen diff kubernetes@4.14.0 kubernetes@4.20.0
  git show main:schema.json | docgen diff - schema.json --format markdown --fail-on breaking`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("name two sources: docgen diff OLD NEW")
			}
			return nil
		},
	}
	format := addChoice(cmd, "format", "text", []string{"text", "markdown", "json"}, "the report's format")
	failOn := addChoice(cmd, "fail-on", "", []string{"breaking"}, "exit with status 2 if there is such a change")

	cmd.RunE = func(cmd *cobra.Command, sources []string) error {
		status := newStatus(cmd.ErrOrStderr())
		defer status.clear()
		loader := source.Loader{Stdin: cmd.InOrStdin(), Progress: status.download}
		var versions [2]history.Version
		for i, src := range sources {
			schema, err := loader.Load(cmd.Context(), src)
			if err != nil {
				return err
			}
			pkg, problems := model.Load(schema.Name, schema.JSON, schema.Version)
			if pkg == nil {
				return problems
			}
			versions[i] = history.VersionOf(pkg, "")
		}
		status.clear()
		if older, newer := versions[0].Package.Name, versions[1].Package.Name; older != newer {
			fmt.Fprintf(cmd.ErrOrStderr(), "warning: these are different packages, %q and %q\n", older, newer)
		}
		step := history.Compare(versions[0], versions[1])
		if err := diffFormats[format.value](step, cmd.OutOrStdout()); err != nil || failOn.value == "" || step.Breaking() == 0 {
			return err
		}
		return errFindings
	}
	return cmd
}
