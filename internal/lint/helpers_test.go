package lint_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lint"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/render/config"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func write(tb testing.TB, path, text string) {
	tb.Helper()
	must(tb, os.MkdirAll(filepath.Dir(path), 0o755))
	must(tb, os.WriteFile(path, []byte(text), 0o644))
}

func load(tb testing.TB, cfg *config.Config) *reference.Site {
	tb.Helper()
	site, problems := reference.Load(tb.Context(), new(catalog.Loader), cfg)
	must(tb, problems.Err())
	return site
}

func run(tb testing.TB, cfg *config.Config) *lint.Result {
	tb.Helper()
	linter, err := lint.New(load(tb, cfg), cfg)
	must(tb, err)
	result, err := linter.Run(tb.Context(), nil)
	must(tb, err)
	return result
}

// lintGuide lints a schema with one guide, and returns what is found in the guide.
func lintGuide(tb testing.TB, schema, guide string) []lint.Finding {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "guide.md")
	write(tb, path, guide)
	var findings []lint.Finding
	for _, f := range run(tb, &config.Config{Sources: []config.Source{{Schema: schema}}, Content: filepath.Dir(path)}).Findings {
		if filepath.Base(f.Place.File) == "guide.md" {
			findings = append(findings, f)
		}
	}
	return findings
}
