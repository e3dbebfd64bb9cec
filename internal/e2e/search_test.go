package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// search opens the dialog, enters a query in place of the last, and waits for the indexes.
func (b *tab) search(query string) {
	b.Helper()
	b.press("k", chromedp.ModifierCtrl)
	b.wait(`document.activeElement.matches(".search input")`)
	call(b, input.InsertText, input.InsertTextParams{Text: query})
	b.wait(`$(".search input").value === %q && !texts(".search [role=status]")[0].startsWith("Loading")`, query)
}

// results searches, and returns the addresses found, from the site's root.
func (b *tab) results(query string) []string {
	b.Helper()
	b.search(query)
	return eval[[]string](b, fmt.Sprintf(`shown("[role=option]").map((a) => a.href.replace(%q, ""))`, b.root))
}

// findsFirst checks the first result of each query.
func (b *tab) findsFirst(answers map[string]string) {
	b.Helper()
	for query, want := range answers {
		if got := b.results(query); len(got) == 0 || got[0] != want {
			b.Errorf("%q finds %q, want %q first", query, got[:min(len(got), 3)], want)
		}
	}
}

func TestSearchFindsEveryKindOfThing(t *testing.T) {
	t.Parallel()
	visit(t, sampleSite(t), "").findsFirst(map[string]string{
		"service":                  servicePage,
		"serivce":                  servicePage,
		"nimbus:compute:Service":   servicePage,
		"NewService":               servicePage,
		"pulumi_nimbus.dns.Record": recordPage,
		"static site":              "nimbus/api-docs/staticsite/",
		"nimbus:index:StaticSite":  "nimbus/api-docs/staticsite/",
		"get_volume_output":        "nimbus/api-docs/storage/getvolume/",
		"LookupVolume":             "nimbus/api-docs/storage/getvolume/",
		"restart":                  servicePage + "#method-restart",
		"ContainerArgsDict":        containerPage,
		"tier":                     "nimbus/types/storage/tier/",
		"ttl_seconds":              recordPage + "#ttlSeconds",
		"volume labels":            volumePage + "#labels",
		"storage":                  "nimbus/api-docs/storage/",
		"classes or dicts":         "guides/classes-or-dicts/",
		"disk outlives":            volumePage,
	})
}

func TestSearchKubernetes(t *testing.T) {
	t.Parallel()
	b := visit(t, kubernetesSite(t), "")
	b.findsFirst(map[string]string{
		"deployment":                 deploymentPage,
		"deploymnet":                 deploymentPage,
		"cron job":                   "kubernetes/api-docs/batch/v1/cronjob/",
		"kubernetes:core/v1:Service": "kubernetes/api-docs/core/v1/service/",
		"PostRendererArgsDict":       "kubernetes/types/helm/v4/postrenderer/",
		"kubernetes:networking.k8s.io/v1beta1:Ingress": "kubernetes/api-docs/networking/v1beta1/ingress/",
	})
	if got := b.results("skip_crds"); len(got) == 0 || !strings.Contains(got[0], "/api-docs/") || !strings.HasSuffix(got[0], "#skipCrds") {
		t.Errorf("skip_crds finds %q, want a resource's field first", got)
	}
	b.search("ValidatingAdmissionPolicy")
	b.want(`texts("[role=option] span > small").slice(0, 3).map((module) => module.split("/")[1])`, []string{"v1", "v1beta1", "v1alpha1"})

	b.open(deploymentPage)
	b.search("image")
	b.sees("[role=option] b", "spec.template.spec.containers.image")
	b.press(kb.Enter)
	b.wait(`onScreen($("[id='spec.template.spec.containers.image'] > .head"))`)
}

func TestSearchCases(t *testing.T) {
	t.Parallel()
	for name, answers := range map[string]map[string]string{
		"python-args-and-dicts": {"LidArgsDict": "apiary/types/parts/lid/"},
		"python-classes-only":   {"LidArgs": "skep/types/parts/lid/"},
		"methods":               {"ring_bell": "tower/api-docs/clock/#method-ringBell"},
		"type-used-by":          {"Rootstock": "orchard/types/rootstock/"},
		"resource-named-index":  {"Search": "library/api-docs/search/", "lamp": "library/api-docs/assets/lamp/"},
	} {
		t.Run(name, func(t *testing.T) { visit(t, caseSite(t, name), "").findsFirst(answers) })
	}
}

func TestSearchMarksAndLowersWhatIsDeprecated(t *testing.T) {
	t.Parallel()
	b := visit(t, caseSite(t, "deprecations"), "")
	b.search("Lantern")
	b.sees("[role=option]", "Lantern")
	b.sees("[role=option]", "deprecated")
	b.search("Bulb")
	lacks(t, eval[string](b, `texts("[role=option]")[0]`), "deprecated")

	// But for the deprecation, the first of two equal names would lead.
	b = visit(t, sharedSite(t, "/", []string{"namesakes"}, "schema.yaml"), "")
	equal(t, "results", b.results("gate"), []string{"fence/api-docs/wire/gate/", "fence/api-docs/board/gate/"})
}

func TestSearchResultsShowNoMarkup(t *testing.T) {
	t.Parallel()
	b := visit(t, caseSite(t, "description-refs"), "")
	b.search("Frame")
	b.sees("[role=option] .gist", "Bobbin")
	for _, markup := range []string{"{{%", "pulumi-lang-", "#/resources/", "`"} {
		lacks(t, eval[string](b, `texts("#dg-results")[0]`), markup)
	}

	b = visit(t, caseSite(t, "angle-brackets"), "post/api-docs/mailbox/")
	b.search("Mailbox")
	b.sees("[role=option] .gist", "<town>/<street>/<number>")
	lacks(t, eval[string](b, "document.title"), "CHANGED")
}

func TestSummariesFollowTheLanguage(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("schema.json", `{"name": "a", "resources": {"a:index:Loom": {"inputProperties": {"rowCount": {"type": "integer"}},
		"description": "Weaves {{% ref #/resources/a:index:Loom/inputProperties/rowCount %}} <rows>."}}}`)
	b := visit(t, sharedSite(t, "/", nil, p.path("schema.json")), "a/api-docs/loom/")
	const meta = `document.querySelector("meta[name=description]").content`
	b.want(meta, "Weaves row_count <rows>.")
	b.chooseLanguage("csharp")
	b.want(meta, "Weaves RowCount <rows>.")
	b.search("loom")
	b.sees("[role=option] .gist", "Weaves RowCount <rows>.")
}
