//go:build unix

package main

import (
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func onPath(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

func write(path, content string) {
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, []byte(content), 0o666))
}

// timeHugo has Hugo turn docgen's Markdown pages into HTML, with a layout of nothing else.
func (b *bench) timeHugo(in input, site string) {
	if !onPath("hugo") {
		log.Print("hugo is not on PATH, so it is left out")
		return
	}
	project := b.empty()
	write(filepath.Join(project, "hugo.toml"), `disableKinds = ["taxonomy", "term", "rss", "sitemap"]`)
	write(filepath.Join(project, "layouts", "all.html"), "<!doctype html><title>{{.Title}}</title>{{.Content}}")
	notShortcodes := strings.NewReplacer("{{<", "{ {<", "{{%", "{ {%")
	check(filepath.WalkDir(site, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "index.md" {
			return err
		}
		dir, name := filepath.Dir(path), ".md"
		if slices.ContainsFunc(must(os.ReadDir(dir)), fs.DirEntry.IsDir) {
			name = "/_index.md"
		}
		text := "---\ntitle: Page\n---\n" + notShortcodes.Replace(string(must(os.ReadFile(path))))
		write(filepath.Join(project, "content")+strings.TrimPrefix(dir, site)+name, text)
		return nil
	}))
	var out string
	c := b.median(func() cost {
		out = b.empty()
		return run("hugo", "--source", project, "--destination", out, "--quiet")
	})
	report(in.name, "peer: Hugo", c, sizeOf(out))
}

func (b *bench) timeResourceDocsGen(in input) {
	file, version, _ := strings.Cut(in.sources[0], "@")
	if !onPath("resourcedocsgen") || version == "" {
		return
	}
	var out string
	c := b.median(func() cost {
		out = b.empty()
		return run("resourcedocsgen", "docs", "--schemaFile", file, "--version", version, "--docsOutDir", out, "--packageTreeJSONOutDir", b.empty())
	})
	report(in.name, "peer: resourcedocsgen", c, sizeOf(out))
}

func (b *bench) timeLychee(in input, site string) {
	if !onPath("lychee") {
		log.Print("lychee is not on PATH, so it is left out")
		return
	}
	report(in.name, "peer: lychee", b.median(func() cost {
		return run("lychee", "--offline", "--include-fragments", "--no-progress", "--root-dir", site, "--index-files", "index.html", site+"/**/*.html")
	}), "")
}
