package search_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/search"
	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render/config"
)

func loadSite(tb testing.TB, schema string) *reference.Site {
	tb.Helper()
	return load(tb, &config.Config{Sources: []config.Source{{Schema: schema}}})
}

func load(tb testing.TB, cfg *config.Config) *reference.Site {
	tb.Helper()
	site, problems := reference.Load(tb.Context(), new(catalog.Loader), cfg)
	if problems.Err() != nil {
		tb.Fatal(problems)
	}
	return site
}

// query is a search, on the page at Path if it has a Title.
type query struct {
	Text  string `json:"text"`
	Path  string `json:"path"`
	Title string `json:"title"`
	// IsTyped makes it a first visit, with a pause after each letter.
	IsTyped bool `json:"isTyped"`
}

type answer struct {
	Addresses    []string
	Fetched      int // gzipped bytes
	Milliseconds []float64
}

// ask runs the theme's own scripts on a site's index. The first of dirs is the current package.
func ask(tb testing.TB, site *reference.Site, dirs []string, queries []query) []answer {
	tb.Helper()
	node, folder := testenv.Tool(tb, "node"), tb.TempDir()
	for _, file := range search.Files(site) {
		path := filepath.Join(folder, file.Path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(path, marshal(tb, file.Value()), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
	cmd := exec.CommandContext(tb.Context(), node, "ask_test.mjs", testenv.Root("themes/default/js"), folder)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(marshal(tb, map[string]any{"dirs": dirs, "queries": queries})), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		tb.Fatal(err)
	}
	var answers []answer
	if err := json.Unmarshal(out, &answers); err != nil {
		tb.Fatal(err)
	}
	return answers
}

func marshal(tb testing.TB, value any) []byte {
	tb.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}
