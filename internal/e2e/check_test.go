package e2e

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
)

type linkReport struct {
	Broken  int
	Skipped map[string]int
	Targets []struct {
		Target string
		Places []linkPlace
	}
}

type linkPlace struct {
	File, Path string
	Line       int
}

func (p *project) checkJSON(status int, args ...string) (report linkReport) {
	p.Helper()
	out := p.docgen(status, append([]string{"check", "--format", "json"}, args...)...)
	must(p, json.Unmarshal([]byte(out.stdout), &report))
	return report
}

func TestCheckPassesASoundSite(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	p.docgen(0, "build")
	contains(t, p.docgen(0, "check").stdout, "0 broken")
	contains(t, p.docgen(0, "check", "public").stdout, "0 broken")

	must(t, os.Remove(p.path("public/mooring/index.html")))
	contains(t, p.docgen(2, "check", "public").stdout, "/mooring/")
}

func TestCheckFormats(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("site/index.html", "<a href=about/>Fine</a>\n<a href=about/#team>No such id</a>\n<img src=Logo.png>\n")
	p.write("site/about/index.html", "<h1>About</h1>")
	p.write("site/logo.png", "")
	home := filepath.Join("site", "index.html")

	contains(t, p.docgen(2, "check", "site").stdout, "/about/#team", home+":2", "/Logo.png", home+":3", "2 broken")
	contains(t, p.docgen(2, "check", "site", "--format", "github").stdout, "::error ", "file=site/index.html,line=2::", "file=site/index.html,line=3::")
	equal(t, "broken in JSON", p.checkJSON(2, "site").Broken, 2)

	var junit struct {
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	must(t, xml.Unmarshal([]byte(p.docgen(2, "check", "site", "--format", "junit").stdout), &junit))
	equal(t, "failures in JUnit", len(junit.Failures), 2)

	contains(t, p.docgen(1, "check", "site", "--format", "csv").stderr, "junit")
}

func TestCheckInMemoryNamesWhatToMend(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	p.edit("content/mooring.md", "Tie the bow line first.", "Read [this](anchoring.md).")
	p.edit("new.yaml", "Metres at low tide.", `"See [the table](tides.html)."`)
	var places []linkPlace
	for _, target := range p.checkJSON(2).Targets {
		places = append(places, target.Places...)
	}
	contains(t, fmt.Sprint(places),
		fmt.Sprint(linkPlace{File: filepath.Join("content", "mooring.md"), Line: 5}),
		"{new.yaml", "#/resources/harbor:dock:Berth/inputProperties/depth")
	equal(t, "places", len(places), 2)
	equal(t, "public exists", p.has("public"), false)
}

func TestCheckExternalLinks(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); r.URL.Path != "/here" {
			http.NotFound(w, r)
		}
	}))
	defer other.Close()
	p := newProject(t)
	p.write("site/index.html", fmt.Sprintf(`<a href="%s/here">1</a><a href="%[1]s/here">2</a><a href="%[1]s/gone">3</a>`, other.URL))

	equal(t, "skipped as external", p.checkJSON(0, "site").Skipped["external"], 3)
	equal(t, "skipped as private", p.checkJSON(0, "site", "--external").Skipped["private"], 3)
	equal(t, "requests without --allow-private", requests.Load(), 0)

	// Each URL is fetched once, and the second run knows the good one.
	for _, total := range []int32{2, 3} {
		report := p.checkJSON(2, "site", "--external", "--allow-private")
		if len(report.Targets) != 1 || report.Targets[0].Target != other.URL+"/gone" {
			t.Errorf("reported %+v, want only /gone", report.Targets)
		}
		equal(t, "requests", requests.Load(), total)
	}
}

func TestCheckOfNothingIsAnError(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	must(t, os.Mkdir(p.path("empty"), 0o777))
	for _, dir := range []string{"empty", "absent"} {
		out := p.docgen(1, "check", dir)
		contains(t, out.stderr, dir)
		equal(t, "standard output", out.stdout, "")
	}
	contains(t, p.docgen(1, "check").stderr, "docgen.yaml")
}
