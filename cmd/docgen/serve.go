package main

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/preview"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/diag"
)

func serveCommand() *cobra.Command {
	var flags siteFlags
	var addr string
	cmd := &cobra.Command{
		Use:   "serve [SOURCE...]",
		Short: "Preview the site, and reload it when its files change",
		Long:  "Preview the site, and reload it when its files change.\n\n" + sourceHelp,
		Example: `  docgen serve
  docgen serve schema.json --addr localhost:8080`,
		RunE: func(cmd *cobra.Command, sources []string) error {
			// A fault in the config can be mended while serving, but the lack of one cannot.
			if _, err := flags.load(sources); err != nil && !exists(flags.configFile(sources)) {
				return err
			}
			status := newStatus(cmd.ErrOrStderr())
			r := &reloader{flags: &flags, sources: sources, loader: flags.loader(cmd, status), status: status, log: cmd.ErrOrStderr()}
			r.loader.Preview = true
			return preview.Serve(cmd.Context(), preview.Options{
				Addr: addr, Load: r.load, Log: cmd.ErrOrStderr(),
				Ready: func(url string) { fmt.Fprintf(cmd.OutOrStdout(), "Serving at %s (Ctrl-C stops it)\n", url) },
			})
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&addr, "addr", "", "listen on `HOST:PORT` (default: 127.0.0.1:4000, or the next free port)")
	return cmd
}

// reloader loads the site of a preview, each time that its files change.
type reloader struct {
	flags   *siteFlags
	sources []string
	loader  *render.Loader
	status  *status
	log     io.Writer
	// warnings are those of the last load, which need not be printed again.
	warnings diag.List
}

func (r *reloader) load(ctx context.Context) preview.Loaded {
	cfg, err := r.flags.load(r.sources)
	if err != nil {
		// The config may name a file that is missing, so the error can end with no change to the config.
		return preview.Loaded{Err: err, Changed: func() bool {
			_, again := r.flags.load(r.sources)
			return again == nil || again.Error() != err.Error()
		}}
	}
	site, err := r.loader.Load(ctx, cfg)
	r.status.clear()
	if err != nil {
		return preview.Loaded{Err: err, Inputs: watchedInputs(render.Inputs(cfg), cfg.Output)}
	}
	if warnings := site.LoadDiagnostics(); !slices.Equal(warnings, r.warnings) {
		r.warnings = warnings
		printOneOfEachKind(r.log, warnings)
	}
	shown, err := site.Preview()
	return preview.Loaded{Site: shown, Err: err, Inputs: watchedInputs(site.Inputs(), cfg.Output)}
}

// watchedInputs leaves out the output folder, and what tools keep in a component's source. Such a
// source comes last, so that a docs folder inside it is watched whole.
func watchedInputs(paths []string, output string) []preview.Input {
	isOutput := func(dir string) bool { return sameFile(dir, output) }
	isNotSource := func(dir string) bool { return isOutput(dir) || source.SkipsFolder(dir) }
	var inputs, code []preview.Input
	for _, path := range paths {
		if source.IsPlugin(path) {
			for _, shared := range source.SharedCode(path) {
				code = append(code, preview.Input{Path: shared, Skips: isNotSource})
			}
		}
		if source.RunsCode(path) {
			code = append(code, preview.Input{Path: path, Skips: isNotSource})
		} else {
			inputs = append(inputs, preview.Input{Path: path, Skips: isOutput})
		}
	}
	return append(inputs, code...)
}
