package render_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render"
)

func versions(t *testing.T) *render.Config {
	t.Helper()
	tree(t, map[string]string{
		"1.json": `{"name": "tea", "resources": {
			"tea:index:Kettle": {}, "tea:old:Bag": {},
			"tea:index:Cup": {"description": "Holds 10 sips.", "inputProperties": {"size": {"type": "string"}, "rim": {"type": "string"}}}}}`,
		"2.json": `{"name": "tea", "resources": {
			"tea:index:Boiler": {"aliases": [{"type": "tea:index:Kettle"}]},
			"tea:index:Cup": {"description": "Holds 12 sips.", "requiredInputs": ["handle"],
				"inputProperties": {"size": {"type": "string", "deprecationMessage": "One size."}, "handle": {"type": "string"}}}}}`,
		"3.json": `{"name": "tea", "resources": {
			"tea:index:Urn": {"aliases": [{"type": "tea:index:Boiler"}]},
			"tea:index:Cup": {"inputProperties": {"size": {"type": "string", "deprecationMessage": "One size."}, "handle": {"type": "string"}}}}}`,
	})
	return sources("3.json@1.10.0", "1.json@1.2.0", "2.json@1.9.0")
}

func TestVersionsSideBySide(t *testing.T) {
	cfg := versions(t)
	cfg.BaseURL = "https://example.com/"
	s := load(t, cfg)

	cup := s.page("tea/api-docs/cup/", "python").lacks("not the newest").links("1.2.0", "../../../tea@1.2.0/api-docs/cup/")
	cup.field("inputs", "handle").shows("Added in 1.9.0 or earlier (not in 1.2.0)")
	cup.field("inputs", "size").shows("Deprecated in 1.9.0").lacks("Added")
	cup.at(".facts").lacks("Added")

	old := s.page("tea@1.2.0/api-docs/cup/", "python").shows("not the newest").links("Read this page for 1.10.0", "../../../tea/api-docs/cup/")
	old.at("link[rel=canonical][href='https://example.com/tea/api-docs/cup/']")
	s.page("tea@1.2.0/api-docs/old/bag/", "python").shows("does not have this page").links("1.10.0", "/tea/api-docs/?missing=Bag")
	if sitemap := s.file("sitemap.xml"); strings.Contains(sitemap, "@") {
		t.Errorf("the sitemap has old pages:\n%s", sitemap)
	}

	s.page("tea/api-docs/urn/", "python").links("1.2.0", "tea@1.2.0/api-docs/kettle/")
	s.page("tea@1.2.0/api-docs/kettle/", "python").links("Read this page for 1.10.0", "tea/api-docs/urn/")
	for _, name := range []string{"kettle", "boiler"} {
		s.page("tea/api-docs/"+name+"/", "python").at(`meta[http-equiv=refresh][content="0; url=../urn/"]`)
	}

	s.page("tea/changes/", "python").shows("1.9.0 to 1.10.0", "1.2.0 to 1.9.0").at(".versions a[href='../../tea@1.9.0/']")
	step := s.page("tea/changes/1.9.0/", "python").at("main[data-kind=changes]").shows("Breaking", "Deprecated", "Reworded")
	step.links("Cup.rim", "tea@1.2.0/api-docs/cup/#rim").links("Cup.handle", "tea@1.9.0/api-docs/cup/#handle")
	step.at("details del").shows("10")
	step.at("details ins").shows("12")
}

func TestAVersionKeptForHistory(t *testing.T) {
	cfg := versions(t)
	cfg.Sources[1].Pages, cfg.Sources[2].Pages = new(false), new(false)
	s := load(t, cfg)
	if slices.ContainsFunc(s.Paths(), func(path string) bool { return strings.Contains(path, "@") }) {
		t.Errorf("paths: %q", s.Paths())
	}
	s.page("tea/api-docs/cup/", "python").none(".versions").shows("Added in 1.9.0")
	s.page("tea/changes/1.9.0/", "python").shows("Cup.rim")
}

func TestInputTypesOverride(t *testing.T) {
	schema := casePath("python-args-and-dicts")
	s := load(t, &render.Config{Sources: []render.Source{{Schema: schema + "@1.0.0", InputTypes: "classes"}, {Schema: schema + "@2.0.0"}}})
	s.page("apiary@1.0.0/api-docs/yard/hive/", "python").lacks("ArgsDict")
	s.page("apiary/api-docs/yard/hive/", "python").shows("ArgsDict")
	s.page("apiary/changes/2.0.0/", "python").shows("1 change", "dict")
}

func TestASchemaBesideItselfDatesNothing(t *testing.T) {
	schema := testenv.Root("internal/sample/schema.yaml")
	load(t, sources(schema+"@1.0.0", schema+"@1.1.0")).nowhere("Added in", "Deprecated in", "lacks this page")
}

func TestEqualTextLinksWithinItsOwnVersion(t *testing.T) {
	schema := casePath("description-refs")
	s := load(t, sources(schema+"@1.0.0", schema+"@2.0.0"))
	for _, dir := range []string{"loom/", "loom@1.0.0/"} {
		s.page(dir+"api-docs/frame/", "python").field("inputs", "shuttle").at(`p a[href="#threadCount"]`)
	}
}

func TestARedirectAgreesWithTheChangesPage(t *testing.T) {
	tree(t, map[string]string{
		"1.json": `{"name": "tea", "resources": {"tea:index:Kettle": {}, "tea:index:Boiler": {}}}`,
		"2.json": `{"name": "tea", "resources": {
			"tea:index:Boiler": {"aliases": [{"type": "tea:index:Kettle"}]}, "tea:index:Urn": {"aliases": [{"type": "tea:index:Kettle"}]}}}`,
	})
	s := load(t, sources("1.json@1.0.0", "2.json@2.0.0"))
	s.page("tea/changes/2.0.0/", "python").at("main").shows("Urn", "Kettle").lacks("Boiler")
	s.page("tea/api-docs/kettle/", "python").at(`meta[content="0; url=../urn/"]`)
}

func TestVersionsMustDiffer(t *testing.T) {
	versions(t)
	contains(t, loadError(t, sources("1.json", "2.json@2.0.0")), "1.json", "needs a version")
	contains(t, loadError(t, sources("1.json@2.0.0", "2.json@v2.0")), "tell them apart")
}

// A theme with any template of its own runs the templates for every page, so it shows what the default ones mean.
func TestTheDefaultFrameIsWhatItsTemplatesGive(t *testing.T) {
	cfg := versions(t)
	cfg.Title = `Tea & "cups"`
	filled := load(t, cfg)

	cfg.Theme = t.TempDir()
	if err := os.CopyFS(cfg.Theme, fstest.MapFS{"templates/footer.html": {}}); err != nil {
		t.Fatal(err)
	}
	executed := load(t, cfg)
	for _, path := range filled.Paths() {
		if filled.file(path) != executed.file(path) {
			t.Errorf("%s differs:\n%s\n%s", path, filled.file(path), executed.file(path))
		}
	}
}
