package e2e

import (
	"net"
	"net/http"
	"os"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

var reloadScript = regexp.MustCompile(`<script src="_docgen/reload\.js"[^>]*></script>`)

func TestServeGivesTheBytesOfBuild(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	p.docgen(0, "build")
	s := p.serve()
	files := p.files("public")
	delete(files, ".docgen-manifest.json")
	for name, want := range files {
		got := s.get("/" + strings.TrimSuffix(name, "index.html"))
		equal(t, name+" has the reload script", reloadScript.MatchString(got.body), strings.HasSuffix(name, ".html"))
		equal(t, name, reloadScript.ReplaceAllString(got.body, ""), want)
	}
	contains(t, files["_headers"], "Content-Security-Policy: "+s.get("/").header.Get("Content-Security-Policy")+"\n")
}

func TestServeBehavesLikeAHost(t *testing.T) {
	t.Parallel()
	for _, base := range []string{"/", subpath} {
		s := newProject(t, "harbor").serve("--base-url", "https://example.com"+base)
		equal(t, "the address printed", s.url, s.origin+base)
		contains(t, s.get(base+"mooring/").body, "Tie the bow line first.")

		moved := s.get(base + "harbor/api-docs?lang=go")
		equal(t, "the status of a folder with no slash", moved.status, http.StatusMovedPermanently)
		equal(t, "its location", moved.location, base+"harbor/api-docs/?lang=go")

		// The project's own files are no part of the site.
		for _, path := range []string{"absent/", "docgen.yaml", "content/mooring.md", "%2e%2e/docgen.yaml"} {
			missing := s.get(base + path)
			equal(t, "the status of "+path, missing.status, http.StatusNotFound)
			contains(t, missing.body, "Page not found")
		}
		if base != "/" {
			equal(t, "where the host's root leads", s.get("/").location, base)
			equal(t, "the status outside the base", s.get("/mooring/").status, http.StatusNotFound)
		}
	}
}

func TestServeRefusesAForeignHostHeader(t *testing.T) {
	t.Parallel()
	s := newProject(t, "harbor").serve()
	for host, status := range map[string]int{"docs.example.com": http.StatusForbidden, "localhost:8080": http.StatusOK} {
		equal(t, "the status for "+host, s.get("/", func(r *http.Request) { r.Host = host }).status, status)
	}
}

func TestServeWhenItsPortIsBusy(t *testing.T) {
	t.Parallel()
	// If this fails, the port is busy anyway.
	if busy, err := net.Listen("tcp", "127.0.0.1:4000"); err == nil {
		t.Cleanup(func() { _ = busy.Close() })
	}
	p := newProject(t, "harbor")
	s := p.start("serve")
	if !strings.HasPrefix(s.origin, "http://127.0.0.1:4") || strings.HasSuffix(s.origin, ":4000") {
		t.Fatalf("serving at %s, want a loopback port after 4000", s.origin)
	}
	contains(t, s.get("/").body, "Harbor docs")

	// A port that was asked for has no substitute.
	addr := strings.TrimPrefix(s.origin, "http://")
	contains(t, p.docgen(1, "serve", "--addr", addr).stderr, addr)
}

func TestServeStopsCleanly(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		s := newProject(t, "harbor").serve()
		s.get("/") // leaves a connection open
		must(t, s.cmd.Process.Signal(signal))
		stuck := s.killIfStuck()
		if err := s.cmd.Wait(); err != nil {
			t.Errorf("after %v: %v", signal, err)
		}
		stuck.Stop()
		equal(t, "standard error", s.stderr.String(), "")
	}
}

func TestServeSurvivesAnInvalidSchema(t *testing.T) {
	t.Parallel()
	p, invalid := newProject(t), readFile(t, caseFile("invalid-schema"))
	p.write("schema.json", invalid)
	s := p.serve("schema.json")
	first := s.get("/")
	equal(t, "the status with no good site yet", first.status, http.StatusInternalServerError)
	contains(t, first.body, "schema.json", "loop/default")

	p.write("schema.json", readFile(t, caseFile("methods")))
	s.await("/tower/api-docs/clock/", "Rings the bell now.")

	p.write("schema.json", invalid)
	s.await("/_docgen/state", "loop/default")
	contains(t, s.get("/tower/api-docs/clock/").body, "Rings the bell now.")
}

func TestServeNeedsSomethingToServe(t *testing.T) {
	t.Parallel()
	contains(t, newProject(t).docgen(1, "serve", "--addr", "127.0.0.1:0").stderr, "docgen init")
}

func TestServeFollowsNewContentAndIncludedFiles(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("schema.json", readFile(t, caseFile("methods")))
	p.write("docgen.yaml", "sources: [./schema.json]\n")
	s := p.serve()
	p.write("content/recipe.md", `{{< include "../examples/main.py" >}}`)
	s.await("/recipe/", "main.py")
	for _, name := range []string{"first_version", "second_version"} {
		p.write("examples/main.py", name)
		s.await("/recipe/", name)
	}
}

func TestServeOpensOnTheUnreleasedVersion(t *testing.T) {
	t.Parallel()
	git := testenv.Tool(t, "git")
	p := newProject(t)
	p.write("schema.json", readFile(t, caseFile("methods")))
	p.write("docgen.yaml", "sources:\n  - {schema: ./schema.json, tags: v*, docs: docs}\n")
	p.write("docs/_index.md", "As released.")
	for _, args := range []string{"init -q", "add -A", "-c user.name=a -c user.email=a@example.com commit -qm first", "tag v1.0.0"} {
		p.run(0, git, strings.Fields(args)...)
	}
	s := p.serve()
	equal(t, "the address printed", s.url, s.origin+"/tower@unreleased/")
	p.write("docs/_index.md", "Being written.")
	s.await("/tower@unreleased/", "Being written.")
	contains(t, s.get("/tower/").body, "As released.")
}
