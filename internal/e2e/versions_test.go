package e2e

import (
	"strings"
	"testing"
)

func (b *tab) switchVersion(position string) {
	b.Helper()
	b.click(".versions summary")
	b.follow(".versions a:nth-child(" + position + ")")
}

func TestSwitcherKeepsThePage(t *testing.T) {
	t.Parallel()
	b := visit(t, harborSite(t), "harbor/api-docs/dock/berth/?lang=go#depth")
	b.switchVersion("2")
	b.at("harbor@1.0.0/api-docs/dock/berth/?lang=go#depth")
	b.sees("[data-note=warning]", "1.0.0, which is not the newest")
	b.sees("main", "A place for one ship.")
	b.want(`[...new Set(shown(".tree a.resource").map((a) => a.pathname.split("/")[1]))]`, []string{"harbor@1.0.0"})
	b.follow("[data-note=warning] a")
	b.sees("main", "A place for one vessel.")
}

func TestSwitcherOnAChangesPageLeadsToOverviews(t *testing.T) {
	t.Parallel()
	b := visit(t, harborSite(t), "harbor/changes/2.0.0/")
	b.switchVersion("2")
	equal(t, "the page", eval[string](b, "location.pathname"), "/harbor@1.0.0/")
}

func TestSwitcherExplainsTheNearestPage(t *testing.T) {
	t.Parallel()
	b := visit(t, harborSite(t), "harbor/api-docs/dock/crane/")
	b.switchVersion("2")
	b.at("harbor@1.0.0/api-docs/dock/")
	b.sees("[data-note=info]", "no page for “Crane”")
}

func TestRenamedResourceKeepsTheField(t *testing.T) {
	t.Parallel()
	s := sharedSite(t, "/", []string{"browser_renamed"})
	for root, file := range map[string]string{s.url: "", fileURL(s.dir): "index.html"} {
		b := newTab(t, root)
		oldWharf := "harbor@1.0.0/api-docs/dock/wharf/" + file
		pier := "harbor/api-docs/dock/pier/" + file

		b.open(oldWharf + "#length")
		b.follow("a.newest")
		b.at(pier + "#length")
		b.sees(".landed", "length")

		b.open(oldWharf + "#planks")
		b.switchVersion("1")
		b.at(pier + "#planks")
		b.sees(".unfound", "In this version, there is no field or section “planks”")

		b.exec(`void setTimeout(() => location.assign(%q))`, "../wharf/"+file+"?lang=go#length")
		b.at(pier + "?lang=go#length")
	}
}

func TestALinkPinnedToTheNewestVersion(t *testing.T) {
	t.Parallel()
	b := visit(t, harborSite(t), "")
	b.tolerate("harbor@2.0.0/")
	b.exec(`void setTimeout(() => location.assign("harbor@2.0.0/api-docs/dock/berth/#depth"))`)
	b.at(berthPage + "#depth")
}

func TestSwitcherOnKubernetes(t *testing.T) {
	t.Parallel()
	b := visit(t, kubernetesSite(t), chartPage+"?lang=python&form=dict")
	b.want(visibleForms, []string{"dict"})
	// 4.13.1 has no dicts, so a reader who chose them must still get code.
	b.switchVersion("3")
	b.want("location.pathname", "/"+strings.Replace(chartPage, "/", "@4.13.1/", 1))
	b.wait(`shown("#create [data-code=signature]").length && !shown(".forms").length`)
	b.switchVersion("4")
	b.want("location.pathname", "/kubernetes@4.10.0/api-docs/helm/")
	b.sees("[data-note=info]", "no page for “Chart”")
}
