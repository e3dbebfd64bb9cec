package linkcheck

import (
	"fmt"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/report"
	"github.com/docgen/docgen/render/diag"
)

func written(t *testing.T, r *Result, format string) string {
	t.Helper()
	var out strings.Builder
	must(t, r.Write(&out, format))
	return out.String()
}

func TestTextReport(t *testing.T) {
	result := run(t, files{
		"index.html":   "<a href=a/><a href=https://acme.dev/><a href=tel:1>\n<a href=A/><a href=gone/><a href=api/x>",
		"a/index.html": "<a href=../gone/><a href=../#x>\n<span data-dead-link=manual.pdf><span data-dead-link=/pkg/apis>",
	}, Options{Root: "public", Ignore: []string{"/api/*", "*.pdf"}})
	same(t, `broken: /#x: no such id on the page
  at public/a/index.html:1 (as ../#x)

broken: /A/: no such file; did you mean "/a/"?
  at public/index.html:2 (as A/)

broken: /gone/: no such file
  at public/a/index.html:1 (as ../gone/)
  at public/index.html:2 (as gone/)

broken: /pkg/apis: leads nowhere, so the site shows it as text
  at public/a/index.html:2

10 links on 2 pages: 4 broken targets; skipped 1 external, 1 not-http, 2 ignored
`, written(t, result, "text"))
}

// described is a site of one page, which it has only as data.
type described struct {
	files
	page Page
}

func (s described) Describe(path string, page *Page) (bool, error) {
	if path != "index.html" {
		return false, nil
	}
	*page = s.page
	return true, nil
}

func (described) Locate(path string, line int, _ string) []diag.Place {
	return []diag.Place{{File: "theme/" + path, Line: line}}
}

func (described) AddLines(origins []*Origin) {
	for _, origin := range origins {
		if origin.Place.Path != "" {
			origin.Place.Line = 40
		}
	}
}

func TestADescribedSiteNamesEverySource(t *testing.T) {
	site := described{files{"index.html": "<a href=never-read>", "a.css": "\np { background: url(bg.png) }"}, Page{
		Frame: []byte("<main id=main>\n<a href=imprnt/><a href=#inputs>"),
		IDs:   []string{"inputs", "main"},
		Links: []Link{
			{Href: "#main"},
			{Origin: Origin{diag.Place{File: "s.json", Path: "#/types/T"}, "/pkg/apis"}, Hint: "write a full URL"},
		},
	}}
	want := ""
	for line := 1; line <= 12; line++ {
		site.page.Links = append(site.page.Links, Link{Href: "#gone", Origin: Origin{Place: diag.Place{File: "a.md", Line: line}}})
		want += fmt.Sprintf("  at a.md:%d\n", line)
	}
	same(t, `broken: #gone: no such id on the page
`+want+`
broken: #main: the page has this id more than once
  at theme/index.html:1

broken: /bg.png: no such file
  at theme/a.css:2 (as bg.png)

broken: /imprnt/: no such file
  at theme/index.html:2 (as imprnt/)

broken: /pkg/apis: leads nowhere, so the site shows it as text; write a full URL
  at s.json:40: #/types/T

17 links on 1 page: 5 broken targets
`, written(t, run(t, site, Options{}), "text"))
}

func TestJSONReport(t *testing.T) {
	same(t, `{"pages":1,"links":1,"broken":1,"unverified":0,`+
		`"skipped":{"example":0,"external":0,"ignored":0,"not-http":0,"private":0,"templated":0},`+
		`"targets":[{"target":"/x","status":"broken","reason":"nosuchfile","links":1,`+
		`"places":[{"file":"index.html","line":1,"page":"index.html","href":"x"}],"more":0}]}`,
		strings.Join(strings.Fields(written(t, run(t, files{"index.html": "<a href=x>"}, Options{}), "json")), ""))
	if got := written(t, run(t, files{"index.html": ""}, Options{}), "json"); !strings.Contains(got, `"targets": []`) {
		t.Errorf("a clean report is %s", got)
	}
}

func TestAFaultOnEveryPageStaysShort(t *testing.T) {
	site := files{}
	for i := range 3000 {
		site[fmt.Sprintf("p%d/index.html", i)] = "<a href=../gone/><a href=#main><a href=../p0/#x><p id=a><p id=a>"
	}
	done := 0
	result := run(t, site, Options{Progress: func(n, _ int) { done = n }})
	same(t, 3000, done)
	same(t, 4, result.Broken())
	for _, format := range report.Formats {
		got := written(t, result, format)
		same(t, got, written(t, run(t, site, Options{}), format))
		if len(got) > 8000 || !strings.Contains(got, "2990") {
			t.Errorf("%s: %d bytes, starting %.300s", format, len(got), got)
		}
	}
}
