package e2e

import "testing"

func TestAThemeFromTheFirstReleaseStillWorks(t *testing.T) {
	t.Parallel()
	s := sharedSite(t, "/", []string{"harbor", "browser_first_theme"}, "--strict")
	b := visit(t, s, berthPage+"#depth")
	b.sees("footer", "Harbor docs, with a script")
	b.want(`texts(".tree [aria-current]")`, []string{"Berth"})
	b.chooseLanguage("go")
	b.want(`texts("#depth > .head b")`, []string{"Depth"})
	b.switchVersion("2")
	b.at("harbor@1.0.0/api-docs/dock/berth/?lang=go#depth")
	b.resize(320, 700)
	b.want(headerFaults, []string{})
	b.search("buoy")
	b.sees("[role=option]", "Buoy")
}
