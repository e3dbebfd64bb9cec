package render_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/docgen/docgen/render"
)

func TestASiteIsAFileSystem(t *testing.T) {
	tree(t, map[string]string{"tea.json": potSchema})
	s := load(t, sources("tea.json"))
	if err := fstest.TestFS(s.Site, s.Paths()...); err != nil {
		t.Error(err)
	}
	page, err := fs.ReadFile(s.Site, "tea/api-docs/pot/index.html")
	if err != nil || string(page) != s.file("tea/api-docs/pot/index.html") {
		t.Errorf("the file differs from what Append gives: %v", err)
	}
}

func TestProblemsAreKnownBeforeAnyPageIsRendered(t *testing.T) {
	tree(t, map[string]string{
		"docgen.yaml": "sources: [./tea.json]\n",
		"tea.json":    "{\"name\": \"tea\", \"resources\": {\"tea:index:Urn\": {},\n\"tea:index:Pot\": {\"description\": \"See [cups](../cup/).\"}}}",
	})
	cfg, err := render.ReadConfig("docgen.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := new(render.Loader).Load(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	problems := s.Diagnostics()
	want := render.Place{File: "tea.json", Line: 2, Path: "#/resources/tea:index:Pot"}
	if len(problems) != 1 || problems[0].Severity != render.Warning || problems[0].Place != want {
		t.Errorf("got %v, want one warning at %v", problems, want)
	}
	onPot, onUrn := s.PageDiagnostics("tea/api-docs/pot/index.html"), s.PageDiagnostics("tea/api-docs/urn/index.html")
	if len(onPot) != 1 || len(onUrn) != 0 || len(s.LoadDiagnostics()) != 0 {
		t.Errorf("Pot has %v, Urn has %v and the site has %v", onPot, onUrn, s.LoadDiagnostics())
	}
}

func TestRobotsIsWrittenOnlyAtAHostsRoot(t *testing.T) {
	tree(t, map[string]string{"tea.json": potSchema})
	for base, wanted := range map[string]bool{"https://docs.example.org": true, "https://docs.example.org/docs/": false} {
		cfg := sources("tea.json")
		cfg.BaseURL = base
		robots, err := fs.ReadFile(load(t, cfg).Site, "robots.txt")
		if (err == nil) != wanted || wanted && !strings.Contains(string(robots), "https://docs.example.org/sitemap.xml") {
			t.Errorf("under %s, robots.txt is %q: %v", base, robots, err)
		}
	}
}
