package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/scaffold"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write docgen.yaml for a provider's repository, or a sample project",
		Long: `Write docgen.yaml for the schema and the docs/ folder of a provider's repository. Where there is no
schema, write a sample one as well. No file is overwritten.`,
		Example: `  docgen init
  docgen init --host github-pages
  docgen init my-docs`,
		Args: cobra.MaximumNArgs(1),
	}
	host := addChoice(cmd, "host", "", scaffold.Hosts, "also write the set-up that publishes the site there")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dir := append(args, ".")[0]
		written, kept, err := scaffold.Write(dir, host.value)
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
