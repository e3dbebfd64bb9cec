package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/collector"
	"github.com/docgen/docgen/internal/output"
	"github.com/docgen/docgen/internal/report"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/config"
)

// checkFlags are the flags of docgen check.
type checkFlags struct {
	siteFlags
	external, allowPrivate bool
}

func checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [DIR | SOURCE...]",
		Short: "Find broken links",
		Long: `Find broken links, fragments, images, scripts and style sheets, and repeated ids.

DIR may hold any static site. With no DIR, docgen checks the site of docgen.yaml or of the SOURCEs in
memory, and names the file and line to mend. The exit status is 2 if anything is broken.`,
		Example: `  docgen check
  docgen check public --external --format github`,
	}
	flags.addTo(cmd)
	format := addFormatFlag(cmd)
	cmd.Flags().BoolVar(&flags.external, "external", false, "also fetch links to other sites")
	cmd.Flags().BoolVar(&flags.allowPrivate, "allow-private", false, "let --external contact loopback, private and link-local addresses")

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var found findings
		if len(args) == 1 && !isSource(args[0]) {
			found, err = flags.checkFolder(cmd, args[0])
		} else {
			found, err = flags.checkInMemory(cmd, args)
		}
		if err != nil {
			return err
		}
		return printReport(cmd, found, format.value)
	}
	return cmd
}

// isSource tells a source from the folder of a built site. A name that is neither a file nor marked as
// a source is taken for a missing folder, so that a slip of the hand asks no registry.
func isSource(arg string) bool {
	if info, err := os.Stat(arg); err == nil {
		return !info.IsDir() || source.RunsCode(arg)
	}
	return arg == "-" || strings.ContainsAny(arg[len(filepath.VolumeName(arg)):], "@:")
}

func (f *checkFlags) checkInMemory(cmd *cobra.Command, sources []string) (findings, error) {
	status := newStatus(cmd.ErrOrStderr())
	defer status.clear()
	cfg, err := f.load(sources)
	if err != nil {
		return nil, err
	}
	cfg.Check.AllowPrivate = cfg.Check.AllowPrivate || f.allowPrivate
	site, err := f.loader(cmd, status).Load(cmd.Context(), cfg)
	if err != nil {
		return nil, err
	}
	progress := collector.During(status.counter("Checked"))
	return site.CheckLinks(cmd.Context(), render.CheckOptions{External: f.external, Progress: progress})
}

func (f *checkFlags) checkFolder(cmd *cobra.Command, dir string) (findings, error) {
	status := newStatus(cmd.ErrOrStderr())
	defer status.clear()
	cfg, err := f.folderConfig(dir)
	if err != nil {
		return nil, err
	}
	cfg.Check.AllowPrivate = cfg.Check.AllowPrivate || f.allowPrivate
	result, err := render.CheckFolder(cmd.Context(), dir, cfg, render.CheckOptions{External: f.external, Progress: status.counter("Checked")})
	if err != nil {
		return nil, err
	}
	isDocgens := exists(filepath.Join(dir, output.ManifestName))
	if result.Failed() && isDocgens && !f.addSources(cmd.Context(), result) {
		status.clear()
		fmt.Fprintln(cmd.ErrOrStderr(), "note: docgen built these pages; run docgen check with no folder to see where each link was written")
	}
	return result, nil
}

// addSources adds the places where a built folder's broken links were written, and reports whether it found
// them all. The check of a folder downloads nothing and runs no plugin, so it reads only schemas that are files.
func (f *checkFlags) addSources(ctx context.Context, result *render.LinkReport) bool {
	cfg, err := f.load(nil)
	if err != nil {
		return false
	}
	cfg.BaseURL = result.BaseURL()
	cfg.Sources = slices.DeleteFunc(cfg.Sources, func(s config.Source) bool { return !isSchemaFile(s.Schema) })
	site, err := new(render.Loader).Load(ctx, cfg)
	if err != nil {
		return false
	}
	foundAll, err := result.AddSources(ctx, site)
	return foundAll && err == nil
}

func isSchemaFile(schema string) bool {
	ref := source.Parse(schema)
	return schema != "" && ref.IsFile() && !source.RunsCode(ref.Location)
}

// folderConfig reads the config for the check of a folder. The docgen.yaml here applies only if the
// folder is its output: any other may be another site.
func (f *checkFlags) folderConfig(dir string) (*config.Config, error) {
	cfg, err := config.LoadSettings(cmp.Or(f.config, defaultConfig))
	switch {
	case f.config != "" && err != nil:
		return nil, err
	case f.config == "" && (err != nil || !sameFile(cfg.Output, dir)):
		cfg = &config.Config{}
	}
	cfg.BaseURL = cmp.Or(f.baseURL, cfg.BaseURL)
	return cfg, cfg.Validate()
}

// findings is the report of a command that looks for problems.
type findings interface {
	Write(w io.Writer, format string) error
	Failed() bool
}

func addFormatFlag(cmd *cobra.Command) *choice {
	return addChoice(cmd, "format", report.Formats[0], report.Formats, "the report's format")
}

// printReport prints a report, and returns errFindings if the command should fail because of it.
func printReport(cmd *cobra.Command, found findings, format string) error {
	if err := found.Write(cmd.OutOrStdout(), format); err != nil {
		return err
	}
	if found.Failed() {
		return errFindings
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
