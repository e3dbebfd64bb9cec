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
		r := New([]string{"go", "python"}, testSite{})
		g, _ := ParseGuide(text)
		summary := r.Summary(text)
		for _, markup := range []string{
			allHTML(r.Description(text, nil, taken)), r.Deprecation(text).Body.HTML, r.Guide(g, relative, taken).Body.HTML, summary.HTML,
		} {
			if _, err := inspect(markup); err != nil {
				t.Fatalf("%v in %q", err, markup)
			}
		}
		if len(summary.Text) > maxSummary+len("…") || !utf8.ValidString(summary.Text) || strings.Contains(summary.HTML, "<a ") {
			t.Errorf("bad summary %q", summary)
		}
		for _, twin := range []string{r.Markdown(text, 1), r.GuideMarkdown(g, relative)} {
			if twin = strings.ReplaceAll(twin, "]("+Root, ""); twin != clean(twin) {
				t.Errorf("a mark is left in %q", twin)
			}
		}
	})
}
