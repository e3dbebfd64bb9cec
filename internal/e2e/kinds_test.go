package e2e

import "testing"

// pageKinds has each kind of page, and each state that a reader can put one in.
var pageKinds = []struct {
	name    string
	site    func(testing.TB) *site
	path    string
	prepare func(*tab)
}{
	{"home", sampleSite, "", nil},
	{"guide", sampleSite, "guides/classes-or-dicts/", nil},
	{"package", sampleSite, "nimbus/", nil},
	{"module", sampleSite, "nimbus/api-docs/compute/", nil},
	{"resource", sampleSite, servicePage, nil},
	{"deprecated", sampleSite, "nimbus/api-docs/compute/app/?lang=go", nil},
	{"provider", sampleSite, "nimbus/api-docs/provider/", nil},
	{"function", sampleSite, "nimbus/api-docs/storage/getvolume/?lang=typescript", nil},
	{"type", sampleSite, containerPage, nil},
	{"enum", sampleSite, "nimbus/types/storage/tier/", nil},
	{"404", sampleSite, missingPage, nil},
	{"search", sampleSite, "", func(b *tab) { b.search("ap") }},
	{"search with no result", sampleSite, "", func(b *tab) { b.search("qqqqqq") }},
	{"nested", sampleSite, servicePage + "#container.healthCheck.port", func(b *tab) { b.landsOn("container.healthCheck.port") }},
	{"narrow", sampleSite, recordPage, func(b *tab) { b.resize(375, 700) }},
	{"menu", sampleSite, recordPage, func(b *tab) {
		b.resize(375, 700)
		b.click(".menu")
	}},
	{"changes", harborSite, "harbor/changes/", nil},
	{"step", harborSite, "harbor/changes/2.0.0/", func(b *tab) { b.click("main summary") }},
	{"old version", harborSite, "harbor@1.0.0/api-docs/dock/berth/", nil},
	{"switcher", harborSite, "harbor/api-docs/dock/crane/", func(b *tab) { b.click(".versions summary") }},
	{"Kubernetes package", kubernetesSite, "kubernetes/", nil},
	{"Kubernetes Chart", kubernetesSite, chartPage, nil},
	{"Kubernetes module", kubernetesSite, "kubernetes/api-docs/admissionregistration/v1/", nil},
	{"Kubernetes long name", kubernetesSite, "kubernetes@4.14.0/api-docs/admissionregistration/v1alpha1/validatingadmissionpolicybindingpatch/", nil},
	{"Kubernetes step", kubernetesSite, "kubernetes/changes/4.13.1/", nil},
	{"Kubernetes nested", kubernetesSite, deploymentPage + "#spec.strategy.rollingUpdate.maxSurge", func(b *tab) { b.landsOn("spec.strategy.rollingUpdate.maxSurge") }},
}

func eachPageKind(t *testing.T, check func(*tab)) {
	for _, kind := range pageKinds {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			b := visit(t, kind.site(t), kind.path)
			if kind.prepare != nil {
				kind.prepare(b)
			}
			check(b)
		})
	}
}
