package render_test

import (
	"slices"
	"testing"

	"github.com/docgen/docgen/render"
)

const potSchema = `{"name": "tea", "version": "1.0.0", "resources": {"tea:index:Pot": {
	"inputProperties": {"cupCount": {"type": "integer", "description": "See [cups](https://example.com/cups)."}}}}}`

func withContent() *render.Config {
	cfg := sources("tea.json")
	cfg.Content = "content"
	return cfg
}

func TestGuides(t *testing.T) {
	tree(t, map[string]string{
		"tea.json":         potSchema,
		"content/index.md": "Start with [brewing](<How To/Brew Tea.md#install>).",
		"content/How To/Brew Tea.md": "# Brewing\n\n![A pot](<Pot One.png>), {{% ref #/resources/tea:index:Pot/inputProperties/cupCount %}}\n\n" +
			"[home](../index.md), [pot](/tea/api-docs/pot/), [out](https://example.com/out)\n\n## Install\n\n[gone](gone.md)",
		"content/How To/Pot One.png": "png",
		"content/How To/_index.md":   "---\ntitle: Recipes\nweight: 2\n---\nText.",
		"content/Über uns.md":        "Wir.",
		"content/about.md":           "Unweighted.",
		"content/zebra.md":           "---\ntitle: First\nweight: 1\n---\n",
		"content/draft.md":           "---\ndraft: true\n---\n",
		"content/.secret":            "x",
		"content/CNAME":              "docs.example.com",
	})
	s := load(t, withContent())
	s.page("", "python").links("brewing", "how-to/brew-tea/#install").at("#dg-guides").shows("First", "Recipes", "about").lacks("Brewing")
	s.page("uber-uns/", "python").at("h1").shows("Über uns")
	s.page("how-to/", "python").links("Brewing", "brew-tea/")
	brew := s.page("how-to/brew-tea/", "python").links("cup_count", "../../tea/api-docs/pot/#cupCount").links("home", "../../").links("pot", "../../tea/api-docs/pot/")
	brew.at(`img[src="../Pot%20One.png"]`)
	brew.at(".crumbs").shows("Home", "Recipes")
	contains(t, s.file("_data/search.js"), "Brewing")
	contains(t, s.file("_data/nav.js"), "Brewing")
	contains(t, s.file("how-to/brew-tea/index.md"), "# Brewing\n", "(../../tea/api-docs/pot/index.md#cupCount)")
	contains(t, s.Diagnostics().Error(), "Brew Tea.md:9", "gone.md")
	if paths := s.Paths(); !slices.Contains(paths, "CNAME") || slices.Contains(paths, ".secret") || slices.Contains(paths, "draft/index.html") {
		t.Errorf("paths: %q", paths)
	}
}

func TestAProvidersOwnPages(t *testing.T) {
	tree(t, map[string]string{
		"tea.json": potSchema,
		"docs/_index.md": "\ufeff---\r\ntitle: Tea Provider\r\nmeta_desc: Makes tea.\r\nlayout: package\r\n---\r\n" +
			"[Set up]({{< relref \"./installation-configuration\" >}})\r\n\r\n## Install\r\n\r\n{{< chooser language \"typescript,python\" >}}\r\n" +
			"{{% choosable language python %}}\r\nUse pip.\r\n{{% /choosable %}}\r\n{{% choosable language typescript %}}\r\nUse npm.\r\n{{% /choosable %}}\r\n{{< /chooser >}}\r\n",
		"docs/installation-configuration.md": "---\ntitle: Set-up\n---\n[Pot](/registry/packages/tea/api-docs/pot/)\n\n{{< video x >}}\n",
	})
	s := load(t, &render.Config{Sources: []render.Source{{Schema: "tea.json", Docs: "docs"}}})
	s.page("tea/", "python").shows("Tea Provider", "Use pip.").lacks("Use npm.").links("Set up", "installation-configuration/").at(`meta[content="Makes tea."]`)
	s.page("tea/installation-configuration/", "go").links("Pot", "../api-docs/pot/")
	contains(t, s.Diagnostics().Error(), "installation-configuration.md:6", "video")
}

func TestContentCannotDisplaceAPage(t *testing.T) {
	for name, files := range map[string][]string{
		"a generated page":     {"tea/api-docs.md"},
		"a page's file":        {"tea/api-docs/pot/INDEX.HTML"},
		"another guide":        {"a.md", "a/index.md"},
		"a page's folder":      {"a", "a.md"},
		"the site's own files": {"_data/nav.js"},
	} {
		t.Run(name, func(t *testing.T) {
			all := map[string]string{"tea.json": potSchema}
			for _, file := range files {
				all["content/"+file] = "text"
			}
			tree(t, all)
			cfg := withContent()
			cfg.Publish = []string{"**"}
			contains(t, loadError(t, cfg), "would be published at", "rename")
		})
	}
}

func TestAGuideInAnotherEncodingIsRefused(t *testing.T) {
	tree(t, map[string]string{"tea.json": potSchema, "content/a.md": "# A\n\ncaf\xe9"})
	contains(t, loadError(t, withContent()), "a.md:3", "UTF-8")
}

func TestTheOutputIsNotContent(t *testing.T) {
	tree(t, map[string]string{"tea.json": potSchema, "content/out/old.html": "x"})
	cfg := withContent()
	cfg.Output, cfg.Publish = "content/out", []string{"**"}
	if paths := load(t, cfg).Paths(); slices.Contains(paths, "out/old.html") {
		t.Errorf("paths: %q", paths)
	}
}
