package source

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const secret = "s3cret"

type server struct {
	*httptest.Server
	hits atomic.Int32
}

// serve starts a loopback server whose handler is told which request this is, from 1.
func serve(t *testing.T, handle func(n int32, w http.ResponseWriter, r *http.Request)) *server {
	s := &server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if n := s.hits.Add(1); handle != nil {
			handle(n, w, r)
		}
	}))
	t.Cleanup(s.Close)
	return s
}

func loader(t *testing.T, registry string) *Loader {
	return &Loader{Registry: registry, CacheDir: t.TempDir(), pause: time.Millisecond}
}

func cacheEntries(l *Loader) []string {
	files, _ := filepath.Glob(filepath.Join(l.CacheDir, "schemas", cacheFormat, "*"))
	return files
}

func cut(w http.ResponseWriter) {
	w.Header().Set("Content-Length", "1000")
	fmt.Fprint(w, small)
}

func TestRetriesAndProgress(t *testing.T) {
	body := gzipped(small)
	s := serve(t, func(n int32, w http.ResponseWriter, _ *http.Request) {
		switch n {
		case 1:
			w.WriteHeader(http.StatusBadGateway)
		case 2:
			cut(w)
		case 3:
			w.WriteHeader(http.StatusTooManyRequests)
		default:
			w.Header().Set("Content-Encoding", "gzip")
			fmt.Fprint(w, body)
		}
	})
	l, last := loader(t, s.URL), ""
	l.Progress = func(name string, done, total int64) { last = fmt.Sprint(name, " ", done, total) }
	wantSchema(t, l, s.URL+"/s.json?sig="+secret, small)
	if want := fmt.Sprint(s.URL+"/s.json ", len(body), len(body)); last != want {
		t.Errorf("progress ended with %q, want %q", last, want)
	}
	if files := cacheEntries(l); len(files) > 0 {
		t.Errorf("a URL with no version was cached as %v", files)
	}
}

func TestFailedDownloads(t *testing.T) {
	redirect := func(to string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", to)
			w.WriteHeader(http.StatusFound)
		}
	}
	for want, test := range map[string]struct {
		requests int32
		handle   http.HandlerFunc
	}{
		"404 Not Found":       {1, http.NotFound},
		"cut short":           {maxTries, func(w http.ResponseWriter, _ *http.Request) { cut(w) }},
		"ends too soon":       {1, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, small[:9]) }},
		"an HTML page":        {1, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "<html>", r.URL) }},
		"larger than":         {1, func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "999999999") }},
		"redirects more than": {maxRedirects + 1, redirect("/?sig=" + secret)},
		"Location":            {maxTries, redirect("/%zz?sig=" + secret)},
	} {
		s := serve(t, func(_ int32, w http.ResponseWriter, r *http.Request) { test.handle(w, r) })
		l := loader(t, s.URL)
		address := strings.Replace(s.URL, "://", "://me:"+secret+"@", 1) + "/s.json?sig=" + secret
		if text := wantError(t, l, address+"@1.0.0", want); strings.Contains(text, secret) {
			t.Errorf("the error leaks: %s", text)
		}
		if n := s.hits.Load(); n != test.requests || len(cacheEntries(l)) > 0 {
			t.Errorf("%s: %d requests, want %d; cached %v", want, n, test.requests, cacheEntries(l))
		}
	}
}

func TestAnInvalidURLHidesItsPassword(t *testing.T) {
	for _, address := range []string{"https://me:" + secret + "/x@h.test/s", "https://me:" + secret + "?x@h.test/s"} {
		if name := Parse(address).Name(); name != "https://h.test/s" {
			t.Errorf("%s is named %s", address, name)
		}
	}
}

// The names are those that the first release gave its entries.
func TestAnEarlierCacheOpens(t *testing.T) {
	offline := &Loader{CacheDir: t.TempDir(), Registry: "https://api.test", transport: transportFunc(func(r *http.Request) *http.Response {
		t.Errorf("asked for %s", r.URL)
		return answer(http.StatusNotFound, "")
	})}
	for source, name := range map[string]string{"https://h.test/s.json@1.0.0": "3d96e93e06865b8eb110044cfc4454d664533b69d0b4bc74429b9e7955cf74a6", "acme/net@v2.0.0": "3bb808b651eb574cf8ddecdb02e8ce1050479a5a4225da4e9abe2eb4e16d6101"} {
		write(t, filepath.Join(offline.CacheDir, "schemas", "v1", name+".json"), small)
		wantSchema(t, offline, source, small)
	}
}

func TestASilentServer(t *testing.T) {
	for _, sendHeaders := range []bool{false, true} {
		s := serve(t, func(_ int32, w http.ResponseWriter, r *http.Request) {
			if sendHeaders {
				w.(http.Flusher).Flush()
			}
			<-r.Context().Done()
		})
		l := loader(t, s.URL)
		l.stall = 20 * time.Millisecond
		wantError(t, l, s.URL, "sent nothing")
	}
}

func TestCache(t *testing.T) {
	s := serve(t, func(_ int32, w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, small) })
	dir := t.TempDir()
	t.Setenv("DOCGEN_CACHE_DIR", dir)
	wantSchema(t, &Loader{}, s.URL+"/s@1.0.0", small)
	write(t, cacheEntries(&Loader{CacheDir: dir})[0], small[:9])
	wantSchema(t, &Loader{}, s.URL+"/s@1.0.0", small)
	wantSchema(t, &Loader{}, s.URL+"/s@v1.0.0", small)
	if n := s.hits.Load(); n != 2 {
		t.Errorf("%d requests; want one, and one more for the damaged entry", n)
	}
	unusable := write(t, filepath.Join(dir, "file"), "")
	wantSchema(t, &Loader{CacheDir: unusable}, s.URL+"/s@1.0.0", small)
}

// This only examines requests, and sends nothing.
func TestRedirectsCarryNoToken(t *testing.T) {
	via := []*http.Request{httptest.NewRequest(http.MethodGet, "https://a.test/", nil)}
	next := httptest.NewRequest(http.MethodGet, "https://sub.a.test/", nil)
	next.Header.Set("Authorization", secret)
	if err := checkRedirect(next, via); err != nil || len(next.Header) > 0 {
		t.Errorf("a subdomain gets %v, %v", next.Header, err)
	}
	if checkRedirect(httptest.NewRequest(http.MethodGet, "http://a.test/", nil), via) == nil {
		t.Error("https may redirect to http")
	}
}
