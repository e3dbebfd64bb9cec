package render_test

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/config"
)

func TestTheSampleSiteHasNoWarnings(t *testing.T) {
	cfg, err := config.Load(testenv.Root("docgen.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	s := load(t, cfg)
	if warnings := s.Diagnostics(); len(warnings) > 0 {
		t.Error(warnings)
	}
	s.page("nimbus/api-docs/compute/service/", "python").at("main").
		shows("See also", "Token", "Example Usage", "Constructor", "Inputs", "Outputs", "Methods", "Import", "Look up", "State inputs (3)")
	s.page("nimbus/api-docs/dns/joinname/", "typescript").shows("joinName(host: string, zone: string", "Returns string")
	s.page("nimbus/api-docs/storage/getvolume/", "go").at("#using").shows("LookupVolume(", "LookupVolumeOutput(")
	contains(t, s.file("nimbus/api-docs/compute/service/index.md"), "### `container`", "see [Container](../../../types/compute/container/index.md)", "```python")
	contains(t, s.file("llms.txt"), "# Nimbus\n\n> ", "(nimbus/api-docs/compute/index.md)")
	if _, err := s.Append(nil, "nimbus/nothing/index.html"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an unknown path gives %v", err)
	}
}

func TestAListingSaysSomethingOfEveryMember(t *testing.T) {
	tree(t, map[string]string{"tea.json": `{"name": "tea",
		"resources": {"tea:index:Pot": {"description": "## Import\n\nBy name.", "requiredInputs": ["spoutAngle"],
			"inputProperties": {"lid": {"type": "string"}, "spoutAngle": {"type": "number"}}}},
		"types": {"tea:index:Size": {"type": "integer", "enum": [{"value": 1}, {"value": 2}]}}}`})
	s := load(t, sources("tea.json"))
	s.page("tea/api-docs/", "python").shows("Takes spout angle, lid.", "One of 1, 2.")
	s.page("tea/api-docs/pot/", "python").at("#inputs").shows("spout_angle", "lid")
}

func TestLinksWithinAPage(t *testing.T) {
	tree(t, map[string]string{"tea.json": `{"name": "tea", "resources": {
		"tea:index:Pot": {"description": "See [lid](#lid), [inputs](#inputs) and [methods](#methods).\n\n## Care\n\nRinse.",
			"inputProperties": {"lid": {"type": "string", "description": "See [care](#care)."}}},
		"tea:index:Urn": {"inputProperties": {"lid": {"type": "string", "description": "See [care](#care)."}}}}}`})
	s := load(t, sources("tea.json"))
	s.page("tea/api-docs/pot/", "go").links("lid", "#lid").links("inputs", "#inputs").links("care", "#care").none(`a[href="#methods"]`)
	if warnings := s.Diagnostics(); len(warnings) != 2 {
		t.Errorf("want warnings for Pot's #methods and Urn's #care, got:\n%v", warnings)
	}
}

func TestSettings(t *testing.T) {
	tree(t, map[string]string{
		"tea.json": potSchema, "logo.SVG": "<svg/>", "more.css": "p{}",
		"theme/templates/footer.html": "<footer>{{.Site.Title}} {{.Token}}</footer>",
		"theme/css/90-mine.css":       ".mine{}", "theme/static/font.woff2": "font", "theme/notes.txt": "not published",
	})
	cfg := sources("tea.json")
	cfg.Title, cfg.BaseURL, cfg.Languages, cfg.Markdown = "<Tea>", "https://example.com/docs", []string{"go", "yaml"}, new(false)
	cfg.Theme, cfg.Logo, cfg.Accent, cfg.CSS = "theme", "logo.SVG", "#aa0000", []string{"more.css"}
	cfg.Links = []render.HeaderLink{{Text: "Blog", URL: "https://example.com/blog"}, {Text: "Pot", URL: "tea/api-docs/pot/"}}
	s := load(t, cfg)

	pot := s.page("tea/api-docs/pot/", "go").links("Blog", "https://example.com/blog").none(".twin")
	pot.at("html[data-language=go] link[rel=canonical][href='https://example.com/docs/tea/api-docs/pot/']")
	pot.at("footer").shows("<Tea> tea:index:Pot")
	pot.at(".brand img[src$='.svg']")
	contains(t, s.file(strings.TrimPrefix(pot.at("link[rel=stylesheet]").AttrOr("href", ""), "../../../")), ".mine{}", "--accent: #aa0000")
	contains(t, s.file("sitemap.xml"), "<loc>https://example.com/docs/tea/api-docs/pot/</loc>")
	contains(t, s.file("404.html"), `href="/docs/_assets/`)
	contains(t, s.file("_headers"), "/docs/_assets/*\n  Cache-Control")
	contains(t, s.file("font.woff2"), "font")
	s.nowhere("cup_count", "not published")
	if slices.ContainsFunc(s.Paths(), func(path string) bool { return strings.HasSuffix(path, ".md") || path == "llms.txt" }) {
		t.Errorf("markdown: false leaves %q", s.Paths())
	}
}

func TestABrokenTemplateIsNamed(t *testing.T) {
	tree(t, map[string]string{"tea.json": potSchema, "theme/templates/footer.html": "\n{{if}}"})
	cfg := sources("tea.json")
	cfg.Theme = "theme"
	contains(t, loadError(t, cfg), "footer.html:2")
}

func TestMisplacedThemeFilesAreNamed(t *testing.T) {
	tree(t, map[string]string{"tea.json": potSchema, "theme/static/index.html": "", "theme/template/footer.html": ""})
	cfg := sources("tea.json")
	cfg.Theme = "theme"
	contains(t, loadError(t, cfg), "index.html: it would be published at", `did you mean "templates"?`)
}

func TestSectionIDsAreReserved(t *testing.T) {
	s := load(t, sources(testenv.Root("internal/sample/schema.yaml")))
	for _, path := range s.Paths() {
		if dir, isPage := strings.CutSuffix(path, "index.html"); isPage {
			for _, section := range s.page(dir, "python").Find("main > section[id]").EachIter() {
				if id := section.AttrOr("id", ""); !model.IsReservedID(id) {
					t.Errorf("a field could take the id %q of %s", id, path)
				}
			}
		}
	}
}

func TestFaultsThatLeaveSomethingToDocument(t *testing.T) {
	tree(t, map[string]string{"tea.json": potSchema, "a.json": `{"name": "a",
		"parameterization": {"baseProvider": {"name": "base", "version": "1.0.0"}, "parameter": "` +
		base64.StdEncoding.EncodeToString([]byte(`{"remote": {"url": "example.com/x/a", "version": "2.0.0"}}`)) + `"},
		"functions": {"a:index:f": {"multiArgumentInputs": ["zz", "y"], "inputs": {"properties": {
			"x": {"type": "string"}, "y": {"$ref": "/tea/v1.0.0/schema.json#/types/tea:index:Nope"}}}}}}`})
	s := load(t, sources("a.json", "tea.json"))
	contains(t, s.Diagnostics().Error(), "a:index:f/multiArgumentInputs", `properties/y: tea 1.0.0 has no type "tea:index:Nope"`)
	s.page("a/", "go").shows("pulumi package add base example.com/x/a 2.0.0")
}

func TestNamesStayTextAndPathsStaySafe(t *testing.T) {
	names := []string{
		`<img src=x onerror=alert(1)>`, `"><script>alert(1)</script>`, "../../../etc", "CON", "nul.txt", "a\x01b\x00c", "index.html", ".", "..", " ", "trailing.",
		strings.Repeat("Long", 200), strings.Repeat("a/", 300), "é", "e\u0301", `back\slash`, "Same", "SAME", "same", "create", "dg-main", "a.b", "a-b", "```", "{{.}}",
	}
	for _, name := range names {
		properties, resources := map[string]any{}, map[string]any{}
		for _, other := range names {
			properties[other] = map[string]any{"type": "string", "default": other, "defaultInfo": map[string]any{"environment": []string{other}}}
			resources[name+":"+other+":"+other] = map[string]any{}
		}
		resources[name+":index:All"] = map[string]any{"inputProperties": properties, "properties": properties}
		schema, _ := json.Marshal(map[string]any{
			"name": name, "displayName": name, "version": name, "homepage": "https://example.com/" + name, "publisher": name, "resources": resources,
			"config": map[string]any{"variables": properties},
			"types":  map[string]any{name + ":index:" + name: map[string]any{"type": "string", "enum": []any{map[string]any{"value": name}}}},
		})
		tree(t, map[string]string{"odd.json": string(schema)})
		s := load(t, sources("odd.json"))
		s.nowhere("a../") // what \x01 would become if it passed for the start of an address
		pages := 0
		for _, path := range s.Paths() {
			if !safePath.MatchString(path) || device.MatchString(path) {
				t.Errorf("unsafe path %q", path)
			}
			if dir, isPage := strings.CutSuffix(path, "index.html"); isPage {
				pages += s.page(dir, "python").none("body script, img").Find("main[data-kind=resource]").Length()
			}
		}
		if pages != len(resources)+1 {
			t.Errorf("%d pages for %d resources and the provider", pages, len(resources))
		}
	}
}

var (
	safePath = regexp.MustCompile(`^(\.nojekyll|([a-z0-9_-]([a-z0-9_.-]{0,200}[a-z0-9_-])?(/|$))+)$`)
	device   = regexp.MustCompile(`(^|/)(con|nul)(\.|/)`)
)
