package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/docgen/docgen/internal/testenv"
)

func printed(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func markdownOf(t *testing.T, s *Step, address string) string {
	t.Helper()
	return printed(t, func(w io.Writer) error { return s.WriteMarkdown(w, address, CommentSize) })
}

func TestTheDocsShowRealOutput(t *testing.T) {
	s := compare(
		written(t, "1.0.0", `resources: {"p:net:Port": {description: "Opens a port.", inputProperties: {size: {type: integer}}}}`),
		written(t, "1.1.0", `resources: {"p:net:Port": {description: "Opens a socket.", inputProperties: {size: {type: integer}}, requiredInputs: [size]}}`))
	page, err := os.ReadFile(testenv.Root("docs/versions.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, write := range []func(io.Writer) error{s.WriteText, s.WriteJSON} {
		if text := printed(t, write); !strings.Contains(strings.ReplaceAll(string(page), "\r", ""), text) {
			t.Errorf("docs/versions.md lacks:\n%s", text)
		}
	}
}

func TestNoChanges(t *testing.T) {
	s := compare(written(t, "", ""), written(t, "", ""))
	if text := printed(t, s.WriteText); text != "p: no changes\n" {
		t.Errorf("text: %q", text)
	}
	if text := printed(t, s.WriteJSON); !strings.Contains(text, `"changes": []`) {
		t.Errorf("JSON: %s", text)
	}
}

func parsedMarkdown(t *testing.T, markdown string) *goquery.Document {
	t.Helper()
	var page bytes.Buffer
	converter := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	if err := converter.Convert([]byte(markdown), &page); err != nil {
		t.Fatal(err)
	}
	doc, err := goquery.NewDocumentFromReader(&page)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestSchemaTextStaysText(t *testing.T) {
	const markup = "<img src=x> *a* _b_ [d](e) ~~f~~ &amp; https://example.com www.example.com </details>"
	hostile, _ := json.Marshal(markup + "\n# h \x1b[2J @team")
	schema := func(value, more string) string {
		return `resources: {"p:index:A": {inputProperties: {x: {type: string, default: ` + value + `}}}` + more + `}`
	}
	s := compare(written(t, "1.0.0", schema("a", "")), written(t, "1.1.0", schema(string(hostile), `, "p:index:B`+"`*x*``"+`\e\n": {}`)+
		"\nprovider: {deprecationMessage: 'Ask @team \\*now\\* at <host>.'}"))

	if text := printed(t, s.WriteText); strings.Contains(text, "\x1b") || strings.Count(text, "\n") != 10 {
		t.Errorf("text:\n%s", text)
	}
	markdown := markdownOf(t, s, "")
	doc := parsedMarkdown(t, markdown)
	tags := doc.Find("body *").Map(func(_ int, s *goquery.Selection) string { return goquery.NodeName(s) })
	if diff := cmp.Diff("h2 h3 ul li code h3 ul li code h3 ul li code code code", strings.Join(tags, " ")); diff != "" {
		t.Errorf("%s\n%s", diff, markdown)
	}
	if !strings.Contains(doc.Text(), markup) || !strings.Contains(doc.Text(), "Ask @\u200bteam *now* at <host>.") {
		t.Errorf("the Markdown reads:\n%s", doc.Text())
	}
}

func TestNotesAreGroupedAndLinked(t *testing.T) {
	const size, text = `size: {type: integer}`, `{type: string, description: "Holds %d."}`
	schema := func(required string, holds int, more string) string {
		return fmt.Sprintf(`
resources: {"p:net:Port": {inputProperties: {`+size+`, a: `+text+`, b: `+text+more+`}, requiredInputs: [%s]}}
types: {"p:net:Port": {type: object, properties: {`+size+`}, required: [%[3]s]}}`, holds, holds, required)
	}
	s := compare(written(t, "1.0.0", schema("", 1, ", c: {type: string}")), written(t, "1.1.0", schema("size", 2, "")))
	const want = "## p 1.0.0 to 1.1.0: 5 changes, 3 breaking\n\n### Breaking changes (3)\n\n#### net\n\n" +
		"- Resource [`Port`](https://example.com/p/api-docs/net/port/)\n" +
		"  - Input `Port.c` was removed. Stop using it.\n" +
		"  - Input and field [`Port.size`](https://example.com/p/api-docs/net/port/#size) is now required. Give it a value.\n" +
		"\n<details>\n<summary>Reworded (2)</summary>\n\n#### net\n\n" +
		"- Input [`Port.a`](https://example.com/p/api-docs/net/port/#a): Holds <del>1.</del> <ins>2.</ins> (and in 1 other place)\n" +
		"\n</details>\n"
	if diff := cmp.Diff(want, markdownOf(t, s, "https://example.com/p/")); diff != "" {
		t.Error(diff)
	}
}

func TestTypesShareALine(t *testing.T) {
	s := compare(
		written(t, "1.0.0", `types: {"p:index:A": {}, "p:index:B": {}}`),
		written(t, "1.1.0", `types: {"p:index:C": {}, "p:index:D": {}}`))
	markdown := markdownOf(t, s, "https://example.com/p/")
	if !strings.Contains(markdown, "- 2 types were removed: `A`, `B`\n") || !strings.Contains(markdown, "- 2 types were added: `C`, `D`\n") {
		t.Error(markdown)
	}
}

func TestLongNotesFitAComment(t *testing.T) {
	var fields strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&fields, "field%d: {type: string}, ", i)
	}
	s := compare(
		written(t, "1.0.0", `resources: {"p:index:A": {inputProperties: {`+fields.String()+`}}}`),
		written(t, "1.1.0", `resources: {"p:index:A": {}, "p:index:B": {}}`))
	markdown := markdownOf(t, s, "")
	listed := parsedMarkdown(t, markdown).Find("li li").Length()
	want := fmt.Sprintf("cut: %d under “Breaking changes” and 1 under “Added”", 2000-listed)
	if len(markdown) > 65536 || listed < 500 || !strings.Contains(markdown, want) {
		t.Errorf("%d bytes list %d changes, and end: %s", len(markdown), listed, markdown[len(markdown)-200:])
	}
}

func TestNoReportShowsASecret(t *testing.T) {
	schema := func(a, b string) string {
		return `resources: {"p:index:A": {inputProperties: {a: {type: string, ` + a + `}, b: {type: string, ` + b + `}}}}`
	}
	s := compare(
		written(t, "1.0.0", schema("default: HUNTER1, description: Starts as HUNTER1.", "secret: true, default: HUNTER2")),
		written(t, "1.1.0", schema("secret: true, description: Has none.", "secret: true, default: HUNTER3")))
	all := printed(t, s.WriteText) + printed(t, s.WriteJSON) + markdownOf(t, s, "")
	if strings.Contains(all, "HUNTER") || !strings.Contains(all, "A.b changed its default, which is secret") {
		t.Error(all)
	}
}
