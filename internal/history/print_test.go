package history

import (
	"bytes"
	"encoding/json"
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

func TestSchemaTextStaysText(t *testing.T) {
	const markup = "<img src=x> *a* _b_ `c` [d](e) ~~f~~ &amp; \\ https://example.com www.example.com </details>"
	hostile, _ := json.Marshal(markup + "\n# h \x1b[2J @team")
	s := compare(written(t, "1.0.0", `resources: {"p:index:A": {}}`), written(t, "2.0.0",
		`resources: {"p:index:A": {description: `+string(hostile)+`}, "p:index:B`+"`*x*``"+`\e\n": {}}
config: {variables: {}}
provider: {deprecationMessage: `+string(hostile)+`}`))

	if text := printed(t, s.WriteText); strings.Contains(text, "\x1b") || strings.Count(text, "\n") != 10 {
		t.Errorf("text:\n%s", text)
	}

	var page bytes.Buffer
	markdown := printed(t, s.WriteMarkdown)
	converter := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	if err := converter.Convert([]byte(markdown), &page); err != nil {
		t.Fatal(err)
	}
	doc, err := goquery.NewDocumentFromReader(&page)
	if err != nil {
		t.Fatal(err)
	}
	tags := doc.Find("body *").Map(func(_ int, s *goquery.Selection) string { return goquery.NodeName(s) })
	if diff := cmp.Diff("h2 h3 ul li code h3 ul li code details summary ul li code ins", strings.Join(tags, " ")); diff != "" {
		t.Errorf("%s\n%s", diff, markdown)
	}
	if strings.Count(doc.Text(), markup) != 2 || strings.Contains(doc.Text(), "@team") {
		t.Errorf("the Markdown reads:\n%s", doc.Text())
	}
}
