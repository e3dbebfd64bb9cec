package linkcheck

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/docgen/docgen/render/diag"
)

func written(t *testing.T, r *Report, format string) string {
	t.Helper()
	var out strings.Builder
	must(t, r.Write(&out, format))
	return out.String()
}

func TestTextReport(t *testing.T) {
	var located []string
	report := run(t, files{
		"index.html":   "<a href=a/><a href=https://acme.dev/><a href=tel:1>\n<a href=A/><a href=gone/><a href=api/x>",
		"a/index.html": "<a href=../gone/><a href=../#x>",
	}, Options{Root: "public", Ignore: []string{"/api/*", "*.pdf"}, Locate: func(page, href string) diag.Place {
		if located = append(located, href); page == "a/index.html" {
			return diag.Place{File: "content/a.md", Line: 7}
		}
		return diag.Place{}
	}})
	report.Add(diag.List{
		{Message: "not about a link"},
		{Link: "manual.pdf"},
		{Link: "/pkg/apis", Place: diag.Place{File: "schema.json", Path: "#/types/a:b:C/properties/d"}},
	})
	same(t, `broken: /#x: no such id on the page
  at content/a.md:7 (as ../#x)

broken: /A/: no such file; did you mean "/a/"?
  at public/index.html:2 (as A/)

broken: /gone/: no such file
  at content/a.md:7 (as ../gone/)
  at public/index.html:2 (as gone/)

broken: /pkg/apis: leads nowhere, so the site shows it as text
  at schema.json: #/types/a:b:C/properties/d

10 links on 2 pages: 4 broken targets; skipped 1 external, 1 not-http, 2 ignored
`, written(t, report, "text"))
	same(t, 4, report.Broken())
	same(t, 4, len(located))
	if err := report.Write(&strings.Builder{}, "yaml"); err == nil {
		t.Error("an unknown format was accepted")
	}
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
	report := run(t, site, Options{Progress: func(n, _ int) { done = n }})
	same(t, 3000, done)
	same(t, 4, report.Broken())
	for _, format := range Formats {
		got := written(t, report, format)
		same(t, got, written(t, run(t, site, Options{}), format))
		if len(got) > 8000 || !strings.Contains(got, "2990") {
			t.Errorf("%s: %d bytes, starting %.300s", format, len(got), got)
		}
	}
}

func TestTheSitesTextStaysText(t *testing.T) {
	report := run(t, files{"a,b:c.html": `<a href="%1b[2J%0A::error::x%25]]><b>%ff">`}, Options{})
	report.Add(diag.List{{Link: "a\r\n::stop-commands::\x00", Place: diag.Place{File: "s\n::x.json"}}})
	for _, format := range Formats {
		got := written(t, report, format)
		if strings.ContainsAny(got, "\x1b\r\x00") || strings.Contains(got, "\n::error::") || strings.Contains(got, "\n::s") {
			t.Errorf("%s: %q", format, got)
		}
	}
	if !json.Valid([]byte(written(t, report, "json"))) {
		t.Error("the JSON is invalid")
	}
	annotation, _, _ := strings.Cut(written(t, report, "github"), "%0A")
	same(t, "::error title=Broken link,file=a%2Cb%3Ac.html,line=1::broken: / [2J ::error::x%25]]><b>\ufffd: no such file", annotation)

	var junit struct {
		Suite struct {
			Failures int         `xml:"failures,attr"`
			Cases    []junitCase `xml:"testcase"`
		} `xml:"testsuite"`
	}
	must(t, xml.Unmarshal([]byte(written(t, report, "junit")), &junit))
	same(t, 2, junit.Suite.Failures)
	same(t, "/ [2J ::error::x%]]><b>\ufffd", junit.Suite.Cases[1].Name)
	same(t, "no such file", junit.Suite.Cases[1].Failure.Message)
}
