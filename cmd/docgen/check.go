package main

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/config"
)

func checkCommand() *cobra.Command {
	var flags siteFlags
	var opts linkcheck.Options
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Find broken links",
		Long: `Find broken links, fragments, images, scripts and stylesheets, and repeated ids.

DIR may hold any static site. With no DIR, docgen checks the site of docgen.yaml in memory, and names
the guide or the schema property to mend. The exit status is 2 if anything is broken.`,
		Example: `  docgen check
  docgen check public --external --format github`,
		Args: cobra.MaximumNArgs(1),
	}
	flags.addTo(cmd)
	format := addChoice(cmd, "format", "text", linkcheck.Formats, "the report's format")
	cmd.Flags().BoolVar(&opts.External, "external", false, "also fetch links to other sites")
	cmd.Flags().BoolVar(&opts.AllowPrivate, "allow-private", false, "let --external contact loopback, private and link-local addresses")

	cmd.RunE = func(cmd *cobra.Command, dirs []string) error {
		status := newStatus(cmd.ErrOrStderr())
		defer status.clear()
		cfg, err := flags.checkConfig(dirs)
		if err != nil {
			return err
		}
		var site linkcheck.Site
		var rendered *render.Site
		if len(dirs) > 0 {
			site, err = linkcheck.Dir(dirs[0])
			opts.Root = dirs[0]
		} else if rendered, err = flags.loader(cmd, status).Load(cmd.Context(), cfg); err == nil {
			site, opts.Locate = rendered, rendered.Locate
		}
		if err != nil {
			return err
		}
		opts.BaseURL, opts.Ignore, opts.Progress = cfg.BaseURL, cfg.Check.Ignore, status.counter("Checked")
		opts.AllowPrivate = opts.AllowPrivate || cfg.Check.AllowPrivate
		opts.CacheDir = source.CacheDir()
		report, err := linkcheck.Check(cmd.Context(), site, opts)
		if err != nil {
			return err
		}
		if rendered != nil {
			report.Add(rendered.Diagnostics())
		}
		status.clear()
		if err := report.Write(cmd.OutOrStdout(), format.value); err != nil || report.Broken() == 0 {
			return err
		}
		return errFindings
	}
	return cmd
}

// checkConfig reads the config for a check. The docgen.yaml here applies to a folder only if that is
// its output: any other folder may be another site.
func (f *siteFlags) checkConfig(dirs []string) (*config.Config, error) {
	if len(dirs) == 0 {
		return f.load(nil)
	}
	cfg, err := config.LoadSettings(cmp.Or(f.config, defaultConfig))
	switch {
	case f.config != "" && err != nil:
		return nil, err
	case f.config == "" && (err != nil || !sameFile(cfg.Output, dirs[0])):
		cfg = &config.Config{}
	}
	cfg.BaseURL = cmp.Or(f.baseURL, cfg.BaseURL)
	return cfg, cfg.Validate()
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
