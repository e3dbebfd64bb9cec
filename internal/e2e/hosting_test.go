package e2e

import (
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"
)

const subpath = "/docs/v2/"

func fileURL(dir string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/"}).String()
}

func (b *tab) disableScripts() {
	b.Helper()
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// Every other browser test relies on this policy being in force.
func TestContentSecurityPolicyBlocksInlineScripts(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), "")
	b.tolerate("Content Security Policy")
	b.exec(`addEventListener("securitypolicyviolation", (event) => window.blocked = event.blockedURI),
		document.head.append(Object.assign(document.createElement("script"), {text: "window.ran = true"}))`)
	b.want(`[window.blocked, "ran" in window]`, []any{"inline", false})
}

func TestUnderASubpath(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSiteAt(t, subpath), servicePage+"#container.ports.number")
	b.landsOn("container.ports.number")
	b.want(`[...document.links].map((a) => a.pathname).filter((path) => !path.startsWith("`+subpath+`"))`, []string{})
	b.search("volume")
	b.press(kb.Enter)
	b.at(volumePage)
	b.follow(".brand")
	b.at("")
}

func TestFromTheFileSystem(t *testing.T) {
	t.Parallel()
	b := newTab(t, fileURL(sampleSite(t).dir))
	b.open("index.html")
	b.follow("main a[href*=classes-or-dicts]")
	b.at("guides/classes-or-dicts/index.html")
	b.search("auto_restart")
	b.press(kb.Enter)
	b.at(servicePage + "index.html#autoRestart")
	b.follow("#container > a.opener")
	b.at(containerPage + "index.html")
	b.follow(".tree a[href*='/service/']")
	b.chooseLanguage("go")
	b.want(autoRestartName, []string{"AutoRestart"})
	b.open(servicePage + "index.html#container.ports.number")
	b.follow("#container > .note a")
	b.at(containerPage + "index.html?lang=go#ports.number")
}

// hostWithoutRedirects serves a site below a subpath that its build did not know of. Like some real
// hosts, it answers for a folder without first redirecting to its slash.
func hostWithoutRedirects(tb testing.TB, s *site) string {
	tb.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, subpath)
		if path.Ext(name) == "" {
			name = path.Join(name, "index.html")
		}
		content, err := fs.ReadFile(os.DirFS(s.dir), name)
		if !inside || err != nil {
			w.WriteHeader(http.StatusNotFound)
			content, _ = os.ReadFile(filepath.Join(s.dir, "404.html"))
			_, _ = w.Write(content)
			return
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}))
	tb.Cleanup(server.Close)
	return server.URL + subpath
}

func TestOnAHostThatDoesNotRedirect(t *testing.T) {
	t.Parallel()
	b := newTab(t, hostWithoutRedirects(t, sampleSite(t)))
	b.tolerate("status of 404") // The browser fetches ahead, before the page has mended its address.
	b.open(strings.TrimSuffix(servicePage, "/") + "?lang=go#container.image")
	b.at(servicePage + "?lang=go#container.image")
	b.landsOn("container.image")

	b.open(missingPage)
	b.sees("main .find", "volume")
	b.sees(".tree", "Home")
	b.follow(".brand")
	b.at("?lang=go")
}

func TestPagesReadWithoutScripts(t *testing.T) {
	t.Parallel()
	b := newTab(t, sampleSite(t).url)
	b.disableScripts()
	b.open(servicePage)
	b.want(autoRestartName, []string{"auto_restart"})
	b.want(visibleForms, []string{"class", "dict"})
	b.want(`shown("button, select, input").length`, 0)
	b.follow("#container > a.opener")
	b.sees("#image", "The image to run")
	b.resize(375, 700)
	b.follow(".tree a[href$='api-docs/']")
	b.want(sidewaysScroll, 0)
}

func TestEveryPageIsReachableWithoutScripts(t *testing.T) {
	t.Parallel()
	for _, s := range []*site{sampleSite(t), portalSite(t)} {
		reached := []string{""}
		for i := 0; i < len(reached); i++ {
			for _, dir := range pagesLinkedFrom(t, s, reached[i]) {
				if !slices.Contains(reached, dir) {
					reached = append(reached, dir)
				}
			}
		}
		must(t, fs.WalkDir(os.DirFS(s.dir), ".", func(name string, _ fs.DirEntry, err error) error {
			// A redirect is no page, and has no Markdown.
			if dir, isPage := strings.CutSuffix(name, "index.md"); isPage && !slices.Contains(reached, dir) {
				t.Errorf("no link leads to %s", dir)
			}
			return err
		}))
	}
}

// pagesLinkedFrom lists the folders that a page links to, for a reader of the default language.
func pagesLinkedFrom(tb testing.TB, s *site, dir string) []string {
	tb.Helper()
	page, err := goquery.NewDocumentFromReader(strings.NewReader(readFile(tb, filepath.Join(s.dir, dir, "index.html"))))
	must(tb, err)
	page.Find("template, [data-lang]:not([data-lang~=python])").Remove()
	var dirs []string
	for _, link := range page.Find("a[href]").EachIter() {
		target, err := (&url.URL{Path: "/" + dir}).Parse(link.AttrOr("href", ""))
		must(tb, err)
		if target.Host == "" && strings.HasSuffix(target.Path, "/") {
			dirs = append(dirs, target.Path[1:])
		}
	}
	return dirs
}
