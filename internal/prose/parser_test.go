package prose

import (
	"runtime"
	"strings"
	"sync"
	"testing"
	"text/template"

	"github.com/alecthomas/chroma/v2"
	"github.com/google/go-cmp/cmp"
)

func TestSummary(t *testing.T) {
	r := newParser(nil, testSite{})
	for text, want := range map[string]string{
		"":                                       "",
		"Provides a bed\nfor roses. It is deep.": "Provides a bed for roses.",
		"Required. Name of the bed. More.":       "Required. Name of the bed.",
		"Holds a plant, e.g. a rose (or two. Or so). More.":        "Holds a plant, e.g. a rose (or two. Or so).",
		"Runs the command `cd . && ls` twice. More.":               "Runs the command cd . && ls twice.",
		"Name of the bed More info: https://example.com/x":         "Name of the bed",
		"The bed can be one of:\n\n- a\n- b":                       "The bed can be one of…",
		"# Bed\n\n> **Note:** Slow.\n\nA [bed](/docs/b).":          "A bed.",
		"_Looking for pots?_\n\nSee also: [x](/blog/x)":            "Looking for pots?",
		"**NOTE:** This is write-only.\nThe secret key.":           "The secret key.",
		"<p>A <i>sheet</i> of\n     paper.</p>":                    "A sheet of paper.",
		"## Example Usage\n\n```go\nx\n```\n\n## Import\n\nBy id.": "",
		"## Example Usage\n\nPlants a rose.\n\n```go\nx\n```":      "Plants a rose.",
		strings.Repeat("word ", 100):                               strings.Repeat("word ", 39) + "word…",
		strings.Repeat("é", 300):                                   strings.Repeat("é", 99) + "…",
	} {
		if got := r.Summary(text).Text; got != want {
			t.Errorf("Summary(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestHeadingsListTheOutline(t *testing.T) {
	got := newParser(nil, testSite{}).Description("# Inputs\n\n#### The `x` key\n", testPage).Body.Headings
	if diff := cmp.Diff([]Heading{{2, "inputs-1", "Inputs"}, {3, "the-x-key", "The x key"}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestMarkdownShiftsHeadings(t *testing.T) {
	if got := newParser(nil, testSite{}).Field("## A\n\n### B\n\n#### C", Page{}).Body.Markdown("go", 4); got != "##### A\n\n###### B\n\n###### C" {
		t.Error(got)
	}
}

func TestInputCannotSpellRoot(t *testing.T) {
	doc := newParser(nil, testSite{}).Field("a\x01b&#1;c\r\n<abbr title='&#1;d'>e</abbr> \x020\x03", Page{})
	if want := "<p>abc\n<abbr title=\"d\">e</abbr> 0</p>\n"; htmlOf(doc.Body) != want {
		t.Errorf("got %q, want %q", htmlOf(doc.Body), want)
	}
}

func TestEqualTextsShareOneDoc(t *testing.T) {
	r, docs := newParser(nil, testSite{}), make([]*Document, 8)
	var group sync.WaitGroup
	for i := range docs {
		group.Go(func() { docs[i] = r.Field("A <a href='/docs/x'>*field*</a>.", Page{}) })
	}
	group.Wait()
	for _, doc := range docs {
		if doc != docs[0] {
			t.Fatal("two results for one text")
		}
	}
}

func TestClass(t *testing.T) {
	for token, want := range map[chroma.TokenType]string{
		chroma.KeywordConstant: "k", chroma.KeywordType: "t", chroma.NameClass: "t", chroma.LiteralStringDouble: "s",
		chroma.LiteralNumberFloat: "n", chroma.CommentSingle: "c", chroma.NameFunction: "f", chroma.Name: "", chroma.Punctuation: "",
	} {
		if got := Class(token); got != want {
			t.Errorf("Class(%v) = %q, want %q", token, got, want)
		}
	}
}

func TestMarkupPastTheLimitsReadsAsTyped(t *testing.T) {
	for name, c := range map[string]struct{ text, typed string }{
		"quotes":     {strings.Repeat(">", 5000) + " x", ">>>"},
		"lists":      {strings.Repeat("- ", 5000) + "x", "- - x"},
		"tags":       {strings.Repeat("<ul><li>", 5000) + "x</ul>", "x"},
		"emphasis":   {strings.Repeat("*a* ", 5000), "*a*"},
		"links":      {strings.Repeat("[a](/docs/b) ", 5000), "[a](/docs/b)"},
		"shortcodes": {strings.Repeat("{{% notes %}}", 5000) + "x", "x"},
		"urls":       {strings.Repeat("http://a.b/(", 5000), "("},
		"table":      {strings.Repeat("|a", 500) + "\n" + strings.Repeat("|-", 500) + strings.Repeat("\nx", 500), "|-|-"},
	} {
		markup := htmlOf(newParser(nil, testSite{}).Field(c.text, Page{}).Body)
		if shown, err := inspect(markup); err != nil || !strings.Contains(shown, c.typed) || len(markup) > 10*len(c.text) {
			t.Errorf("%s: %d bytes of HTML, error %v, in %.80q", name, len(markup), err, shown)
		}
	}
}

func TestFieldIsPrintedAfterItsTreeIsCollected(t *testing.T) {
	body := newParser(nil, testSite{}).Field("Sets {{% ref #/resources/lamp:electric:Bulb/inputProperties/threadCount %}}.", Page{}).Body
	for language, name := range map[string]string{"python": "thread_count", "go": "threadCount"} {
		runtime.GC()
		if got, want := body.Markdown(language, 3), "Sets [`"+name+"`]("+bulb+"#threadcount)."; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFieldWithALinkOfItsPageIsNotShared(t *testing.T) {
	p := newParser(nil, testSite{})
	const text = "See [inputs](#inputs)."
	if doc := p.Field(text, Page{}); len(doc.Problems) != 1 || len(doc.Links) != 0 {
		t.Errorf("on a page without the id: %+v", doc)
	}
	if doc := p.Field(text, testPage); len(doc.Problems) != 0 || len(doc.Links) != 1 {
		t.Errorf("on a page with the id: %+v", doc)
	}
}

func TestBareFieldPrintsAsAnyOther(t *testing.T) {
	p := newParser(nil, testSite{})
	const text = "Must be > 0, \"or\" x]. "
	bare, parsed := p.Field(text, Page{}).Body, p.Description(text, Page{}).Body
	if bare.bare == "" || htmlOf(bare) != htmlOf(parsed) || markdownOf("go", bare) != markdownOf("go", parsed) {
		t.Errorf("%q differs from %q", htmlOf(bare), htmlOf(parsed))
	}
}

func TestCodeKnowsItsPlace(t *testing.T) {
	source := testSource("Text.\n\n{{% choosable language go %}}\n```golang a\n\nx\n```\n{{% /choosable %}}\n\n" +
		"{{< include \"../examples/main.py\" >}}\n\n    y\n")
	source.Line = 11
	want := []Code{
		{Language: "go", Info: "golang a", Text: "x", Line: 16},
		{Language: "python", Info: "python", Text: "import lamp\n```\n{{< price >}}", Line: 2, File: "examples/main.py"},
		{Text: "y", Line: 22},
	}
	if diff := cmp.Diff(want, newParser([]string{"python"}, testSite{}).Guide(source, Page{}).Code); diff != "" {
		t.Error(diff)
	}
}

func TestTitle(t *testing.T) {
	for text, want := range map[string]string{
		"Text.\n\n# Later":              "",
		"## Second level":               "",
		"\n# The `go` way {#go}\nText.": "The go way",
		"Title\n===\nText.":             "Title",
		"<!-- a -->\n<h1>Lamp</h1>":     "Lamp",
		"# Lamp ![CI](https://a.b/c)":   "Lamp",
	} {
		if got := Title(text); got != want {
			t.Errorf("Title(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestPassages(t *testing.T) {
	doc := newParser(nil, testSite{}).Guide(testSource("# T\n\nFirst.\n\n## Care\n\n- Use `rag`\n\n```\nx\n```\n\nOften."), Page{})
	want := []Passage{{Text: "First."}, {Heading: Heading{2, "care", "Care"}, Text: "Use rag Often."}}
	if diff := cmp.Diff(want, doc.Body.Passages()); diff != "" {
		t.Error(diff)
	}
}

func TestWording(t *testing.T) {
	got := Wording("## Care\n\nUse a **dry** [rag](x) on `the-top`.\n\n```go\nx\n```\n\n- <span pulumi-lang-go=\"B\">b</span>")
	if want := "Care Use a dry rag on `the-top`. b"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRefHintSuitsTheMember(t *testing.T) {
	for ref, want := range map[string]string{
		"#/resources/a:b:C": "/inputProperties/NAME",
		"#/functions/a:b:c": "/inputs/properties/NAME",
		"#/types/a:b:C":     "#/types/TOKEN, with /properties/NAME",
	} {
		for _, text := range []string{"{{% ref " + ref + " %}}", "`{{% ref " + ref + " %}}`"} {
			problems := newParser(nil, testSite{}).Field(text, Page{}).Problems
			if len(problems) != 1 || !strings.Contains(problems[0].Hint, want) {
				t.Errorf("%s: %+v", text, problems)
			}
		}
	}
}

func TestShortcodeThatCallsItselfIsStopped(t *testing.T) {
	for _, body := range []string{"{{`{{< echo >}}`}}", "a {{`{{< echo >}} {{< echo >}}`}}"} {
		source := Source{Text: "{{< echo >}}\n\nAfter.", Shortcodes: map[string]*template.Template{"echo": template.Must(template.New("").Parse(body))}}
		doc := newParser(nil, testSite{}).Guide(source, Page{})
		if len(doc.Problems) != 1 || doc.Problems[0].Kind != "bad shortcode" || !strings.Contains(htmlOf(doc.Body), "After.") {
			t.Errorf("%s: %d problems", body, len(doc.Problems))
		}
	}
}
