// Command docgen turns Pulumi package schemas into a documentation site.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/collector"
	"github.com/docgen/docgen/render/diag"
)

// version is set by make dist. Other builds have their module's version.
var version string

// errFindings ends a command that did its job and has reported problems.
var errFindings = errors.New("found problems")

func main() {
	collector.Started()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run returns the exit status: 0 done, 1 could not do the job, 2 did it and found problems.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "docgen",
		Short: "Turn Pulumi package schemas into a documentation site",
		Example: `  docgen serve schema.json
  docgen build schema.json@1.2.0 -o public
  docgen check public`,
		Version:       releaseVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(buildCommand(), serveCommand(), checkCommand(), lintCommand(), diffCommand(), initCommand())
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.ExecuteContext(ctx)
	problems, isList := errors.AsType[diag.List](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFindings):
		return 2
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "interrupted")
	case isList:
		fmt.Fprintln(stderr, problems)
	default:
		fmt.Fprintln(stderr, "error:", err)
	}
	return 1
}

func releaseVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
