package linkcheck

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// server answers by path, and counts the requests for each.
type server struct {
	*httptest.Server
	mu   sync.Mutex
	hits map[string]int
}

func newServer(t *testing.T) *server {
	s := &server{hits: map[string]int{}}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.hits[r.Method+" "+r.URL.RequestURI()]++
		hits := s.hits[r.Method+" "+r.URL.RequestURI()]
		s.mu.Unlock()
		var code int
		_, _ = fmt.Sscanf(r.URL.Path, "/%d", &code)
		switch {
		case code == http.StatusFound:
			http.Redirect(w, r, r.URL.Query().Get("to"), code)
		case code > 0:
			w.WriteHeader(code)
		case r.URL.Path == "/loop":
			http.Redirect(w, r, "/loop", http.StatusFound)
		case r.URL.Path == "/flaky" && hits == 1:
			w.WriteHeader(http.StatusBadGateway)
		case r.URL.Path == "/silent":
			<-r.Context().Done()
		}
	}))
	t.Cleanup(s.Close)
	return s
}

// hasty is a fetcher that does not wait between requests.
func hasty(opts Options) *fetcher {
	f := newFetcher(opts)
	f.gap, f.backoff = 0, 0
	return f
}

// verdicts checks a page of links, and returns what the report says of each target.
func verdicts(t *testing.T, f *fetcher, opts Options, links ...string) (map[string]string, skips) {
	t.Helper()
	opts.External = true
	report, err := check(t.Context(), files{"index.html": `<a href="` + strings.Join(links, `"><a href="`) + `">`}, opts, f)
	must(t, err)
	said := map[string]string{}
	for _, found := range report.findings {
		said[found.Target] = fmt.Sprint(found.Status, ": ", found.Reason)
	}
	return said, report.skipped
}

func TestExternalLinks(t *testing.T) {
	s := newServer(t)
	var links []string
	for path := range strings.FieldsSeq("ok ok#a ok?a=1&copy=2 %zz flaky 404 403 429 500 302?to=/410 loop ignored") {
		links = append(links, s.URL+"/"+path)
	}
	said, skipped := verdicts(t, hasty(Options{AllowPrivate: true}), Options{Ignore: []string{"*/ignored"}}, links...)
	same(t, map[string]string{
		s.URL + "/404":         "broken: 404 Not Found",
		s.URL + "/403":         "unverified: 403 Forbidden",
		s.URL + "/429":         "unverified: 429 Too Many Requests",
		s.URL + "/500":         "broken: 500 Internal Server Error",
		s.URL + "/302?to=/410": "broken: 410 Gone",
		s.URL + "/loop":        "broken: too many redirects",
	}, said)
	same(t, skips{skipIgnored: 1}, skipped)
	same(t, map[string]int{
		"GET /ok": 1, "GET /ok?a=1&copy=2": 1, "GET /%25zz": 1, "GET /flaky": 2, "GET /404": 1, "GET /403": 1,
		"GET /429": attempts, "GET /500": attempts, "GET /302?to=/410": 1, "GET /410": 1, "GET /loop": maxRedirects + 1,
	}, s.hits)
}

func TestSilentServerIsUnverified(t *testing.T) {
	link, f := newServer(t).URL+"/silent", hasty(Options{AllowPrivate: true})
	f.timeout = 20 * time.Millisecond
	said, _ := verdicts(t, f, Options{}, link)
	same(t, map[string]string{link: "unverified: timed out"}, said)
}

func TestCacheKeepsSuccesses(t *testing.T) {
	s, dir := newServer(t), filepath.Join(t.TempDir(), "cache")
	again := func(ok, missing int) {
		t.Helper()
		verdicts(t, hasty(Options{AllowPrivate: true}), Options{CacheDir: dir}, s.URL+"/ok", s.URL+"/404")
		same(t, map[string]int{"GET /ok": ok, "GET /404": missing}, s.hits)
	}
	again(1, 1)
	again(1, 2)
	expired := fmt.Sprintf(`{%q:"2020-01-01T00:00:00Z"}`, cacheKey(s.URL+"/ok"))
	for i, text := range []string{expired, "null", `{"cut sho`} {
		must(t, os.WriteFile(filepath.Join(dir, cacheName), []byte(text), 0o666))
		again(2+i, 3+i)
	}
}

// answer is a transport that makes no connection.
type answer func(*http.Request, http.ResponseWriter)

func (a answer) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	a(r, w)
	return w.Result(), nil
}

// The clock in a synctest bubble is a fake one, so these are the default waits, taken in no time.
func TestWaits(t *testing.T) {
	for name, c := range map[string]struct {
		retryAfter string
		links      int
		total      time.Duration
		want       string
		unverified int
	}{
		"pacing":              {links: 3, want: "[0s 200ms 400ms]"},
		"seconds":             {retryAfter: "30", links: 2, want: "[0s 30s 30.2s]"},
		"date":                {retryAfter: "Sat, 01 Jan 2000 00:00:20 GMT", links: 1, want: "[0s 20s]"},
		"longer than is fair": {retryAfter: "3600", links: 3, want: "[0s]", unverified: 3},
		"out of time":         {links: 5, total: 300 * time.Millisecond, want: "[0s 200ms]", unverified: 3},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				f, start := newFetcher(Options{}), time.Now()
				if c.total > 0 {
					f.total = c.total
				}
				var mu sync.Mutex
				var times []time.Duration
				f.client.Transport = answer(func(_ *http.Request, w http.ResponseWriter) {
					mu.Lock()
					defer mu.Unlock()
					times = append(times, time.Since(start))
					if len(times) == 1 && c.retryAfter != "" {
						w.Header().Set("Retry-After", c.retryAfter)
						w.WriteHeader(http.StatusTooManyRequests)
					}
				})
				var links []string
				for i := range c.links {
					links = append(links, fmt.Sprint("https://acme.dev/", i))
				}
				said, _ := verdicts(t, f, Options{}, links...)
				same(t, c.want, fmt.Sprint(times))
				same(t, c.unverified, strings.Count(fmt.Sprint(said), "unverified"))
				same(t, c.unverified, len(said))
			})
		})
	}
}

func TestPlaceholdersAreSkipped(t *testing.T) {
	f := hasty(Options{})
	f.client.Transport = answer(func(r *http.Request, _ http.ResponseWriter) {
		if r.URL.Host != "notexample.com" {
			t.Errorf("asked for %s", r.URL)
		}
	})
	said, skipped := verdicts(t, f, Options{},
		"https://example.com/", "http://a.example.org:8080/", "https://a.test/", "https://notexample.com/$metadata",
		"https://{region}.acme.dev/", "https://acme.dev/%7Bid%7D", "https://acme.dev/<id>", "https://$HOST/",
		"https://*.acme.dev/", "https://[host]/", "https://acme.dev/$PROJECT", "https://acme.dev:port/", "https:///")
	same(t, skips{skipExample: 3, skipTemplate: 7}, skipped)
	same(t, 2, strings.Count(fmt.Sprint(said), "broken: not a valid URL"))
}

// The resolver and the dialer are both fakes: every connection goes to the test's own server.
func TestGuard(t *testing.T) {
	s, f := newServer(t), hasty(Options{})
	transport := f.client.Transport.(*http.Transport)
	if transport.Proxy != nil || transport.DialContext == nil {
		t.Fatal("requests could go round the guard")
	}
	var mu sync.Mutex
	dialled, rebound := map[string]bool{}, false
	public, inner := netip.MustParseAddr("203.0.113.7"), netip.MustParseAddr("10.0.0.7")
	transport.DialContext = guard{
		lookUp: func(_ context.Context, _, host string) ([]netip.Addr, error) {
			mu.Lock()
			defer mu.Unlock()
			if host == "rebind.dev" && !rebound {
				rebound, host = true, "public.dev"
			}
			ips := map[string][]netip.Addr{
				"public.dev": {public}, "inner.dev": {inner}, "rebind.dev": {inner}, "both.dev": {public, inner},
			}[host]
			if ips == nil {
				return nil, &net.DNSError{IsNotFound: host == "gone.dev"}
			}
			return ips, nil
		},
		dial: func(_ context.Context, network, address string) (net.Conn, error) {
			mu.Lock()
			defer mu.Unlock()
			dialled[address] = true
			return net.Dial(network, s.Listener.Addr().String())
		},
	}.DialContext
	said, skipped := verdicts(t, f, Options{}, "http://public.dev/ok", "http://inner.dev/", "http://both.dev/",
		"http://public.dev/302?to=http://inner.dev/", "http://rebind.dev/", "http://gone.dev/", "http://no-answer.dev/")
	same(t, map[string]string{
		"http://gone.dev/":      "broken: no such host",
		"http://no-answer.dev/": "unverified: the host's name could not be looked up",
	}, said)
	same(t, skips{skipPrivate: 3}, skipped)
	same(t, map[string]bool{"203.0.113.7:80": true}, dialled)
}

func TestPrivateAddresses(t *testing.T) {
	for want, list := range map[bool]string{
		true: "127.0.0.1 0.0.0.0 0.1.2.3 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 255.255.255.255 " +
			":: ::1 fe80::1%eth0 fc00::1 fec0::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1::",
		false: "203.0.113.7 172.32.0.1 2001:db8::1 ::ffff:203.0.113.7 64:ff9b::203.0.113.7",
	} {
		for ip := range strings.FieldsSeq(list) {
			if isPrivate(netip.MustParseAddr(ip)) != want {
				t.Errorf("isPrivate(%s) is not %v", ip, want)
			}
		}
	}
}
