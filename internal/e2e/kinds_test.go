package e2e

import "testing"

// pageKind is a kind of page, or a state that a reader can put one in.
type pageKind struct {
	name, path string
	prepare    func(*tab)
}

var sampleKinds = []pageKind{
	{"home", "", nil},
	{"guide", "guides/classes-or-dicts/", nil},
	{"module", "nimbus/api-docs/compute/", nil},
	{"provider", "nimbus/api-docs/provider/", nil},
	{"enum", "nimbus/types/storage/tier/", nil},
	{"404", missingPage, nil},
	{"nested", servicePage + "#container.healthCheck.port", func(b *tab) {
		b.landsOn("container.healthCheck.port")
		b.click(".exact-types")
	}},
	{"missing field", recordPage + "#gone", func(b *tab) { b.sees(".unfound", "gone") }},
	{"deprecated", "nimbus/api-docs/compute/app/?lang=go", nil},
	{"function", "nimbus/api-docs/storage/getvolume/?lang=csharp", nil},
}

var portalKinds = []pageKind{
	{"catalogue", "", nil},
	{"package", "harbor/", func(b *tab) { b.click(".packages summary") }},
	{"changes", "harbor/changes/", nil},
	{"step", "harbor/changes/2.0.0/", func(b *tab) { b.click("main summary") }},
	{"old version", "harbor@1.0.0/api-docs/dock/berth/", func(b *tab) { b.click(".versions summary") }},
	{"search", "mooring/", func(b *tab) { b.search("berth") }},
	{"search with no result", "mooring/", func(b *tab) { b.search("qqqqqq") }},
	{"menu", berthPage, func(b *tab) {
		b.resize(375, 700)
		b.click(".menu")
	}},
}

var kubernetesKinds = []pageKind{
	{"Deployment", deploymentPage + "#spec.strategy.rollingUpdate.maxSurge", func(b *tab) { b.landsOn("spec.strategy.rollingUpdate.maxSurge") }},
	{"long name", "kubernetes@4.14.0/api-docs/admissionregistration/v1alpha1/validatingadmissionpolicybindingpatch/?lang=csharp", nil},
}

// Opening a page costs more than checking it, so each is checked in every way while it is open.
func TestEachKindOfPageIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		site  func(testing.TB) *site
		kinds []pageKind
	}{"sample": {sampleSite, sampleKinds}, "portal": {portalSite, portalKinds}, "Kubernetes": {kubernetesSite, kubernetesKinds}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			axe := readFile(t, nodeModule(t, "axe-core/axe.min.js"))
			b := newTab(t, c.site(t).url)
			for _, kind := range c.kinds {
				b.resize(1400, 900)
				b.open(kind.path)
				if kind.prepare != nil {
					kind.prepare(b)
				}
				b.checkAccessibility(kind.name, axe)
				b.checkFitsAPhone(kind.name)
			}
		})
	}
}
