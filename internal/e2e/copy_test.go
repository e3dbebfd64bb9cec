package e2e

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// All tabs share the clipboard, so this is the only test that uses it.
func TestCopyButtons(t *testing.T) {
	t.Parallel()
	const clipboard = "navigator.clipboard.readText()"
	s := sampleSite(t)
	b := visit(t, s, servicePage+"?lang=typescript")
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted",
			BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
		})
		must(t, err)
	}

	b.click(".facts .copy")
	b.want(clipboard, "nimbus:compute:Service")
	b.want(`$("main > [role=status]").textContent`, "Copied")

	example := eval[string](b, `shown("#create [data-code=example]")[0].textContent`)
	contains(t, example, "new nimbus.compute.Service(")
	b.click("#create [data-code=example] .copy")
	b.want(clipboard, example)

	b.sees(".twin", "Copy as Markdown")
	b.click(".twin")
	b.want(clipboard, readFile(t, filepath.Join(s.dir, servicePage, "index.md")))
}
