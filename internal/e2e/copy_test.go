package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// permitClipboard answers the browser's question with "granted" or "denied".
func (b *tab) permitClipboard(setting browser.PermissionSetting) {
	b.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: setting,
			BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
		})
		must(b, err)
	}
}

// All tabs share the clipboard, so this is the only test that uses it.
func TestCopyButtons(t *testing.T) {
	t.Parallel()
	const clipboard = "navigator.clipboard.readText()"
	s := readingSite(t)
	b := visit(t, s, potPage)
	b.permitClipboard("granted")

	b.click(".facts .copy")
	b.want(clipboard, "tea:index:Pot")
	b.want(`$("main > [role=status]").textContent`, "Copied")

	b.click("pre:has(i.p) .copy")
	b.want(clipboard+".then((text) => text.trim())", "pulumi import tea:index:Pot pot 42")

	b.click("main .forms [value=dict]")
	b.click("pre:has([data-form], i.k) .copy")
	b.want(clipboard+".then((text) => text.trim())", strings.TrimSpace(eval[string](b, `shown("pre:has([data-form], i.k) > code")[0].innerText`)))

	for _, c := range []struct{ language, label, file string }{
		{"go", "Copy as Markdown", "index.go.md"},
		{"java", "Copy as Markdown (Python)", "index.md"},
	} {
		b.chooseLanguage(c.language)
		b.want(`$(".twin").textContent`, c.label)
		b.click(".twin")
		b.want(clipboard, readFile(t, filepath.Join(s.dir, potPage, c.file)))
	}

	b.permitClipboard("denied")
	b.click(".facts .copy")
	b.sees(".toast", "did not allow copying")
	b.want(`String(getSelection())`, "tea:index:Pot")
}
