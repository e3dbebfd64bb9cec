package prose

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/testenv"
)

// descriptions returns the texts of a schema's members and of their fields, with repeats.
func descriptions(tb testing.TB, path string) (members, fields []string) {
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	var visit func(value any, depth int)
	visit = func(value any, depth int) {
		switch v := value.(type) {
		case []any:
			for _, item := range v {
				visit(item, depth+1)
			}
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(v)) {
				text, isText := v[key].(string)
				if isText && key == "description" && depth <= 2 {
					members = append(members, text)
				} else if isText && (key == "description" || key == "deprecationMessage") {
					fields = append(fields, text)
				}
				visit(v[key], depth+1)
			}
		}
	}
	var schema any
	if err := json.Unmarshal(data, &schema); err != nil {
		tb.Fatal(err)
	}
	visit(schema, 0)
	return members, fields
}

var (
	notProse = regexp.MustCompile("(?s)```.*?(?:```|$)" + `|<span pulumi-lang.*?</span>|<!--.*?-->|\{\{[%<].*?[%>]\}\}|\]\([^)]*\)` +
		`|https?://\S+|&\w+;|</?(?:a|span|code|strong|break)\b[^>]*>`)
	word       = regexp.MustCompile(`[a-z]{4,}`)
	labelWords = ascii.SetOf("note notes example examples usage")
	leak       = regexp.MustCompile(`\{\{[%<] */?(?:examples?|notes|ref)\b|pulumi-lang-|PulumiCodeChooser|<break>|&(?:lt|amp);`)
)

func TestPublishedSchemasLoseNoWords(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "schemas"), "*.json"))
	if err != nil || len(paths) == 0 {
		t.Fatal("no schemas: ", err)
	}
	r, seen := newParser(nil, testSite{}), map[string]bool{}
	check := func(path, text string, read func() []Part) {
		if seen[text] {
			return
		}
		seen[text] = true
		parts := read()
		shown, err := inspect(htmlOf(parts...))
		if err != nil {
			t.Errorf("%s: %v in %.200q", path, err, text)
			return
		}
		for _, found := range leak.FindAllString(shown+r.Summary(text).Text+markdownOf("python", parts...), -1) {
			// An entity in code is meant to be shown.
			if found[0] != '&' || !strings.Contains(text, found) {
				t.Errorf("%s: %s leaks from %.200q", path, found, text)
			}
		}
		shown = strings.ToLower(shown)
		for _, w := range word.FindAllString(strings.ToLower(notProse.ReplaceAllString(text, " ")), -1) {
			if !labelWords[w] && !strings.Contains(shown, w) {
				t.Errorf("%s: %q is lost from %.200q", path, w, text)
			}
		}
	}
	for _, path := range paths {
		members, fields := descriptions(t, path)
		for _, text := range members {
			check(filepath.Base(path), text, func() []Part { return partsOf(r.Description(text, testPage)) })
		}
		for _, text := range fields {
			check(filepath.Base(path), text, func() []Part { return []Part{r.Field(text, Page{}).Body} })
		}
	}
}

type oneFormSite struct{ testSite }

func (oneFormSite) Forms(_, code string) (class, dict string) { return code, code }

func TestHighlightingAtMostDoublesADescription(t *testing.T) {
	members, _ := descriptions(t, testenv.Shared(t, "schemas/kubernetes-4.20.0.json"))
	text := slices.MaxFunc(members, func(a, b string) int {
		size := func(s string) int { return len(s) * strings.Count(s, "Deployment enables declarative") }
		return size(a) - size(b)
	})
	if size := len(htmlOf(partsOf(newParser(nil, oneFormSite{}).Description(text, Page{}))...)); size > 33000 || size < len(text) {
		t.Errorf("Deployment's %d bytes of Markdown became %d of HTML", len(text), size)
	}
}

// BenchmarkPackage does all that a build asks of this package for one schema.
func BenchmarkPackage(b *testing.B) {
	for _, name := range []string{"random-4.21.1", "kubernetes-4.20.0", "digitalocean-4.76.0", "datadog-4.57.0"} {
		b.Run(name, func(b *testing.B) {
			members, fields := descriptions(b, testenv.Shared(b, "schemas/"+name+".json"))
			b.ReportAllocs()
			for b.Loop() {
				renderAll(members, fields)
			}
		})
	}
}

func renderAll(members, fields []string) {
	p := newParser(nil, oneFormSite{})
	var page []byte
	printBoth := func(parts ...Part) {
		for _, part := range parts {
			page = part.AppendHTML(page[:0])
			part.Markdown("python", 1)
		}
	}
	for _, text := range members {
		printBoth(partsOf(p.Description(text, testPage))...)
		p.Summary(text)
	}
	for _, text := range fields {
		printBoth(p.Field(text, testPage).Body)
	}
}
