package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSidebarShowsWhereTheReaderIs(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.want(`texts(".tree [aria-current]")`, []string{"Service"})
	b.want(`shown(".tree a[href$='/volume/']").length`, 0)
	b.open(containerPage)
	b.want(`texts(".tree [aria-current]")`, []string{"Container"})
	b.want(`texts(".tree .heading")`, []string{"MODULES", "RESOURCES", "TYPE", "RESOURCES", "FUNCTIONS"})
	for path, name := range map[string]string{"": "Home", "nimbus/api-docs/": "API reference"} {
		b.open(path)
		b.want(`texts(".tree [aria-current]")`, []string{name})
	}
}

func TestSeveralPackages(t *testing.T) {
	t.Parallel()
	b := visit(t, portalSite(t), berthPage)
	b.sees(".packages summary", "harbor")
	equal(t, "requests for another package's navigation", b.requested("lighthouse/nav.js"), 0)
	b.click(`.twist[aria-label="Contents of harbor"]`)
	b.want(`shown(".tree a.resource").length`, 0)

	b.click(".filter")
	b.press("lamp")
	b.want(`texts(".tree a")`, []string{"Lighthouse and fog signals", "Lamp"})

	b.click(".packages summary")
	b.follow(".packages a[href$='/lighthouse/']")
	b.at("lighthouse/")
	b.sees(".packages summary", "Lighthouse")
	b.want(`texts(".tree a:is(.resource, .function)")`, []string{"Lamp", "Provider", "getRange"})
}

func TestALargePackagesNavigationLoadsInParts(t *testing.T) {
	t.Parallel()
	var schema strings.Builder
	schema.WriteString("name: big\nresources:\n")
	for i := range 1001 {
		fmt.Fprintf(&schema, "  big:m%d:Thing%d: {}\n", i%20, i)
	}
	p := newProject(t)
	p.write("big.yaml", schema.String())
	p.write("docgen.yaml", "sources: [./big.yaml]\nmarkdown: false\n")
	b := p.serve().preview("big/api-docs/m3/thing23/")
	b.want(`texts(".tree [aria-current]")`, []string{"Thing23"})
	equal(t, "requests for parts", b.requested("/big/nav/")+b.requested("nav-all.js"), 1)
	b.click(`.twist[aria-label="Contents of m4"]`)
	b.sees(".tree", "Thing24")
	b.click(".filter")
	b.press("thing1000")
	b.want(`texts(".tree a")`, []string{"big", "m0", "Thing1000"})
	equal(t, "requests for parts", b.requested("/big/nav/")+b.requested("nav-all.js"), 3)
}

func TestSidebarFilter(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	whole := eval[[]string](b, `texts(".tree a")`)
	b.click(".filter")
	b.press("storage/get_vol")
	b.want(`texts(".tree a")`, []string{"Nimbus", "storage", "getVolume"})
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
	const link = ".tree a[href$='/volume/']"
	b.exec(`$(%q).scrollIntoView({block: "center"})`, link)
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

func TestEachVersionListsItsInstallationGuideOnce(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("s.yaml", "name: p")
	p.write("docs/installation.md", "# Setting up")
	p.write("docgen.yaml", "sources:\n- {schema: ./s.yaml@1.0.0, docs: docs}\n- {schema: ./s.yaml@2.0.0, docs: docs}\n")
	b := p.serve().preview("p/")
	for _, folder := range []string{"p/", "p@1.0.0/"} {
		b.open(folder)
		b.want(`texts(".tree a[href$='/installation/']")`, []string{"Setting up"})
		b.want(`shown(".tree a[href$='/`+folder+`installation/']").length`, 1)
	}
}
