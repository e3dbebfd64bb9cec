package main

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/scaffold"
	"github.com/docgen/docgen/internal/source"
)

const unknownVersion = "main"

var (
	// `git describe` gives a commit alone, or a tag, a count and a commit.
	describedCommit = regexp.MustCompile(`(?:^|-\d+-g)([0-9a-f]{7,64})(?:-dirty)?$`)
	moduleVersion   = regexp.MustCompile(`^v?(\d+\.\d+\.\d+(?:-[\w.-]+?)??)(?:[-+]dirty)?$`)
)

// installableVersion returns docgen's version in a form that `go install` takes.
func installableVersion(version string) string {
	if match := describedCommit.FindStringSubmatch(version); match != nil {
		return match[1]
	}
	if match := moduleVersion.FindStringSubmatch(version); match != nil {
		return "v" + match[1]
	}
	return unknownVersion
}

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write docgen.yaml for a provider, a component or a Pulumi project",
		Long: `Write docgen.yaml for what DIR holds: a provider's schema with its docs/ folder and release tags, a
component's PulumiPlugin.yaml, or a project's Pulumi.yaml. Where there is none of these, write a sample
schema as well. No file is overwritten.`,
		Example: `  docgen init
  docgen init --host github-pages
  docgen init my-docs`,
		Args: cobra.MaximumNArgs(1),
	}
	host := addChoice(cmd, "host", "", scaffold.Hosts, "also write the set-up that publishes the site there")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dir := append(args, ".")[0]
		pin := installableVersion(releaseVersion())
		written, kept, err := scaffold.Write(cmd.Context(), dir, scaffold.Options{Host: host.value, Version: pin})
		if host.value != "" && pin == unknownVersion && len(written) > 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning: this docgen does not know its version, so the set-up installs @main; pin a release there")
		}
		if warning := source.MayLackTags(cmd.Context(), dir); warning != "" && len(written) > 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
		}
		for _, path := range written {
			fmt.Fprintln(cmd.OutOrStdout(), "Wrote", path)
		}
		for _, path := range kept {
			fmt.Fprintln(cmd.ErrOrStderr(), "Kept", path+", which exists already")
		}
		switch {
		case err != nil:
			return err
		case len(written) == 0:
			return errors.New("there was nothing to write")
		case dir == ".":
			fmt.Fprintln(cmd.OutOrStdout(), "Preview the site with: docgen serve")
		default:
			fmt.Fprintf(cmd.OutOrStdout(), "Preview the site by running docgen serve in %s\n", dir)
		}
		return nil
	}
	return cmd
}
