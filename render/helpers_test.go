package render_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/render"
)

var languages = []string{"python", "typescript", "go", "csharp", "java", "yaml"}

// fataler is what testing and rapid share.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func read(t fataler, site *render.Site, path string) string {
	t.Helper()
	content, err := site.Append(nil, path)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(content)
}

// site is a loaded site whose methods fail the test.
type site struct {
	*render.Site
	t *testing.T
}

func sources(schemas ...string) *render.Config {
	cfg := &render.Config{}
	for _, schema := range schemas {
		cfg.Sources = append(cfg.Sources, render.Source{Schema: schema})
	}
	return cfg
}

// load also checks what holds for every site: no broken link, no repeated id, no paths that differ
// only by case, and the same bytes from a second load.
func load(t *testing.T, cfg *render.Config) site {
	t.Helper()
	first, err := new(render.Loader).Load(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	second, _ := new(render.Loader).Load(t.Context(), cfg)
	seen := map[string]bool{}
	for _, path := range slices.Backward(first.Paths()) {
		if read(t, first, path) != read(t, second, path) {
			t.Errorf("%s differs between two loads", path)
		}
		if seen[strings.ToLower(path)] {
			t.Errorf("%s is there twice, if case is ignored", path)
		}
		seen[strings.ToLower(path)] = true
	}
	var dead []string
	for _, problem := range first.Diagnostics() {
		if problem.Link != "" {
			dead = append(dead, problem.Link)
		}
	}
	fromData, err := first.CheckLinks(t.Context(), render.CheckOptions{})
	if err != nil || fromData.Failed() != (len(dead) > 0) {
		t.Errorf("the check of the pages' data disagrees with the dead links %q: %v", dead, err)
	}
	report, err := linkcheck.Check(t.Context(), first, linkcheck.Options{BaseURL: cfg.BaseURL, Ignore: dead})
	if err != nil {
		t.Fatal(err)
	}
	if report.Broken() > 0 {
		var text bytes.Buffer
		_ = report.Write(&text, "text")
		t.Error(text.String())
	}
	return site{first, t}
}

func loadError(t *testing.T, cfg *render.Config) string {
	t.Helper()
	_, err := new(render.Loader).Load(t.Context(), cfg)
	if err == nil {
		t.Fatal("Load succeeded")
	}
	return err.Error()
}

// tree writes files into a new folder, which becomes the working one.
func tree(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func (s site) file(path string) string {
	s.t.Helper()
	return read(s.t, s.Site, path)
}

// view is part of a page as a reader of one language sees it, with both Python forms.
type view struct {
	*goquery.Selection
	t    *testing.T
	name string
}

func (s site) page(dir, language string) view {
	s.t.Helper()
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(s.file(dir + "index.html")))
	if err != nil {
		s.t.Fatal(err)
	}
	doc.Find("[data-lang]").Not("[data-lang~=" + language + "]").Remove()
	return view{doc.Selection, s.t, dir + " in " + language}
}

func (v view) at(selector string) view {
	v.t.Helper()
	found := v.Find(selector)
	if found.Length() == 0 {
		v.t.Fatalf("%s has no %s", v.name, selector)
	}
	return view{found, v.t, v.name + ", " + selector}
}

func (v view) field(section, name string) view {
	v.t.Helper()
	return v.at("#" + section + ` [data-field="` + name + `"]`)
}

func (v view) text() string { return strings.Join(strings.Fields(v.Text()), " ") }

// shows wants the texts in this order.
func (v view) shows(texts ...string) view {
	v.t.Helper()
	rest := v.text()
	for _, want := range texts {
		_, after, found := strings.Cut(rest, want)
		if !found {
			v.t.Errorf("%s lacks %q, or has it out of order:\n%.1500s", v.name, want, v.text())
			continue
		}
		rest = after
	}
	return v
}

func (v view) lacks(texts ...string) view {
	v.t.Helper()
	for _, unwanted := range texts {
		if strings.Contains(v.text(), unwanted) {
			v.t.Errorf("%s has %q:\n%.1500s", v.name, unwanted, v.text())
		}
	}
	return v
}

func (v view) none(selector string) view {
	v.t.Helper()
	if v.Find(selector).Length() > 0 {
		v.t.Errorf("%s has %s", v.name, selector)
	}
	return v
}

// links wants a link with that text whose destination ends in target.
func (v view) links(text, target string) view {
	v.t.Helper()
	var found []string
	for _, a := range v.Find("a").EachIter() {
		if a.Text() == text {
			found = append(found, a.AttrOr("href", ""))
		}
	}
	if !slices.ContainsFunc(found, func(href string) bool { return strings.HasSuffix(href, target) }) {
		v.t.Errorf("%s: %q leads to %q, want %q", v.name, text, found, target)
	}
	return v
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%.2000s", want, text)
		}
	}
}

// nowhere wants none of the texts in any file.
func (s site) nowhere(texts ...string) {
	s.t.Helper()
	for _, path := range s.Paths() {
		content := s.file(path)
		for _, text := range texts {
			if strings.Contains(content, text) {
				s.t.Errorf("%s has %q", path, text)
			}
		}
	}
}
