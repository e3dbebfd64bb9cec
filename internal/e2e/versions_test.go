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

func TestRenamedResource(t *testing.T) {
	t.Parallel()
	b := visit(t, harborSite(t), "harbor@1.0.0/api-docs/dock/wharf/")
	b.switchVersion("1")
	b.at("harbor/api-docs/dock/pier/")

	b.open("")
	b.exec(`void setTimeout(() => location.assign("harbor/api-docs/dock/wharf/"))`)
	b.at("harbor/api-docs/dock/pier/")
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
