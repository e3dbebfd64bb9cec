package render_test

import (
	"strings"
	"testing"
)

func TestCaseResourceNamedIndex(t *testing.T) {
	s := loadCase(t, "resource-named-index")
	s.page("library/api-docs/catalog/", "python").links("Index", "index/").links("Drawer", "drawer/")
	s.page("library/api-docs/catalog/index/", "python").shows("A card index of titles.")
	s.page("library/api-docs/search/", "python").shows("A standing enquiry.")
	s.page("library/api-docs/assets/lamp/", "python").shows("A reading lamp.")
	s.file(".nojekyll")
}

func TestCaseCaseCollision(t *testing.T) {
	s := loadCase(t, "case-collision")
	for dir, text := range map[string]string{
		"res-dock/": "A place to tie up.", "dock/crane/": "Lifts cargo.", "dock/": "Module",
		"gettide/": "Tide as a resource.", "fn-gettide/": "Tide as a function.",
	} {
		s.page("harbor/api-docs/"+dir, "python").at("main").shows(text)
	}
}

func TestCaseAngleBrackets(t *testing.T) {
	loadCase(t, "angle-brackets").page("post/api-docs/mailbox/", "python").at("main").
		shows("<town>/<street>/<number>", "List<Parcel>", "weight < 5 && size > 2", "<textarea>", "<title>", "Words after the tags.",
			"parcel_*_id and box_*_id", "Words after the script.", "Still here.").
		lacks("&lt;", "&amp;").none("script, textarea, title")
}

func TestCaseExamplesAndProse(t *testing.T) {
	s := loadCase(t, "examples-and-prose")
	for _, language := range languages {
		s.page("garden/api-docs/bed/", language).at("main").
			shows("Dig before the frost.", "Water it afterwards.", "Soil depth.", "Gravel goes in first.", "Beds are imported by plot number.",
				"pulumi import garden:index:Bed north plot-7").at("#drainage, #import")
	}
	s.page("garden/api-docs/bed/", "python").shows("py_small", "py_wet", "py_slope").lacks("tsSmall", "tsSlope").none(".missing")
	s.page("garden/api-docs/bed/", "typescript").shows("tsSmall", "py_wet", "tsSlope").lacks("py_small").at(".missing").shows("TypeScript", "Python")
	s.nowhere("{{%", "PulumiCodeChooser", "Coming soon")
}

func TestCaseDescriptionRefs(t *testing.T) {
	s := loadCase(t, "description-refs")
	python := s.page("loom/api-docs/frame/", "python").lacks("`").links("Bobbin", "../bobbin/")
	for _, name := range []string{"shuttle", "reed"} {
		python.field("inputs", name).shows("thread_count").lacks("threadCount")
		s.page("loom/api-docs/frame/", "typescript").field("inputs", name).shows("threadCount").lacks("thread_count")
	}
	python.field("inputs", "shuttle").links("thread_count", "#threadCount")
	python.at(`meta[name=description][content="Fed by a Bobbin."]`)
	s.nowhere("{{% ref", "pulumi-lang-", "#/resources/")
}

func TestCaseDescriptionLinks(t *testing.T) {
	s := loadCase(t, "description-links")
	s.page("atlas/api-docs/chart/", "python").shows("the sheet guide", "the scale notes", "the legend", "the lost section", "this trick").
		links("the legend", "#legend").links("the scale notes", "https://www.pulumi.com/docs/maps/scale").
		none(`a[href^="javascript"]`).at("h2#legend")
	contains(t, s.Diagnostics().Error(), "#/resources/atlas:index:Chart", "sheet_guide.html", "#nowhere", "javascript:")
}

func TestCaseDeprecations(t *testing.T) {
	s := loadCase(t, "deprecations")
	lantern := s.page("lamp/api-docs/oil/lantern/", "python")
	lantern.at("main > [data-note=deprecated]").shows("Use lamp:electric:Bulb instead.").links("lamp:electric:Bulb", "electric/bulb/")
	lantern.at("[data-code=example]").lacks("wick")
	if text := lantern.field("inputs", "wick").text(); strings.Count(text, "Wicks are no longer trimmed.") != 1 {
		t.Errorf("wick reads %q", text)
	}
	s.page("lamp/api-docs/oil/", "python").at("#resources dt").shows("Lantern", "deprecated")
	s.page("lamp/types/oil/glass/", "python").at("[data-note=deprecated]").shows("Soot is not measured.")
	s.page("lamp/api-docs/oil/getprice/", "python").at("[data-note=deprecated]").shows("Oil prices are not tracked.")
	s.page("lamp/api-docs/electric/bulb/", "python").lacks("eprecated")
	s.page("lamp/api-docs/electric/", "python").lacks("eprecated")
}

func TestCaseInvalidSchema(t *testing.T) {
	contains(t, loadError(t, sources(casePath("invalid-schema"))), "invalid-schema.json",
		"tangle:index:Knot/inputProperties/loop/default", `"tangle:index:Missing"`, "Knot/requiredInputs/0", `"ghost"`)
}
