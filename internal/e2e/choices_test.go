package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/page"
)

const (
	autoRestartName = `texts("#autoRestart > .head b")`
	visibleForms    = `[...new Set(shown("#create [data-form]").map((e) => e.dataset.form))]`
)

func TestOneLanguageShows(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.want(autoRestartName, []string{"auto_restart"})
	for language, name := range map[string]string{
		"python": "auto_restart", "typescript": "autoRestart", "go": "AutoRestart",
		"csharp": "AutoRestart", "java": "autoRestart", "yaml": "autoRestart",
	} {
		b.chooseLanguage(language)
		b.want(autoRestartName, []string{name})
		b.want(fmt.Sprintf(`shown("[data-lang]:not([data-lang~=%s])").length`, language), 0)
		b.wait(`shown("#create [data-code=signature]").length`)
		b.want(`shown(".forms").length > 0`, language == "python")
	}
}

func TestFormSwitchesAgree(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.want(visibleForms, []string{"class"})
	b.click(`main .forms [value=dict]`)
	b.want(visibleForms, []string{"dict"})
	b.want(`[...new Set(texts(".forms [aria-pressed=true]"))]`, []string{"Dicts"})
	b.click(`.top .forms [value=class]`)
	b.want(visibleForms, []string{"class"})
}

func TestChoicesAreRememberedBeforeFirstPaint(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), volumePage)
	b.emulate("screen", "light")
	b.click(`.top .forms [value=dict]`)
	b.chooseLanguage("go")
	b.click(".scheme")
	// Nothing can be painted before there is a body.
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		new MutationObserver(() => {
			if (document.body) window.atFirst ??= {...document.documentElement.dataset};
		}).observe(document, {childList: true, subtree: true});`})
	b.open(servicePage)
	b.want(`[atFirst.language, atFirst.python, atFirst.scheme]`, []string{"go", "dict", "dark"})
	b.want(`[$(".choices select").value, getComputedStyle(document.body).colorScheme]`, []string{"go", "dark"})
	b.want(autoRestartName, []string{"AutoRestart"})
}

func TestLinksCarryChoices(t *testing.T) {
	t.Parallel()
	s := sampleSite(t)
	sender := visit(t, s, servicePage+"#replicas")
	sender.click(`.top .forms [value=dict]`)
	const link = servicePage + "?lang=python&form=dict#replicas"
	sender.at(link)

	receiver := visit(t, s, "?lang=java")
	receiver.want(`$(".choices select").value`, "java")
	receiver.open(link)
	receiver.want(visibleForms, []string{"dict"})
	receiver.open(recordPage + "?lang=cobol")
	receiver.want(visibleForms, []string{"dict"})
}

func TestAnOldAddressDoesNotUndoALaterChoice(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	b.chooseLanguage("go")
	b.follow(".crumbs a")
	b.chooseLanguage("csharp")
	b.back()
	b.at(servicePage + "?lang=csharp")
	b.want(`[$(".choices select").value, document.documentElement.dataset.language]`, []string{"csharp", "csharp"})

	// As a choice in another tab would.
	b.exec(`localStorage.setItem("docgen-lang", "java")`)
	b.reload()
	b.at(servicePage + "?lang=java")
	b.want(`$(".choices select").value`, "java")
}

func TestExactTypesAreOneRememberedSwitch(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage)
	lacks(t, eval[string](b, `texts("#replicas > .head")[0]`), "Input[")
	b.click("#inputs > .exact-types")
	b.sees("#replicas > .head", "Input[")
	b.open(containerPage)
	b.sees("#image > .head", "Input[")
	b.want(`shown(".exact-types").map((button) => button.ariaChecked)`, []string{"true"})
	b.chooseLanguage("yaml")
	b.want(`shown(".exact-types").length`, 0)
}

func TestBlockedStorageStillSwitches(t *testing.T) {
	t.Parallel()
	b := newTab(t, sampleSite(t).url)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		for (const name of ["localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError"); }});
		}`})
	b.open(servicePage)
	b.chooseLanguage("go")
	b.want(autoRestartName, []string{"AutoRestart"})
	b.follow(".tree [aria-current]")
}

func TestSwitchingDoesNotMoveThePage(t *testing.T) {
	t.Parallel()
	b := visit(t, sampleSite(t), servicePage+"#labels")
	b.wait(`scrollY > 0 && onScreen($("#labels > .head"))`)
	before := eval[int](b, `top("#labels")`)
	for _, language := range []string{"go", "yaml", "java", "python"} {
		b.chooseLanguage(language)
		b.wait(`Math.abs(top("#labels") - %d) <= 2`, before)
	}
	b.click(`.top .forms [value=dict]`)
	b.want(visibleForms, []string{"dict"})
	b.wait(`Math.abs(top("#labels") - %d) <= 2`, before)
}

func TestALanguageThatLacksAResourceSaysSo(t *testing.T) {
	t.Parallel()
	b := visit(t, caseSite(t, "overlay-languages"), "stage/api-docs/puppet/?lang=java")
	b.sees("main", "TypeScript")
	b.want(`shown("#create [data-code]").length`, 0)
	b.wait(`texts(".field > .head > a").length > 0 && texts(".field > .head > a").every(Boolean)`)
}
