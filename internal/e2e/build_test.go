package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
)

func TestBuildReportsOnStandardOutput(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	out := p.docgen(0, "build", "--strict")
	contains(t, out.stdout, "Built ", "public", "0 warnings")
	equal(t, "standard error", out.stderr, "")
	contains(t, p.read("public/harbor/api-docs/dock/berth/index.html"), "A place for one vessel.")
	p.docgen(0, "check", "public")
}

func TestBuildCannotStart(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("typo.yaml", "sorces: [schema.json]\n")
	p.write("other.json", `{"dependencies": {}}`)
	for args, message := range map[string]string{
		"":                   "docgen init",
		"./absent.json":      "absent.json",
		"other.json":         "other.json",
		"--config typo.yaml": "typo.yaml:1",
		"--stritc":           "docgen build --help",
	} {
		out := p.docgen(1, strings.Fields("build "+args)...)
		contains(t, out.stderr, message)
		equal(t, "standard output", out.stdout, "")
	}
	equal(t, "public exists", p.has("public"), false)
}

func TestBuildWarnings(t *testing.T) {
	t.Parallel()
	p, schema := newProject(t), caseFile("description-links") // has three dead links
	listed := func(out output) int { return strings.Count(out.stderr, "warning: ") }

	out := p.docgen(0, "build", schema)
	contains(t, out.stdout, "3 warnings")
	contains(t, out.stderr, "#/resources/atlas:index:Chart", "--all-warnings")
	equal(t, "warnings listed by default", listed(out), 1)
	equal(t, "warnings listed with --all-warnings", listed(p.docgen(0, "build", schema, "--all-warnings")), 3)
	equal(t, "warnings listed with --strict", listed(p.docgen(2, "build", schema, "--strict", "-o", "strict")), 3)
	equal(t, "the site that --strict writes", p.files("strict"), p.files("public"))
}

func TestBuildFromStandardInput(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.docgen(0, "build", caseFile("methods"), "-o", "file")
	p.stdin = readFile(t, caseFile("methods"))
	p.docgen(0, "build", "-", "-o", "piped")
	equal(t, "the site", p.files("piped"), p.files("file"))
}

func TestBuildFromAURLAndARegistry(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.HandleFunc("/schema.json", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, caseFile("methods")) })
	mux.HandleFunc("/api/registry/packages/pulumi/pulumi/tower/versions/{version}", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"version": "3.1.0", "schemaURL": "http://%s/schema.json"}`, r.Host)
	})
	var down atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			t.Errorf("%s was fetched again", r.URL)
		}
		mux.ServeHTTP(w, r)
	}))
	defer server.Close()
	p := newProject(t)
	p.env = append(p.env, "PULUMI_BACKEND_URL="+server.URL)
	p.docgen(0, "build", caseFile("methods")+"@3.1.0", "-o", "file")
	buildsTheSame := func(source string) {
		must(t, os.RemoveAll(p.path("public")))
		p.docgen(0, "build", source)
		equal(t, "the site of "+source, p.files("public"), p.files("file"))
	}

	buildsTheSame(server.URL + "/schema.json@3.1.0")
	buildsTheSame("tower")
	contains(t, p.docgen(1, "build", server.URL+"/absent.json").stderr, "404")
	contains(t, p.docgen(1, "build", "steeple").stderr, "no such package")

	// What has a version comes from the cache.
	down.Store(true)
	buildsTheSame(server.URL + "/schema.json@3.1.0")
	buildsTheSame("tower@3.1.0")
}

func TestABadSchemaLeavesTheOldSiteWhole(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	p.docgen(0, "build")
	before := p.files("public")
	out := p.docgen(1, "build", caseFile("invalid-schema"))
	contains(t, out.stderr, "invalid-schema.json", "loop/default", "tangle:index:Missing", "ghost")
	equal(t, "the site", p.files("public"), before)
}

func TestBuildRefusesToOverwriteAForeignFile(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	p.write("public/index.html", "mine")
	contains(t, p.docgen(1, "build").stderr, "index.html", "in the way")
	equal(t, "the folder", p.files("public"), map[string]string{"index.html": "mine"})
}

func TestRebuildRemovesOnlyItsOwnStalePages(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	p.docgen(0, "build")
	p.write("public/CNAME", "docs.example.com")
	p.edit("new.yaml", "Crane", "Winch")
	must(t, os.Remove(p.path("content/mooring.md")))
	p.docgen(0, "build")
	equal(t, "the stale folder exists", p.has("public/harbor/api-docs/dock/crane"), false)

	p.docgen(0, "build", "-o", "fresh")
	p.write("fresh/CNAME", "docs.example.com")
	equal(t, "the site", p.files("public"), p.files("fresh"))
}

func TestBuildsAreIdenticalFromAnyFolder(t *testing.T) {
	t.Parallel()
	p, elsewhere := newProject(t, "harbor"), newProject(t)
	p.docgen(0, "build", "-o", "first")
	elsewhere.env = append(elsewhere.env, "GOMAXPROCS=7", "TZ=Asia/Tokyo")
	// A config's paths are relative to it, and a flag's to the working folder.
	elsewhere.docgen(0, "build", "--config", p.path("docgen.yaml"))
	elsewhere.docgen(0, "build", "--config", p.path("docgen.yaml"), "-o", "second")
	equal(t, "the config's output", p.files("public"), p.files("first"))
	equal(t, "the flag's output", elsewhere.files("second"), p.files("first"))
}
