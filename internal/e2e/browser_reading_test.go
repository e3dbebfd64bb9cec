package e2e

import "testing"

const potPage = "tea/api-docs/pot/"

// readingSite has written examples, and headings that differ by language.
func readingSite(tb testing.TB) *site { return sharedSite(tb, "/", []string{"browser_reading"}) }

func TestOutlineFollowsTheLanguage(t *testing.T) {
	t.Parallel()
	b := visit(t, readingSite(t), "brewing/")
	b.want(`texts(".outline a")`, []string{"Water", "With pip", "Set cup_count"})
	b.chooseLanguage("go")
	b.want(`texts(".outline a")`, []string{"Water", "With go get", "Set CupCount"})
}

func TestAFoldedExampleOpensForItsAnchor(t *testing.T) {
	t.Parallel()
	b := visit(t, readingSite(t), potPage)
	b.want(`$("details.example").open`, false)
	b.click(`.outline a[href="#for-a-crowd"]`)
	b.sees("details.example pre", "cup_count=40")
	b.open("")
	b.open(potPage + "#for-a-crowd")
	b.sees("details.example pre", "cup_count=40")
}

func TestARegistryAnchorOfALanguageThatTheSiteLacks(t *testing.T) {
	t.Parallel()
	b := visit(t, readingSite(t), potPage+"#cupcount_nodejs")
	b.landsOn("cupCount")
	b.want(`$(".choices select").value`, "python")
}
