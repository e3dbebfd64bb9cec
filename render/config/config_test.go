package config

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/diag"
)

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLoad(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"site/content/a.md", "site/logo.svg", "site/a.css", "docs/_index.md"} {
		write(t, path, "")
	}
	got, err := Load(write(t, "site/docgen.yaml", strings.ReplaceAll("\ufeff"+`title: 1.10
logo: logo.svg
css: [a.css]
theme:
markdown: no
sources:
  - schema.json@1.0.0
  - &old {schema: net@2.0.0, docs: ../docs, pages: false}
  - {<<: *old, schema: "https://h.test/s.json"}
`, "\n", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	in := func(path string) string { return filepath.Join("site", path) }
	want := &Config{
		File: "site/docgen.yaml", Title: "1.10", Output: in("public"), Content: in("content"), Logo: in("logo.svg"),
		CSS: []string{in("a.css")}, Markdown: new(false),
		Sources: []Source{
			{Schema: in("schema.json@1.0.0")},
			{Schema: "net@2.0.0", Docs: "docs", Pages: new(false)},
			{Schema: "https://h.test/s.json", Docs: "docs", Pages: new(false)},
		},
	}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Config{})); diff != "" {
		t.Error(diff)
	}
	if c, err := LoadSettings(write(t, "docgen.yaml", "title: x")); err != nil || c.Content != "" || c.Output != "public" {
		t.Errorf("settings alone: %+v, %v", c, err)
	}
}

func TestMarkdownLanguagesAndPlaces(t *testing.T) {
	t.Chdir(t.TempDir())
	c, err := LoadSettings(write(t, "c", "markdown: [go, yaml]\nlint: {rules: {a: off}}\nlinks:\n  - text: a\n    url: b\n"))
	if err != nil {
		t.Fatal(err)
	}
	if !*c.Markdown || strings.Join(c.MarkdownLanguages, " ") != "go yaml" || c.Lint.Rules["a"] != LevelOff {
		t.Errorf("got %+v", c)
	}
	for key, want := range map[string]string{"links[0].url": "c:5", "links[0]": "c:4", "links[1].url": "c:3", "lint.rules.a": "c:2"} {
		if got := c.Place(key).String(); got != want {
			t.Errorf("%s is at %s, want %s", key, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	t.Chdir(t.TempDir())
	for yaml, want := range map[string][]string{
		"# nothing":         {"c: the config is empty"},
		"title: x":          {"c:1: there is nothing to build"},
		"- a":               {"c:1: the config must be a mapping"},
		"a: 1\n\tb: 2":      {"c:2: invalid YAML"},
		"source: [a]":       {`c:1: unknown key "source"; did you mean "sources"?`},
		"sources: a.json":   {"c:1: sources must be a list"},
		"&a {<<: *a}":       {"c:1: "},
		"accent: #5b3cc4\n": {"c:1: accent has no value; # starts a comment"},
		"markdown: []":      {"c:1: markdown lists no language"},
		`languages: [go]
markdown:
  - go
  - python
publish: [../a, "a["]
logoDark: c
editURL: /edit
lint:
  rules: {a: warn}
  minCoverage: 101
sources:
  - {schema: ./s.json, plugin: c}
  - {project: c, tags: "v*", docs: .}
  - {schema: "https://h.test/s.json", tags: "v*", tagPages: every}
  - {schema: ./s.json, tagPages: all, packages: {a: {}}}
  - {schema: ./s.json, install: {pyhton: a, go: ""}, include: [""], docs: c}`: {
			"c:4: markdown lists python, which the site does not show",
			`c:5: publish[0]: "../a" is not a pattern`,
			`c:5: publish[1]: "a[" is not a pattern`,
			"c:6: logoDark needs logo",
			"c:7: editURL is not an http or https URL",
			`c:9: lint.rules.a: unknown value "warn"`,
			"c:10: lint.minCoverage must be a percentage",
			"c:12: sources[0] sets more than one of schema, project and plugin",
			"c:13: sources[1].docs cannot serve every package of a project",
			"c:13: sources[1].tags needs a schema that is a file",
			`c:14: sources[2].tagPages: unknown value "every"`,
			"c:14: sources[2].tags needs a schema that is a file",
			"c:15: sources[3].packages needs project",
			"c:15: sources[3].tagPages needs tags",
			"c:16: sources[4].docs: c is not a folder",
			"c:16: sources[4].include[0] names no module",
			"c:16: sources[4].install.go has no command",
			`c:16: sources[4].install.pyhton: unknown value "pyhton"; did you mean "python"?`,
		},
		`baseUrl: /a/
title: a
title: b
markdown: maybe
sources:
  - [a]
  - docs: nowhere
    inputTypes: class
    colour: red
languages:
  - go
  - pyhton
  - go
theme: c
css: [{}, gone.css]
links:
  - text: a
  - url: "JavaScript:alert(1)"
external:
  aws: "data:text/html,x"
check: {ignore: x}`: {
			`c:1: unknown key "baseUrl"; did you mean "baseURL"?`,
			"c:3: title is already set on line 2",
			"c:4: markdown must be true, false or a list of languages",
			"c:6: sources[0] must be text or a mapping",
			"c:7: sources[1] has no schema",
			"c:7: sources[1].docs: there is no folder nowhere",
			`c:8: sources[1].inputTypes: unknown value "class"; did you mean "classes"?`,
			`c:9: unknown key "colour"; the keys here are docs, exclude, group,`,
			`c:12: languages[1]: unknown value "pyhton"; did you mean "python"?`,
			"c:13: languages lists go twice",
			"c:14: theme: c is not a folder",
			"c:15: css[0] must be text",
			"c:15: css[1]: there is no file gone.css",
			"c:17: links[0].url is missing",
			"c:18: links[1] has no text",
			"c:18: links[1].url must not be a javascript: URL",
			"c:20: external.aws must not be a data: URL",
			"c:21: check.ignore must be a list",
		},
	} {
		_, err := Load(write(t, "c", yaml))
		list, _ := errors.AsType[diag.List](err)
		ok := len(list) == len(want)
		for i := 0; ok && i < len(want); i++ {
			ok = strings.HasPrefix(list[i].String(), "error: "+want[i])
		}
		if !ok {
			t.Errorf("%s\ngot:\n%v\nwant:\n%s", yaml, err, strings.Join(want, "\n"))
		}
	}
}

func TestValidate(t *testing.T) {
	link := func(url string) []Link { return []Link{{"a", url}} }
	for valid, configs := range map[bool][]Config{
		true: {
			{}, {BaseURL: "/"}, {BaseURL: "/docs"}, {BaseURL: "https://h.test:8443/a%20b/"}, {Accent: "#AbC"},
			{Registry: "https://h.test"}, {Links: link("mailto:a@h.test")}, {Links: link("guide/#a")},
		},
		false: {
			{BaseURL: "docs/"}, {BaseURL: "//h.test/"}, {BaseURL: `/\h.test`}, {BaseURL: "ftp://h.test"}, {BaseURL: "https:///a"},
			{BaseURL: "/a?"}, {BaseURL: "/a#b"}, {BaseURL: "/a\n"}, {BaseURL: "https://me:pw@h.test"}, {Registry: "/api"},
			{Accent: "red"}, {Accent: "#12345"}, {Accent: "#123;}"},
			{Links: link(" javascript:x")}, {Links: link("java\tscript:x")}, {Links: link("https:/h.test")},
		},
	} {
		for _, c := range configs {
			if err := c.Validate(); (err == nil) != valid {
				t.Errorf("%+v: %v", c, err)
			}
		}
	}
}

func TestConfigsInTheDocs(t *testing.T) {
	block := regexp.MustCompile("(?ms)^ *```yaml\n( *# docgen\\.yaml\n.*?)^ *```")
	pages, _ := filepath.Glob(testenv.Root("docs/*.md"))
	readme, _ := filepath.Glob(testenv.Root("README.md"))
	found := 0
	for _, page := range append(pages, readme...) {
		data, err := os.ReadFile(page)
		text := string(textfile.Decode(data))
		if err != nil {
			t.Fatal(err)
		}
		for _, at := range block.FindAllStringSubmatchIndex(text, -1) {
			found++
			padding := strings.Repeat("\n", strings.Count(text[:at[2]], "\n")) // so that lines are the page's
			_, r, err := parse(page, []byte(padding+text[at[2]:at[3]]))
			if err == nil {
				err = r.err()
			}
			if err != nil {
				t.Error(err)
			}
		}
	}
	if found == 0 {
		t.Error("the docs show no config")
	}
}

func FuzzParse(f *testing.F) {
	f.Add("sources: [a, &b {schema: b, pages: no}, {<<: *b}]\nexternal: {a: /b}\nlinks: [{text: a, url: b}]\ncheck: {ignore: [a]}")
	f.Fuzz(func(t *testing.T, yaml string) {
		c, r, err := parse("c", []byte(yaml))
		if err == nil && r.err() == nil {
			if err := c.Validate(); err != nil {
				t.Fatalf("accepted a config that is not valid: %v", err)
			}
		} else if err != nil && !errors.As(err, new(diag.List)) {
			t.Fatalf("not a diag.List: %v", err)
		}
	})
}
