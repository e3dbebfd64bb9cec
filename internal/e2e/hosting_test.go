package e2e

import (
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
	b.landsOn("container")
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
	for _, s := range []*site{sampleSite(t), harborSite(t)} {
		b := newTab(t, s.url)
		b.disableScripts()
		reached := []string{""}
		for i := 0; i < len(reached); i++ {
			b.open(reached[i])
			for _, link := range eval[[]string](b, `shown("a[href], details:not([open])").flatMap((e) => e.href ? e : [...e.querySelectorAll("a")]).map((a) => a.origin + a.pathname)`) {
				if path, inside := strings.CutPrefix(link, s.url); inside && !strings.HasSuffix(path, ".md") && !slices.Contains(reached, path) {
					reached = append(reached, path)
				}
			}
		}
		must(t, fs.WalkDir(os.DirFS(s.dir), ".", func(name string, _ fs.DirEntry, err error) error {
			// A redirect is no page, and has no twin.
			if path, isTwin := strings.CutSuffix(name, "index.md"); isTwin && !slices.Contains(reached, path) {
				t.Errorf("no link leads to %s", path)
			}
			return err
		}))
	}
}
