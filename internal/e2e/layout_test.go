package e2e

import (
	"bytes"
	"compress/gzip"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

const sidewaysScroll = `document.documentElement.scrollWidth - document.documentElement.clientWidth`

func (b *tab) checkFitsAPhone(name string) {
	b.Helper()
	b.resize(320, 700)
	equal(b, name+": pixels too wide", eval[int](b, sidewaysScroll), 0)
	const overflowing = `shown("button").filter((e) => e.scrollHeight > e.clientHeight + 1).map((e) => e.outerHTML)`
	equal(b, name+": buttons too small for their text", eval[[]string](b, overflowing), []string{})
}

func TestMenuOnAPhone(t *testing.T) {
	t.Parallel()
	b := newTab(t, harborSite(t).url)
	b.resize(375, 700)
	b.open("")
	b.want(`shown(".tree a").length`, 0)
	b.click(".menu")
	b.sees(".tree", "Source")
	b.follow(".tree a[href$='/mooring/']")
	b.wait(`onScreen($("h1"))`)
}

func TestPrint(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage+"?lang=java#container.image")
	b.landsOn("container.image")
	b.resize(600, 900)
	b.emulate("print", "dark")
	b.want(`shown(".top, #dg-sidebar, .outline, .copy, .twin, .forms, .opener[aria-expanded=false]").length`, 0)
	b.want(`getComputedStyle(document.body).backgroundColor`, "rgb(255, 255, 255)")
	b.sees(field("container.image"), "The image to run")
	// Paper cannot scroll.
	b.want(`shown("pre, pre > code, table").filter((e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 1).map((e) => e.textContent)`, []string{})
	pdf, err := perform(b, chromedp.PrintToPDF())
	must(t, err)
	if !bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("printing gave %.20q", pdf)
	}
}

func gzippedSize(tb testing.TB, pattern string) int {
	tb.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		tb.Fatalf("nothing matches %s", pattern)
	}
	var packed bytes.Buffer
	for _, path := range paths {
		w := gzip.NewWriter(&packed)
		_, err := w.Write([]byte(readFile(tb, path)))
		must(tb, err)
		must(tb, w.Close())
	}
	return packed.Len()
}

func TestStylesAndScriptsAreSmall(t *testing.T) {
	t.Parallel()
	if size := gzippedSize(t, filepath.Join(sampleSite(t).dir, "_assets", "*")); size > 30_000 {
		t.Errorf("they are %d bytes gzipped", size)
	}
}
