package prose

import (
	"regexp"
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

// FuzzMergeForms checks that each reader gets exactly the code of their form.
func FuzzMergeForms(f *testing.F) {
	f.Add("import a\nx = A(b=1,\n  c='<')", "x = {'b': 1,\n  'c': '<'}")
	f.Add("a\n", "a\n\"\"\"b\nc\"\"\"")
	f.Fuzz(func(t *testing.T, class, dict string) {
		class, dict = highlighted("python", class), highlighted("python", dict)
		merged := mergeForms(class, dict)
		for shown, want := range map[string]string{classSpan: class, dictSpan: dict} {
			got := formSpan.ReplaceAllStringFunc(merged, func(span string) string {
				if inner, ok := strings.CutPrefix(span, shown); ok {
					return strings.TrimSuffix(inner, spanEnd)
				}
				return ""
			})
			if got != want {
				t.Errorf("%s shows %q, want %q", shown, got, want)
			}
		}
	})
}

var formSpan = regexp.MustCompile(`(?s)<span data-form=.*?</span>`)
