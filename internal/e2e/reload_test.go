package e2e

import (
	"strings"
	"testing"
)

// preview opens a page of a running docgen serve.
func (s *server) preview(path string) *tab {
	s.Helper()
	b := newTab(s.TB, s.url)
	// A page that is still loading may ask for an asset that the next save has replaced.
	b.tolerate("/_assets/")
	b.open(path)
	return b
}

func TestSavesReachTheBrowser(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	b := p.serve("--base-url", subpath).preview(berthPage)

	p.edit("new.yaml", "one vessel", "one barge")
	b.sees("main", "A place for one barge.")

	p.write("content/tides/spring.md", "# Spring tides\n")
	b.sees(".tree", "Spring tides")

	p.write("look/templates/footer.html", "<footer>First footer</footer>")
	p.edit("docgen.yaml", "title: Harbor docs", "title: Port docs\ntheme: look")
	b.sees(".brand", "Port docs")

	p.edit("look/templates/footer.html", "First", "Second")
	b.sees("footer", "Second footer")
	p.write("look/css/90-own.css", "footer { color: rgb(1, 2, 3); }")
	b.want(`getComputedStyle($("footer")).color`, "rgb(1, 2, 3)")
}

func TestReloadKeepsTheScrollPosition(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	p.edit("content/mooring.md", "## Knots", strings.Repeat("More rope.\n\n", 200)+"## Knots")
	b := p.serve().preview("mooring/#knots")
	b.wait("scrollY > 1234")
	b.exec("scrollTo(0, 1234)")
	p.edit("content/mooring.md", "bow line", "stern line")
	b.sees("main", "Tie the stern line first.")
	b.at("mooring/#knots")
	b.want("scrollY", 1234)
}

func TestReloadKeepsOpenFields(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.docgen(0, "init")
	b := p.serve().preview(servicePage + "#container.image")
	b.landsOn("container.image")
	b.expand("container.ports")
	b.exec("scrollBy(0, 300)")
	before := eval[int](b, `top("#outputs")`)
	p.edit("sample-schema.yaml", "How many copies", "How many clones")
	b.sees("#replicas", "How many clones")
	b.wait(`shown(".landed").length`)
	b.want(`top("#outputs")`, before)
	b.sees(field("container.ports.number"), "From 1 to 65535.")
}

func TestABrokenEditShowsOverTheLastGoodSite(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	b := p.serve().preview(berthPage)
	for _, c := range []struct{ file, good, bad string }{
		{"new.yaml", "type: number", "type: [number"},
		{"docgen.yaml", "title:", "titel:"},
	} {
		p.edit(c.file, c.good, c.bad)
		b.sees("#docgen-error", c.file)
		b.wait(`onScreen($("#docgen-error"))`)
		b.sees("main", "A place for one vessel.")
		p.edit(c.file, c.bad, c.good)
		b.wait(`document.readyState === "complete" && !$("#docgen-error")`)
	}
}

func TestAPagesProblemsShowUntilTheyAreMended(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	const sound = "Tie the bow line first."
	b := p.serve().preview("mooring/")
	for _, c := range []struct{ mistake, message string }{
		{"Read [this](anchoring.md).", "anchoring.md"},
		{"![A knot](knot.png)", "knot.png"},
		{"See {{% ref #/resources/harbor:dock:Breth %}}.", "Breth"},
		{"{{% notes %}}\nNever closed.", "notes"},
		{"See [the depth](/harbor/api-docs/dock/berth/#dpeth).", "dpeth"},
		{"```python\nimport pulumi_harbor as harbor\nharbor.dock.Breth('a')\n```", "Breth"},
	} {
		p.edit("content/mooring.md", sound, c.mistake)
		b.sees("#docgen-problems", c.message)
		b.sees("#docgen-problems", "mooring.md:")
		b.open(berthPage)
		b.wait(`document.readyState === "complete" && !$("#docgen-problems")`)
		b.open("mooring/")
		b.wait(`onScreen($("#docgen-problems"))`)
		p.edit("content/mooring.md", c.mistake, sound)
		b.sees("main", sound)
		b.wait(`document.readyState === "complete" && !$("#docgen-problems")`)
	}
}

func TestAnErrorAboutAMissingFileClearsWhenItAppears(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	b := p.serve().preview("mooring/")
	for _, c := range []struct{ setting, file, text string }{
		{"logo: art/logo.svg", "art/logo.svg", `<svg xmlns="http://www.w3.org/2000/svg"/>`},
		{"css: [extra.css]", "extra.css", "p { margin: 0; }"},
		{"theme: look", "look/templates/footer.html", "<footer></footer>"},
	} {
		key, _, _ := strings.Cut(c.setting, ":")
		p.edit("docgen.yaml", "title:", c.setting+"\ntitle:")
		b.sees("#docgen-error", key)
		p.write(c.file, c.text)
		b.wait(`document.readyState === "complete" && !$("#docgen-error")`)
	}
}

func TestANewBaseURLTakesTheOpenPageAlong(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	b := p.serve().preview("mooring/?lang=go#knots")
	b.tolerate("favicon.svg") // A browser asks for it late, when the site may have moved.
	p.edit("docgen.yaml", "title:", "baseURL: /port/\ntitle:")
	b.at("port/mooring/?lang=go#knots")
	p.edit("docgen.yaml", "baseURL: /port/\n", "")
	b.at("mooring/?lang=go#knots")
	b.sees("main", "Tie the bow line first.")
}
