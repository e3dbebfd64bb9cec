package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

// site is a built site on a loopback host. Tests share it, and so must not change it.
type site struct{ dir, url string }

var sites = struct {
	sync.Mutex
	built map[string]*site
}{built: map[string]*site{}}

func sampleSite(tb testing.TB) *site { return sampleSiteAt(tb, "/") }

func sampleSiteAt(tb testing.TB, base string) *site {
	return sharedSite(tb, base, nil, "--config", testenv.Root("docgen.yaml"))
}

func kubernetesSite(tb testing.TB) *site {
	return sharedSite(tb, "/", nil, "--config", testenv.Root("kubernetes.yaml"), "--schemas", testenv.Shared(tb, "schemas"))
}

// harborSite has two versions of a package, a rename between them, and guides.
func harborSite(tb testing.TB) *site { return sharedSite(tb, "/", []string{"harbor"}) }

// portalSite adds a second package to harborSite, and a crowded header.
func portalSite(tb testing.TB) *site {
	return sharedSite(tb, "/", []string{"harbor", "browser_portal"})
}

func caseSite(tb testing.TB, name string) *site { return sharedSite(tb, "/", nil, caseFile(name)) }

func sharedSite(tb testing.TB, base string, archives []string, args ...string) *site {
	tb.Helper()
	sites.Lock()
	defer sites.Unlock()
	key := base + strings.Join(archives, " ") + strings.Join(args, " ")
	if sites.built[key] == nil {
		dir, err := os.MkdirTemp(scratch, "site")
		must(tb, err)
		if base != "/" {
			args = append(args, "--base-url", base)
		}
		newProject(tb, archives...).docgen(0, append([]string{"build", "-o", dir}, args...)...)
		server := httptest.NewServer(staticHost(tb, dir, base))
		sites.built[key] = &site{dir, server.URL + base}
	}
	return sites.built[key]
}

// staticHost serves a folder as Netlify does, with its _headers and its 404 page. It shares no code
// with docgen serve.
func staticHost(tb testing.TB, dir, base string) http.Handler {
	tb.Helper()
	rules, notFound := readFile(tb, filepath.Join(dir, "_headers")), readFile(tb, filepath.Join(dir, "404.html"))
	files := http.StripPrefix(strings.TrimSuffix(base, "/"), http.FileServer(http.Dir(dir)))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		applies := false
		for line := range strings.Lines(rules) {
			if line = strings.TrimSpace(line); strings.HasPrefix(line, "/") {
				prefix, isPattern := strings.CutSuffix(line, "*")
				applies = r.URL.Path == line || isPattern && strings.HasPrefix(r.URL.Path, prefix)
			} else if name, value, ok := strings.Cut(line, ": "); ok && applies {
				w.Header().Set(name, value)
			}
		}
		name, inside := strings.CutPrefix(r.URL.Path, base)
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if _, err := os.Stat(filepath.Join(dir, name)); inside && filepath.IsLocal(name) && err == nil {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write([]byte(notFound))
	})
}

// Pages that many tests read.
const (
	servicePage    = "nimbus/api-docs/compute/service/"
	recordPage     = "nimbus/api-docs/dns/record/"
	volumePage     = "nimbus/api-docs/storage/volume/"
	containerPage  = "nimbus/types/compute/container/"
	berthPage      = "harbor/api-docs/dock/berth/"
	deploymentPage = "kubernetes/api-docs/apps/v1/deployment/"
	chartPage      = "kubernetes/api-docs/helm/v4/chart/"
	// missingPage is the one address for which a tab accepts a 404.
	missingPage = "moved/away/volume/"
)
