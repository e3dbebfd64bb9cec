package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tabTo presses Tab until the focus is on a match. Each stop on the way must be in view, with a ring.
func (b *tab) tabTo(selector string, modifiers ...chromedp.Modifier) {
	b.Helper()
	for range 100 {
		b.press(kb.Tab, modifiers...)
		b.want(`((e) => onScreen(e) && getComputedStyle(e).outlineStyle !== "none" || e.outerHTML.slice(0, 200))(document.activeElement)`, true)
		if eval[bool](b, fmt.Sprintf("document.activeElement.matches(%q)", selector)) {
			return
		}
	}
	b.Fatalf("Tab never reaches %s", selector)
}

func TestReadingByKeyboard(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.tabTo(".top .forms [value=dict]")
	b.press(" ")
	b.want(visibleForms, []string{"dict"})
	b.tabTo(".choices select", chromedp.ModifierShift)
	b.press("t")
	b.want(autoRestartName, []string{"autoRestart"})

	b.tabTo(".skip", chromedp.ModifierShift)
	b.press(kb.Enter + kb.Tab)
	b.wait(`document.activeElement.closest("main")`)
	b.tabTo("#container > .opener")
	b.press(kb.Enter)
	b.sees("#container > .nested", "The image to run")
	b.tabTo(field("container.ports") + " > .opener")

	b.search("volume")
	b.press(kb.Escape)
	b.wait(`document.activeElement.matches(%q)`, field("container.ports")+" > .opener")
}

func TestSidebarByKeyboard(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.resize(1400, 300)
	b.tabTo(`.twist[aria-label="Contents of storage"]`)
	b.press(kb.Enter)
	b.tabTo(".tree a[href$='/volume/']")
	b.tabTo(".tree a.package", chromedp.ModifierShift)
	b.press(kb.Enter)
	b.at("nimbus/")
}

func TestMenusByKeyboard(t *testing.T) {
	t.Parallel()
	b := visit(t, harborSite(t), berthPage)
	b.resize(375, 700)
	b.tabTo(".versions summary")
	b.press(kb.Enter)
	b.tabTo(".versions a")
	b.press(kb.Escape)
	b.wait(`document.activeElement.matches(".versions:not([open]) summary")`)
	// An open menu must not cover what has the focus.
	b.press(kb.Enter)
	b.tabTo(".choices select")
	b.want(`shown(".versions a").length`, 0)

	b.tabTo(".menu", chromedp.ModifierShift)
	b.press(kb.Enter)
	b.tabTo(".tree a")
	b.press(kb.Escape)
	b.wait(`document.activeElement.matches(".menu[aria-expanded=false]")`)
	b.press(kb.Enter)
	b.tabTo("main a")
}

func TestWideCodeScrollsByKeyboard(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), recordPage)
	b.resize(375, 700)
	b.tabTo("pre > code")
	b.press(kb.ArrowRight)
	b.wait(`document.activeElement.scrollLeft > 0`)
}
