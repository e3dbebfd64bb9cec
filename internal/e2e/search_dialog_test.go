package e2e

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	searchIsOpen = `shown("dialog.search").length === 1`
	chosenResult = `texts("[role=option][aria-selected=true] b")`
)

// intercepted serves a site on a host of its own, where a handler comes first for paths with this ending.
// The handler reports whether it has answered.
func intercepted(t *testing.T, s *site, ending string, handle func(http.ResponseWriter) bool) *site {
	files := staticHost(t, s.dir, "/")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ending) || !handle(w) {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return &site{s.dir, server.URL + "/"}
}

// delayed holds back a file of a site until release is called.
func delayed(t *testing.T, s *site, ending string) (held *site, release func()) {
	gate := make(chan struct{})
	held = intercepted(t, s, ending, func(http.ResponseWriter) bool {
		<-gate
		return false
	})
	release = sync.OnceFunc(func() { close(gate) })
	t.Cleanup(release)
	return held, release
}

func TestSearchByKeyboard(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	equal(t, "indexes fetched before first use", b.requested("search.js"), 0)
	// One event, as from a real keyboard: press would type the slash whatever the page did with the key.
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "/", Text: "/"})
	b.want(`document.activeElement.value`, "")
	b.press("volume")
	b.want(chosenResult, []string{"Volume"})
	b.press(kb.ArrowDown + kb.Tab + kb.ArrowDown + kb.ArrowUp)
	b.want(chosenResult, []string{"getVolume"})
	b.want(`document.activeElement.getAttribute("aria-activedescendant")`, "dg-result-1")
	b.press(kb.Escape)
	b.want(searchIsOpen, false)

	b.search("record")
	equal(t, "fetches of the package's index", b.requested("nimbus/search.js"), 1)
	b.press(kb.Enter)
	b.at(recordPage)
}

func TestSearchByMouse(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.click(".find")
	b.press("qqqqqq")
	b.sees(".search [role=status]", "Nothing found.")
	b.do(chromedp.MouseClickXY(5, 500))
	b.want(searchIsOpen, false)

	b.search("rollout")
	b.click("[role=option]")
	b.at(servicePage + "#rollout")
	b.wait(`onScreen($("#rollout > .head"))`)

	// On a phone the dialog closes the menu behind it, and has a button of its own.
	b.resize(375, 700)
	b.click(".menu")
	b.want(`$(".menu").ariaExpanded`, "true")
	b.click(".find")
	b.want(`$(".menu").ariaExpanded`, "false")
	b.click(".search .close")
	b.want(searchIsOpen, false)
}

func TestEnterWaitsForTheIndex(t *testing.T) {
	t.Parallel()
	s, release := delayed(t, sampleSite(t), "nimbus/search.js")
	b := visit(t, s, servicePage)
	b.click(".find")
	b.press("record" + kb.Enter)
	b.sees(".search [role=status]", "Loading")
	release()
	b.at(recordPage)
}

func TestALateIndexKeepsTheChoice(t *testing.T) {
	t.Parallel()
	s, release := delayed(t, portalSite(t), "lighthouse/search.js")
	b := visit(t, s, "lighthouse/")
	b.click(".find")
	b.press("lamp pier berth")
	b.want(`texts("[role=option] b")`, []string{"Berth", "Pier"})
	b.press(kb.ArrowDown)
	b.sees(".search [role=status]", "Loading")
	release()
	b.sees(".search [role=status]", "Enter to open")
	b.want(`texts("[role=option] b")`, []string{"Berth", "Lamp", "Pier"})
	b.want(chosenResult, []string{"Pier"})
	b.press(kb.Enter)
	b.at("harbor/api-docs/dock/pier/")

	b.findsFirst(map[string]string{"lamp": "lighthouse/api-docs/lamp/", "bow line": "mooring/", "knots": "mooring/#knots"})
	b.search("lamp")
	b.sees("[role=option]", "Lighthouse and fog signals")
}

func TestSearchTriesAFailedIndexAgain(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	b := visit(t, intercepted(t, sampleSite(t), "nimbus/search.js", func(w http.ResponseWriter) bool {
		isFirst := requests.Add(1) == 1
		if isFirst {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return isFirst
	}), "")
	b.tolerate("nimbus/search.js")
	b.click(".find")
	b.sees(".search [role=status]", "did not load")
	b.press(kb.Escape)
	b.findsFirst(map[string]string{"record": recordPage})
}

func TestSearchStaysWithinAnOldVersionUntilWidened(t *testing.T) {
	t.Parallel()
	b := visit(t, harborSite(t), "harbor@1.0.0/")
	equal(t, "an old version's Buoy", b.results("Buoy"), []string{"harbor@1.0.0/api-docs/dock/buoy/"})
	equal(t, "an old version's Crane", b.results("Crane"), []string{})
	b.sees(".search .scope", "only version 1.0.0")
	b.click(".search .scope button")
	b.want(chosenResult, []string{"Crane"})
	b.press(kb.Enter)
	b.at("harbor/api-docs/dock/crane/")
	equal(t, "the newest version's Buoy", b.results("Buoy"), []string{})
	b.want(`shown(".search .scope").length`, 0)
}

func TestNotFoundPageOffersASearch(t *testing.T) {
	t.Parallel()
	for _, base := range []string{"/", subpath} {
		b := visit(t, sampleSiteAt(t, base), missingPage+"old%20disk/index.html")
		b.sees("main .find", "moved away volume old disk”")
		b.click("main .find")
		b.follow("[role=option]")
		b.at(volumePage)
	}
}
