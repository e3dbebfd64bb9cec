package prose

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzRender holds every method to balanced, inert and accessible output, whatever the text.
func FuzzRender(f *testing.F) {
	for _, archive := range readCases(f) {
		text := string(archive.Files[0].Data)
		f.Add(text)
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			f.Add(paragraph)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		p := NewParser([]string{"go", "python"}, testSite{})
		summary := p.Summary(text)
		for _, parts := range [][]Part{
			partsOf(p.Description(text, testPage)),
			partsOf(p.Addition(testSource(text), testPage)),
			{p.Field(text, testPage).Body},
			{p.Deprecation(text, Page{}, sibling).Body},
			{p.Guide(testSource(text), testPage).Body},
		} {
			markup := htmlOf(parts...) + summary.HTML
			if page := markdownOf("go", parts...); hasControl(strings.ReplaceAll(page, "]("+Root, "")) {
				t.Errorf("a mark is left in %q", page)
			}
			if _, err := inspect(markup); err != nil {
				t.Fatalf("%v in %q", err, markup)
			}
		}
		if len(summary.Text) > 200+len("…") || !utf8.ValidString(summary.Text) || strings.Contains(summary.HTML, "<a ") {
			t.Errorf("bad summary %q", summary)
		}
	})
}
