package render_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render"
)

const kettleSchema = `{"name": "kettle", "version": "1.2.0", "description": "Boils water.", "repository": "https://github.com/acme/kettle",
	"logoUrl": "https://example.com/kettle.png", "resources": {"kettle:index:Spout": {"description": "Pours <hot> \"water\"."}},
	"functions": {"kettle:index:getLevel": {}}}`

func TestTabTitlesAndLinkPreviews(t *testing.T) {
	tree(t, map[string]string{"kettle.json": kettleSchema, "logo.png": "light", "dark.png": "dark"})
	cfg := sources("./kettle.json")
	cfg.Title, cfg.BaseURL, cfg.Logo, cfg.LogoDark = "Acme docs", "https://example.com/docs/", "logo.png", "dark.png"
	s := load(t, cfg)

	spout := s.page("kettle/api-docs/spout/", "go")
	spout.at("title").shows("Spout resource · kettle · Acme docs")
	s.page("kettle/", "go").at("title").shows("kettle · Acme docs")
	for property, want := range map[string]string{
		"title": "Spout resource · kettle", "site_name": "Acme docs", "description": `Pours <hot> "water".`,
		"url": "https://example.com/docs/kettle/api-docs/spout/", "image": "https://example.com/docs/_assets/logo.",
	} {
		contains(t, spout.at(`meta[property="og:`+property+`"]`).AttrOr("content", ""), want)
	}
	contains(t, s.file(strings.TrimLeft(spout.at(".brand img.dark").AttrOr("src", ""), "./")), "dark")
}

func TestHeaderLinksReadAsInGuides(t *testing.T) {
	tree(t, map[string]string{"kettle.json": kettleSchema, "content/setup.md": "## Fill it"})
	cfg := sources("./kettle.json")
	cfg.Content, cfg.BaseURL = "content", "/docs/"
	cfg.Links = []render.HeaderLink{
		{Text: "Rooted", URL: "/setup/#fill-it"}, {Text: "Based", URL: "/docs/setup/"}, {Text: "Relative", URL: "setup/"}, {Text: "Blog", URL: "//example.com/kettle/"},
	}
	load(t, cfg).page("kettle/", "go").at(".top").
		links("Rooted", "../setup/#fill-it").links("Based", "../setup/").links("Relative", "../setup/").at(`a[href="//example.com/kettle/"]`)
}

func TestEditLinks(t *testing.T) {
	tree(t, map[string]string{"site/kettle.json": kettleSchema, "site/docs/how to.md": "Fill it."})
	cfg := &render.Config{File: "site/docgen.yaml", Sources: []render.Source{{Schema: "./site/kettle.json", Docs: "site/docs"}}}
	guide := func() view { return load(t, cfg).page("kettle/how-to/", "go") }
	git := func(args ...string) {
		if out, err := exec.Command(testenv.Tool(t, "git"), args...).CombinedOutput(); err != nil {
			t.Fatalf("git %q: %v\n%s", args, err, out)
		}
	}

	git("init", "-q")
	git("remote", "add", "origin", "git@github.com:acme/private.git")
	load(t, cfg).nowhere("acme/private", "Edit this page")

	git("remote", "set-url", "origin", "https://ci:HUNTER2@github.com/acme/kettle.git")
	guide().links("Edit this page", "https://github.com/acme/kettle/blob/HEAD/site/docs/how%20to.md")
	git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk")
	guide().links("Edit this page", "https://github.com/acme/kettle/edit/trunk/site/docs/how%20to.md")

	cfg.EditURL = "https://git.example.com/edit/main/site/"
	guide().links("Edit this page", "https://git.example.com/edit/main/site/docs/how%20to.md")
	load(t, cfg).page("kettle/api-docs/spout/", "go").lacks("Edit this page")
}

func TestTheHomePageOfOnePackageIsItsOverview(t *testing.T) {
	tree(t, map[string]string{
		"kettle.json": kettleSchema, "docs/_index.md": "Written by the author. See [descaling](descaling.md).", "docs/descaling.md": "Vinegar.",
		"docs/installation-configuration.md": "---\ntitle: Set up\n---\nPlug it in.", "content/about.md": "Us.",
	})
	s := load(t, &render.Config{Content: "content", Sources: []render.Source{{Schema: "./kettle.json", Docs: "docs"}}})
	s.page("", "go").at("main").shows("Written by the author", "Spout").
		links("descaling", "kettle/descaling/").links("Set up", "kettle/installation-configuration/").links("about", "about/")
	contains(t, s.file("_data/nav.js"), `[{"text":"Set up"`)
}

func TestPinnedAddressesFollowTheSitesOwnRedirects(t *testing.T) {
	tree(t, map[string]string{"kettle.json": kettleSchema, "content/_redirects": "/old /new"})
	cfg := sources("./kettle.json")
	cfg.Content, cfg.BaseURL = "content", "/docs/"
	contains(t, load(t, cfg).file("_redirects"), "/old /new\n/docs/kettle@1.2.0/* /docs/kettle/:splat 302\n")
}

func TestATemplateErrorNamesItsOwnPlace(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"footer.html", "\n{{if}}", "footer.html:2: missing value"},
		{"footer.html", "\n\n{{.Nope}}", "footer.html:3: at <.Nope>"},
		{"sidebar.html", "\n{{.Site.Nope}}", "sidebar.html:2: at <.Site.Nope>"},
		{"footer.html", "\n{{template \"gone.html\"}}", "footer.html:2: no such template"},
		{"footer.html", "<p>\n<a href=\"x>", "footer.html:2: the template ends inside"},
	} {
		tree(t, map[string]string{"kettle.json": kettleSchema, "theme/templates/" + c.name: c.text})
		cfg := sources("./kettle.json")
		cfg.Theme = "theme"
		s, err := new(render.Loader).Load(t.Context(), cfg)
		if err == nil {
			_, err = s.Append(nil, "index.html")
		}
		if err == nil {
			t.Fatalf("%q gives no error", c.text)
		}
		contains(t, err.Error(), filepath.Join("theme", "templates", c.want))
		if strings.Contains(err.Error(), "page.html") {
			t.Errorf("the error blames a default template: %v", err)
		}
	}
}

func TestABrokenShortcodeNamesItsPlace(t *testing.T) {
	tree(t, map[string]string{"kettle.json": kettleSchema, "theme/shortcodes/tip.md": "\n{{if}}"})
	cfg := sources("./kettle.json")
	cfg.Theme = "theme"
	contains(t, loadError(t, cfg), filepath.Join("theme", "shortcodes", "tip.md:2: missing value"))
}

func TestThemeFilesInTheWrongPlace(t *testing.T) {
	files := map[string]string{"kettle.json": kettleSchema}
	hints := map[string]string{
		"footer.html":          filepath.Join("theme", "templates", "footer.html"),
		"favicon.svg":          filepath.Join("theme", "static", "favicon.svg"),
		"partials/header.html": filepath.Join("theme", "templates", "header.html"),
		"templates/mine.css":   filepath.Join("theme", "css"),
		"templates/foter.html": `did you mean "footer.html"?`,
		"shortcodes/tip.html":  "NAME.md",
	}
	for _, name := range []string{"README.md", "src/mine.scss", "css/90-mine.css"} {
		files["theme/"+name] = ""
	}
	for name := range hints {
		files["theme/"+name] = ""
	}
	tree(t, files)
	cfg := sources("./kettle.json")
	cfg.Theme = "theme"
	problems := load(t, cfg).Diagnostics()
	if len(problems) != len(hints) {
		t.Fatalf("got these warnings, want %d:\n%v", len(hints), problems)
	}
	for _, problem := range problems {
		hint, ok := hints[strings.TrimPrefix(filepath.ToSlash(problem.Place.File), "theme/")]
		if !ok || !strings.Contains(problem.Hint, hint) {
			t.Errorf("got %v, want the hint %q", problem, hint)
		}
	}
}

func TestNoLinkBringsInAThemeFileFromOutside(t *testing.T) {
	for _, link := range []string{"logo.svg", "extra.css", "theme/static/key.txt", "theme/templates"} {
		outside := t.TempDir()
		if err := os.WriteFile(filepath.Join(outside, "key"), []byte("PRIVATE"), 0o666); err != nil {
			t.Fatal(err)
		}
		tree(t, map[string]string{"kettle.json": kettleSchema, "logo.svg": "", "extra.css": "", "theme/static/key.txt": "", "theme/templates": ""})
		target := filepath.Join(outside, "key")
		if link == "theme/templates" {
			target = outside
		}
		if err := errors.Join(os.Remove(link), os.Symlink(target, link)); err != nil {
			t.Fatal(err)
		}
		cfg := sources("./kettle.json")
		cfg.Logo, cfg.CSS, cfg.Theme = "logo.svg", []string{"extra.css"}, "theme"
		contains(t, loadError(t, cfg), filepath.Base(link), "out of the project")
	}
}

func TestAStyleSheetReachesTheFilesBesideIt(t *testing.T) {
	tree(t, map[string]string{
		"site/kettle.json":     kettleSchema,
		"site/brand/extra.css": `@import "more.css"; a { background: url(../img/a%20b.svg#top), url('../font.woff2'), url("data:,x") }`,
		"site/brand/more.css":  `b { background: url( dot.png ) }`,
		"site/brand/dot.png":   "the dot", "site/img/a b.svg": "the drawing", "site/brand/unused.png": "PRIVATE",
		"site/theme/static/font.woff2": "", "site/theme/css/90-mine.css": "i { background: url(own.png) }", "site/theme/css/own.png": "the theme's",
	})
	cfg := sources("./site/kettle.json")
	cfg.File, cfg.CSS, cfg.Theme = "site/docgen.yaml", []string{"site/brand/extra.css"}, "site/theme"
	s := load(t, cfg) // It follows every link.
	var assets string
	for _, path := range s.Paths() {
		if strings.HasPrefix(path, "_assets/") {
			assets += s.file(path)
		}
	}
	contains(t, assets, "the dot", "the drawing", "the theme's", `.svg#top")`, `url('../font.woff2')`, `url("data:,x")`)
	s.nowhere("PRIVATE")
	if problems := s.Diagnostics(); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestAStyleSheetCannotReachOutOfTheSite(t *testing.T) {
	tree(t, map[string]string{"site/kettle.json": kettleSchema, "site/extra.css": `@import "extra.css"; a { background: url(../key.svg) }`, "key.svg": "PRIVATE"})
	cfg := sources("./site/kettle.json")
	cfg.File, cfg.CSS = "site/docgen.yaml", []string{"site/extra.css"}
	s, err := new(render.Loader).Load(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	site{s, t}.nowhere("PRIVATE")
}

func TestTheHomePageOfSeveralPackagesIsACatalogue(t *testing.T) {
	tree(t, map[string]string{
		"kettle.json": kettleSchema, "anvil.json": `{"name": "anvil"}`, "zinc.json": `{"name": "zinc", "logoUrl": "javascript:alert(1)"}`,
	})
	s := load(t, &render.Config{Sources: []render.Source{
		{Schema: "./anvil.json"}, {Schema: "./zinc.json", Group: "Metals"}, {Schema: "./kettle.json", Group: "Kitchen"},
	}})
	home := s.page("", "go").at("main").shows("Metals", "zinc", "Kitchen", "kettle 1.2.0 Boils water. 1 resource, 1 function", "Other packages", "anvil")
	if logos := home.Find("img"); logos.Length() != 1 || logos.AttrOr("src", "") != "https://example.com/kettle.png" {
		t.Errorf("the catalogue has %d logos, want only the kettle's", logos.Length())
	}
	s.page("kettle/", "go").at(".title img[src='https://example.com/kettle.png']")
	contains(t, s.file("index.md"), "[kettle 1.2.0](kettle/index.md): Boils water. (1 resource, 1 function)")
}
