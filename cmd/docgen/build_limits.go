package main

import (
	"fmt"
	"path/filepath"

	"github.com/dustin/go-humanize"

	"github.com/docgen/docgen/internal/scaffold"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/diag"
)

// The limits of the hosts that docgen init can set up.
const (
	githubPagesMaxBytes   = 1_000_000_000
	netlifyMaxFolderFiles = 54_000
)

// hostLimitWarnings says where a site is too large for the hosts that are set up beside its config.
func hostLimitWarnings(cfg *render.Config, stats render.Stats) diag.List {
	var warnings diag.List
	warn := func(message, hint string) {
		warnings = append(warnings, diag.Diagnostic{Kind: "over a host's limit", Place: diag.Place{File: cfg.Output}, Message: message, Hint: hint})
	}
	for _, host := range scaffold.HostsIn(filepath.Dir(cfg.File)) {
		switch {
		case host == "github-pages" && stats.Bytes > githubPagesMaxBytes:
			warn(fmt.Sprintf("the site takes %s, and GitHub Pages publishes at most %s", humanize.Bytes(uint64(stats.Bytes)), humanize.Bytes(githubPagesMaxBytes)),
				"in docgen.yaml, set markdown: false, give fewer versions pages, or keep fewer modules with include or exclude")
		case host == "netlify" && stats.FullestCount > netlifyMaxFolderFiles:
			warn(fmt.Sprintf("the folder %s has %s files, and Netlify takes at most %s in one",
				filepath.Join(cfg.Output, stats.FullestFolder), humanize.Comma(int64(stats.FullestCount)), humanize.Comma(netlifyMaxFolderFiles)),
				"spread the files over several folders, or keep fewer modules with include or exclude")
		}
	}
	return warnings
}
