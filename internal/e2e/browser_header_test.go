package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// headerFaults lists the header's controls that are covered, cut off by the window or outside the header.
const headerFaults = `shown(".top :is(button, select, summary, .brand, .extra)").filter((control) => {
	const box = control.getBoundingClientRect(), header = $(".top").getBoundingClientRect();
	return !onScreen(control) || box.top < 0 || box.bottom > header.bottom || box.left < 0 || box.right > innerWidth;
}).map((control) => control.outerHTML)`

func TestHeaderHoldsAtAnyWidthFontAndTextSize(t *testing.T) {
	t.Parallel()
	b := visit(t, portalSite(t), berthPage)
	for _, font := range []string{"sans-serif", "monospace"} {
		for _, size := range []string{"100%", "125%"} {
			b.exec(`document.documentElement.style.setProperty("--sans", %q), document.documentElement.style.fontSize = %q`, font, size)
			for _, width := range []int64{320, 375, 768, 880, 1024} {
				b.resize(width, 700)
				where := fmt.Sprintf("at %d px in %s at %s", width, font, size)
				equal(t, "misplaced controls "+where, eval[[]string](b, headerFaults), []string{})
				equal(t, "pixels too wide "+where, eval[int](b, sidewaysScroll), 0)
				equal(t, "at most a quarter of the window "+where, eval[bool](b, `$(".top").offsetHeight <= 175`), true)
			}
			b.want(`shown(".top .extra").length`, 6)
			b.wait(`Math.abs(top("#dg-sidebar") - $(".top").offsetHeight) <= 1`)
		}
	}
}

func TestHeaderControlsDoNotScrollThePage(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage+"#labels")
	b.wait(`scrollY > 0 && onScreen($("#labels > .head"))`)
	before := eval[int](b, "Math.round(scrollY)")
	b.click(".choices select")
	b.press(kb.Escape)
	b.tabTo(".top .forms [value=dict]")
	equal(t, "the scroll position", eval[int](b, "Math.round(scrollY)"), before)
}

func TestTheLogoFollowsTheColourScheme(t *testing.T) {
	t.Parallel()
	const logos = `shown(".brand img").map((logo) => logo.className)`
	b := visit(t, portalSite(t), "")
	b.emulate("screen", "dark")
	b.want(logos, []string{"dark"})
	b.click(".scheme")
	b.want(logos, []string{""})
	b.emulate("screen", "light")
	b.click(".scheme")
	b.want(logos, []string{"dark"})
}
