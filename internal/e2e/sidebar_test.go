package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSidebarShowsWhereTheReaderIs(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.want(`texts(".tree [aria-current]")`, []string{"Service"})
	b.want(`shown(".tree a[href$='/volume/']").length`, 0)
	b.open(containerPage)
	b.want(`texts(".tree [aria-current]")`, []string{"compute"})
}

func TestSidebarFilter(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	whole := eval[[]string](b, `texts(".tree a")`)
	b.click(".filter")
	b.press("storage/get_vol")
	b.want(`texts(".tree a")`, []string{"storage", "getVolume"})
	b.press("zz")
	b.want(`texts(".tree")`, []string{"Nothing matches."})
	b.press(kb.Escape)
	b.want(`texts(".tree a")`, whole)
}

func TestSidebarKeepsItsPlace(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.resize(1400, 320)
	b.click(`.twist[aria-label="Contents of storage"]`)
	b.exec(`$("#dg-sidebar").scrollTop = 1e4`)
	const link = ".tree a[href$='/volume/']"
	b.wait(`$("#dg-sidebar").scrollTop > 0 && onScreen($(%q))`, link)
	before := eval[int](b, `top("`+link+`")`)
	b.follow(link)
	b.want(`top(".tree [aria-current]")`, before)
	b.want(`texts(".tree a[href$='/service/']")`, []string{"Service"})
}

func TestSidebarScrollsToAPageDeepInKubernetes(t *testing.T) {
	t.Parallel()
	b := visit(t, kubernetesSite(t), "kubernetes/api-docs/storage/v1/volumeattachment/")
	b.wait(`onScreen($(".tree [aria-current]")) && scrollY === 0`)
	b.click(".filter")
	b.press("apps v1 statefulsetl")
	b.follow(".tree a.resource")
	b.at("kubernetes/api-docs/apps/v1/statefulsetlist/")
}

func TestOutlineFollowsTheReader(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.click(`.outline a[href="#outputs"]`)
	b.want(`texts(".outline [aria-current]")`, []string{"Outputs"})
	b.wait(`onScreen($("#outputs h2"))`)
}
