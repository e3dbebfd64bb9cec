package preview

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/docgen/docgen/render/diag"
)

// site is a site in memory. A file whose text starts with "!" fails to render.
type site struct {
	base  string
	files map[string]string
}

func (s site) BasePath() string { return s.base }

func (s site) Append(dst []byte, path string) ([]byte, error) {
	text, found := s.files[path]
	if !found {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	} else if strings.HasPrefix(text, "!") {
		return nil, errors.New(text)
	}
	return append(dst, text...), nil
}

func (s site) StartPath() string { return "" }

// Problems finds one on each page that says "faulty".
func (s site) Problems(_ context.Context, path string) diag.List {
	if !strings.Contains(s.files[path], "faulty") {
		return nil
	}
	return diag.List{{Place: diag.Place{File: "a.md", Line: 3}, Message: `"></script><b>`}}
}

func (s site) load(context.Context) Loaded { return Loaded{Site: s} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// preview is a running server.
type preview struct {
	t *testing.T
	// origin has no path, and home is what Ready was given.
	origin, home string
	stop         func()
}

func start(t *testing.T, opts Options) *preview {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	ready, stopped := make(chan string, 1), make(chan struct{})
	opts.Ready = func(url string) { ready <- url }
	go func() {
		defer close(stopped)
		if err := Serve(ctx, opts); err != nil {
			t.Error(err)
		}
	}()
	p := &preview{t: t, stop: func() { cancel(); <-stopped }}
	t.Cleanup(p.stop)
	select {
	case p.home = <-ready:
	case <-stopped:
		t.FailNow()
	}
	p.origin = strings.Join(strings.Split(p.home, "/")[:3], "/")
	return p
}

const anyPort = "127.0.0.1:0"

type reply struct {
	status int
	header http.Header
	body   string
}

// patience ends a test that would otherwise wait for ever.
const patience = 20 * time.Second

// send does not follow redirects. An error comes back as the body of a reply with no status.
func (p *preview) send(method, host, path string) reply {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, method, p.origin+path, nil)
	request.Host = host
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(body)}
}

func (p *preview) get(path string) reply { return p.send(http.MethodGet, "", path) }

var scriptTag = regexp.MustCompile(`<script src="_docgen/reload.js" [^<>]*data-version="([^"]*)"[^<>]*></script>`)

func (r reply) page() string { return scriptTag.ReplaceAllString(r.body, "") }

type status struct{ Tag, Version, Problem string }

// until follows the long poll, as an open page does, until the state is as wanted.
func (p *preview) until(what string, wanted func(status) bool) status {
	p.t.Helper()
	for s, end := (status{}), time.Now().Add(patience); ; {
		answer := p.get("/_docgen/state?seen=" + s.Tag)
		if json.Unmarshal([]byte(answer.body), &s) != nil || time.Now().After(end) {
			p.t.Fatalf("waiting for %s: %s", what, answer.body)
		}
		if wanted(s) {
			return s
		}
	}
}

func (p *preview) shows(text string) status {
	p.t.Helper()
	return p.until(text, func(s status) bool { return s.Problem == "" && p.get("/").page() == text })
}

func (p *preview) reports(problem string) status {
	p.t.Helper()
	return p.until(problem, func(s status) bool { return strings.Contains(s.Problem, problem) })
}

var docs = site{"/docs/", map[string]string{
	"index.html": "<body>home</body>", "a/b/index.html": "b", "a/b/index.md": "# b", "a:b c/index.html": "odd",
	"Logo.svg": "<svg/>", "404.html": "lost", "_assets/s.1a.css": "a{}",
	"_headers": "# comment\n/*\n  Content-Security-Policy: default-src 'self'\n  Cache-Control: max-age=600\n" +
		"/docs/_assets/*\n  Cache-Control: max-age=31536000\n  Cache-Control: immutable\n" +
		"/a/:name\n  X-Rule: https://one\nhttps://other.dev/*\n  X-Rule: other\n",
}}

func TestBehavesLikeAHost(t *testing.T) {
	p := start(t, Options{Addr: anyPort, Load: docs.load})
	if p.home != p.origin+"/docs/" {
		t.Errorf("the home page is %s", p.home)
	}
	for path, want := range map[string]string{
		"/docs/":                   "200 <body>home</body>",
		"/docs/a/b/":               "200 b",
		"/docs/a/b/index.html":     "200 b",
		"/docs/Logo.svg":           "200 <svg/>",
		"/":                        "302 ./docs/",
		"/docs":                    "302 ./docs/",
		"/docs/a/b?q=1":            "301 ./b/?q=1",
		"/docs/a:b%20c":            "301 ./a:b%20c/",
		"/docs/A/B":                "301 ../a/b/",
		"/docs/a/B/":               "301 ../b/",
		"/docs/a/":                 "404 lost",
		"/a/b/":                    "404 lost",
		"/docs/Logo.svg/":          "404 lost",
		"/docs//a/b":               "404 lost",
		"/docs/../preview.go":      "404 lost",
		"/docs/%2e%2e/docs/":       "404 lost",
		"/docs/..%5c..%5chosts.md": "404 lost",
	} {
		r := p.get(path)
		if got := fmt.Sprint(r.status, " ", r.header.Get("Location"), r.page()); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
	if r := p.send(http.MethodPost, "", "/docs/"); r.status != http.StatusMethodNotAllowed {
		t.Errorf("POST: got %d", r.status)
	}
}

func TestHeaders(t *testing.T) {
	p := start(t, Options{Addr: anyPort, Load: docs.load})
	for path, want := range map[string]string{
		"/docs/":                 "text/html; charset=utf-8|no-store|",
		"/docs/gone":             "text/html; charset=utf-8|no-store|",
		"/docs/a/b/":             "text/html; charset=utf-8|no-store|https://one",
		"/docs/a/b/index.md":     "text/markdown; charset=utf-8|no-store|",
		"/docs/_assets/s.1a.css": "text/css; charset=utf-8|max-age=31536000, immutable|",
		"/docs/_assets/gone.css": "text/html; charset=utf-8|no-store|",
	} {
		h := p.get(path).header
		got := h.Get("Content-Type") + "|" + h.Get("Cache-Control") + "|" + h.Get("X-Rule")
		if got != want || h.Get("Content-Security-Policy") != "default-src 'self'" {
			t.Errorf("%s: got %v, want %s", path, h, want)
		}
	}
}

func TestPagesGetOneScript(t *testing.T) {
	p := start(t, Options{Addr: anyPort, Load: docs.load})
	version := p.until("a site", func(status) bool { return true }).Version
	for path, end := range map[string]string{"/docs/": "</script></body>", "/docs/a/b/": "</script>", "/x/y/": "</script>"} {
		body := p.get(path).body
		if tags := scriptTag.FindAllStringSubmatch(body, -1); len(tags) != 1 || tags[0][1] != version || !strings.HasSuffix(body, end) {
			t.Errorf("%s is %s", path, body)
		}
		if r := p.get(path + scriptPath); r.body != string(script) {
			t.Errorf("the script of %s is %.40s", path, r.body)
		}
	}
}

func TestAPageCarriesItsProblemsAsText(t *testing.T) {
	faulty := site{"/my%20docs/", map[string]string{"index.html": "faulty", "a/index.html": "sound"}}
	p := start(t, Options{Addr: anyPort, Load: faulty.load})
	for path, want := range map[string]string{
		"/my%20docs/":   `data-problems="warning: a.md:3: &#34;&gt;&lt;/script&gt;&lt;b&gt;"`,
		"/my%20docs/a/": `data-problems=""`,
	} {
		if body := p.get(path).body; !strings.Contains(body, want) {
			t.Errorf("%s is %s", path, body)
		}
	}
}

func TestForeignHostsAreRefused(t *testing.T) {
	p := start(t, Options{Addr: anyPort, Load: docs.load})
	for host, want := range map[string]int{
		"localhost:1": 200, "LOCALHOST": 200, "docs.localhost": 200, "127.0.0.1:9": 200, "[::1]:4000": 200,
		"acme.dev": 403, "localhost.acme.dev": 403, "notlocalhost": 403, "127.0.0.1.acme.dev:4000": 403,
	} {
		for _, path := range []string{"/docs/", "/_docgen/state"} {
			if got := p.send(http.MethodGet, host, path).status; got != want {
				t.Errorf("%s%s: got %d, want %d", host, path, got, want)
			}
		}
	}
}

func TestPorts(t *testing.T) {
	one, two := start(t, Options{Load: docs.load}), start(t, Options{Load: docs.load})
	if one.origin == two.origin || !strings.HasPrefix(two.origin, "http://127.0.0.1:4") {
		t.Errorf("serving at %s and %s", one.origin, two.origin)
	}
	if Serve(t.Context(), Options{Addr: strings.TrimPrefix(one.origin, "http://"), Load: docs.load}) == nil {
		t.Error("a busy address that was asked for by name is no error")
	}
}

func TestStopsWithPagesOpenAndRestarts(t *testing.T) {
	p := start(t, Options{Addr: anyPort, Load: docs.load})
	before := p.until("a site", func(status) bool { return true })
	addr := strings.TrimPrefix(p.origin, "http://")
	poll, err := net.Dial("tcp", addr)
	must(t, err)
	fmt.Fprintf(poll, "GET /%s?seen=%s HTTP/1.1\r\nHost: localhost\r\n\r\n", statePath, before.Tag)
	p.get("/docs/")
	p.stop()
	if answer, _ := io.ReadAll(poll); len(answer) > 0 {
		t.Errorf("with no change, the poll was answered: %s", answer)
	}
	must(t, poll.Close())
	http.DefaultClient.CloseIdleConnections()
	p = start(t, Options{Addr: addr, Load: docs.load})
	if after := p.until("a site", func(status) bool { return true }); after.Version == before.Version {
		t.Error("open pages would not notice the restart")
	}
}
