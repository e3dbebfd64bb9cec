package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/scaffold"
	"github.com/docgen/docgen/render"
)

func TestHostLimits(t *testing.T) {
	atLimits := render.Stats{Bytes: 1e9, FullestFolder: "img", FullestCount: 54_000}
	overLimits := render.Stats{Bytes: 1.2e9, FullestFolder: "img", FullestCount: 54_001}
	for host, want := range map[string]string{
		"":             "",
		"github-pages": "takes 1.2 GB, and GitHub Pages publishes at most 1.0 GB; in docgen.yaml, set markdown: false",
		"netlify":      "img has 54,001 files, and Netlify takes at most 54,000",
	} {
		dir := t.TempDir()
		if _, _, err := scaffold.Write(t.Context(), dir, scaffold.Options{Host: host}); err != nil {
			t.Fatal(err)
		}
		cfg := &render.Config{File: filepath.Join(dir, "docgen.yaml"), Output: "public"}
		if got := hostLimitWarnings(cfg, atLimits); len(got) > 0 {
			t.Errorf("%q, at the limit: %v", host, got)
		}
		got := hostLimitWarnings(cfg, overLimits)
		if !strings.Contains(got.Error(), want) || len(got) != min(len(want), 1) {
			t.Errorf("%q: got %q, want %q", host, got, want)
		}
	}
}
