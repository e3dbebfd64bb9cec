package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

const repeatedIDs = `[...document.querySelectorAll("[id]")].map((e) => e.id).filter((id, i, ids) => ids.indexOf(id) !== i)`

// field selects an entry. Its id may have dots in it.
func field(id string) string { return fmt.Sprintf("[id='%s']", id) }

// expand opens the type of a field, and waits for its entries.
func (b *tab) expand(id string) {
	b.Helper()
	b.click(field(id) + " > button.opener[aria-expanded=false]")
	b.wait(`shown(%q).length`, field(id)+" > .nested > .field")
}

// landsOn waits until a field is marked, in view and focused.
func (b *tab) landsOn(id string) {
	b.Helper()
	b.want(`shown(".landed").map((e) => e.id)`, []string{id})
	b.wait(`onScreen($(".landed > .head")) && $(".landed").contains(document.activeElement)`)
}

func TestNestedFieldsOpenInPlace(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	equal(t, "types fetched unasked", b.requested("/types/"), 0)
	b.expand("container")
	b.expand("container.healthCheck")
	b.expand("container.healthCheck.port")
	b.sees(field("container.healthCheck.port.number"), "From 1 to 65535.")
	b.sees(field("container.healthCheck.port.number"), "container.health_check.port.number")
	b.chooseLanguage("go")
	b.sees(field("container.healthCheck.port.number"), "Container.HealthCheck.Port.Number")

	b.expand("container.ports")
	equal(t, "fetches of a type that is open twice", b.requested(containerPage)+b.requested("/types/compute/port/"), 2)
	b.want(repeatedIDs, []string{})

	b.click("#container > .opener")
	b.want(`shown(".nested").length`, 0)
	b.expand("container")
	b.follow(field("container.ports") + " > .head code a")
	b.at("nimbus/types/compute/port/?lang=go")
}

func TestEnumValuesOpenInPlace(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.expand("region")
	b.sees("#region > .nested", "Stockholm.")
}

func TestFieldsBelowAnOutputAreNotInputs(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.expand("output-container")
	b.expand("output-container.ports")
	b.sees(field("output-container.ports.protocol"), "may be absent")
	heads := eval[string](b, `texts("#output-container .nested .head").join("\n")`)
	for _, word := range []string{"Input", "Args", "required"} {
		lacks(t, heads, word)
	}
}

// A type's page has the output types of its optional integers once, with the first of them.
func TestFieldsOfOneTypeAllGetTheirOutputTypes(t *testing.T) {
	t.Parallel()
	b := visit(t, kubernetesSite(t), "kubernetes/api-docs/apps/v1/deployment/")
	b.chooseLanguage("go")
	b.click("#outputs > .exact-types")
	b.expand("output-spec")
	for _, name := range []string{"minReadySeconds", "revisionHistoryLimit"} {
		b.sees(field("output-spec."+name)+" > .head", "*int")
		b.sees(field("output-spec."+name)+" > .head", "may be absent")
	}
	lacks(t, eval[string](b, `texts("#output-spec .nested .head").join("\n")`), "Input")
}

func TestEachVariantOfAUnionOpens(t *testing.T) {
	t.Parallel()
	s := sampleSite(t)
	b := visit(t, s, recordPage)
	b.click("#target > .opener:last-of-type")
	b.sees("#target > .nested", "The other name.")
	b.click("#target > .nested [data-field=kind] > .head > a")
	b.sees(".landed .marks", "alias")
	link := eval[string](b, "location.hash")
	b.expand("target")
	b.want(`shown("#target [data-field=kind]").length`, 2)
	b.want(repeatedIDs, []string{})

	// Both variants have a kind, and the link must lead to the one that it was taken from.
	visit(t, s, recordPage+link).sees(".landed .marks", "alias")

	b = visit(t, s, recordPage+"#target.hostname")
	b.landsOn("target.hostname")
	b.want(`shown("#target > .nested").length`, 1)
}

func TestARecursiveTypeOpensToAnyDepth(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), "nimbus/api-docs/staticsite/")
	id := "routes"
	for range 4 {
		b.expand(id)
		id += ".children"
	}
	b.sees(field(id), "Routes below this one")
	b.want(repeatedIDs, []string{})
	equal(t, "fetches of the type", b.requested("/types/route/"), 1)
}

func TestASlowOrFailedLoadSaysSo(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.exec(`window.realFetch = fetch, void (window.fetch = () => new Promise((_, reject) => window.fail = reject))`)
	b.click("#container > button.opener")
	b.sees("#container > .nested", "Loading")
	b.exec(`fail(new TypeError("offline"))`)
	b.sees("#container > .nested", "did not load")
	b.want(`$(".failed a").href`, b.root+containerPage)

	b.exec(`void (window.fetch = realFetch)`)
	b.click(".retry")
	b.sees("#container > .nested", "The image to run")
}

func TestALinkToAMissingFieldSaysSo(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage+"#container.ports.gone")
	b.sees(field("container.ports")+" > .note", "no field “gone”")
	b.wait(`onScreen($(".unfound")) && !$(".landed")`)
	b.exec(`location.hash = "vanished"`)
	b.sees(".unfound", "no field or section “vanished”")
	b.wait(`onScreen($(".unfound"))`)
	b.click(`.outline a[href="#outputs"]`)
	b.want(`shown(".unfound").length`, 0)
}

func TestDoubleClickSelectsAFieldsName(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	x, y := b.pointAt("#autoRestart > .head b")
	before := eval[int](b, `top("#autoRestart")`)
	b.do(chromedp.MouseClickXY(x, y))
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.want(`[String(getSelection()), location.hash, top("#autoRestart")]`, []any{"auto_restart", "#autoRestart", before})
}

func TestBackAndReloadReturnToWhereTheReaderWas(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage+"#container.healthCheck.port")
	b.landsOn("container.healthCheck.port")
	b.expand("output-container")
	reading := field("output-container.ports")
	b.pointAt(reading + " > .head a[href*='/types/']")
	isBack := fmt.Sprintf(`Math.abs(top(%q) - %d) <= 2`, reading, eval[int](b, fmt.Sprintf("top(%q)", reading)))

	b.reload()
	b.wait("%s", isBack)
	b.follow(reading + " > .head a[href*='/types/']")
	b.back()
	b.wait("%s", isBack)

	b.click(`.outline a[href="#create"]`)
	b.wait(`onScreen($("#create h2"))`)
	b.exec(`history.back()`)
	b.want(`shown(".landed").map((e) => e.id)`, []string{"container.healthCheck.port"})
	b.wait("%s", isBack)
}

func TestDeepLinks(t *testing.T) {
	t.Parallel()
	b := newTab(t, sampleSite(t).url)
	for hash, id := range map[string]string{
		"container.healthCheck.port.number":      "container.healthCheck.port.number",
		"container.health_check.path":            "container.healthCheck.path",
		"container.healthCheck.x-forwarded-host": "container.healthCheck.x-forwarded-host",
		"output-container.image":                 "output-container.image",
		"state-container.image":                  "state-container.image",
		"auto_restart":                           "autoRestart",
	} {
		b.open("")
		b.open(servicePage + "#" + hash)
		b.landsOn(id)
	}
	b.exec(`location.hash = "container.memory"`)
	b.landsOn("container.memory")
	b.exec(`location.hash = "%%zz'\"]"`)
	b.want(`shown(".landed").length`, 0)
}

func TestRegistryAnchors(t *testing.T) {
	t.Parallel()
	b := newTab(t, sampleSite(t).url)
	for _, c := range []struct{ hash, id, language string }{
		{"autorestart_nodejs", "autoRestart", "typescript"},
		{"auto_restart_python", "autoRestart", "python"},
		{"lasterror_csharp", "output-lastError", "csharp"},
		{"state_replicas_go", "state-replicas", "go"},
	} {
		b.open("")
		b.open(servicePage + "#" + c.hash)
		b.landsOn(c.id)
		b.want(`$(".choices select").value`, c.language)
	}
}

func TestATypeLinksToItsPlaceInAResource(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), "nimbus/types/compute/port/")
	b.follow(`a[data-path="container.ports"]`)
	b.landsOn("container.ports")
}

func TestKubernetesDeepLinks(t *testing.T) {
	t.Parallel()
	b := visit(t, kubernetesSite(t), deploymentPage+"#spec.template.spec.containers.image")
	b.landsOn("spec.template.spec.containers.image")
	b.open(chartPage + "#skip_crds_python")
	b.landsOn("skipCrds")
}
