package prose

import (
	"fmt"
	"io/fs"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"golang.org/x/net/html"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/syntax"
)

// testSite has a resource Bulb with an input threadCount, and one guide.
type testSite struct{}

const bulb = Root + "lamp/api-docs/electric/bulb/"

func (testSite) Ref(ref string) (Target, bool) {
	switch ref {
	case "#/resources/lamp:electric:Bulb":
		return Target{Href: bulb, Names: map[string]string{"": "Bulb"}}, true
	case "#/resources/lamp:electric:Bulb/inputProperties/threadCount":
		return Target{Href: bulb + "#threadcount", Names: map[string]string{"": "threadCount", "python": "thread_count"}}, true
	case "/quarry/v1.0.0/schema.json#/types/quarry:index:Block":
		return Target{Names: map[string]string{"": "Block"}}, true
	}
	return Target{}, false
}

func (testSite) Mention(name string) (string, bool) {
	return bulb, name == "lamp:electric:Bulb" || name == "lamp.electric.Bulb" || name == "electric/v1/Bulb"
}

func (testSite) Page(path string) (string, bool) {
	href, ok := map[string]string{
		"/": Root, "/registry/packages/lamp/api-docs/electric/bulb/": bulb, "/guides/forms/": Root + "guides/forms/",
	}[path]
	return href, ok
}

func (testSite) Owns(path string) bool {
	return strings.HasPrefix(path, "/learn/") || strings.HasPrefix(path, "/registry/packages/lamp/")
}

func (testSite) Anchor(_, fragment string) (string, bool) { return fragment, fragment == "inputs" }

func (testSite) Ignores(destination string) bool { return destination == "known.md" }

func (testSite) Forms(language, code string) (class, dict string) {
	if language != "python" {
		return code, code
	}
	return code, regexp.MustCompile(`(?m)^( *)(\w+)=`).ReplaceAllString(strings.NewReplacer("lamp.ShadeArgs(", "{", "),", "},").Replace(code), `$1"$2": `)
}

func sibling(name string) (Target, bool) {
	switch name {
	case "threadCount", "thread_count":
		return Target{Href: "#threadCount", Names: map[string]string{"": "threadCount", "python": "thread_count"}}, true
	case "version":
		return Target{Href: "#version", Names: map[string]string{"": "version", "go": "Version"}}, true
	}
	return Target{}, false
}

var testPage = Page{
	Relative: func(path string) (string, bool) {
		href, ok := map[string]string{"../other.md": Root + "other/", "img/a b.png": Root + "img/a%20b.png"}[path]
		return href, ok
	},
	HasID: taken,
	Taken: taken,
}

// testSource has a file to include, and a theme with three shortcodes.
func testSource(text string) Source {
	source := Source{Text: text, Line: 1, Title: Title(text), Shortcodes: map[string]*template.Template{}}
	for name, body := range map[string]string{
		"price":  `Billed in **{{ .Get "region" }}**{{ .Get 0 }}.`,
		"aside":  "### Aside\n\n{{ .Inner }}\n\nSee [more](gone.md).\n",
		"broken": `{{ .Params.x }}`,
	} {
		source.Shortcodes[name] = template.Must(template.New(name).Parse(body))
	}
	source.Include = func(path string) (file, text string, err error) {
		if path != "../examples/main.py" {
			return "", "", fs.ErrNotExist
		}
		return "examples/main.py", "\nimport lamp\n```\n{{< price >}}\n", nil
	}
	return source
}

func taken(id string) bool { return id == "inputs" }

var (
	outputTags = ascii.SetOf("p h2 h3 h4 h5 h6 pre code i ul ol li blockquote div details summary table thead tbody tr th td hr dl dt dd " +
		"a img br span strong em del kbd samp var sub sup u ins mark small q cite abbr")
	outputAttributes = ascii.SetOf("id class href src alt title width height start align colspan rowspan open data-lang data-label data-note data-dead-link data-form role aria-label")
	blocks           = ascii.SetOf("p div h2 h3 h4 h5 h6 ul ol li dl dt dd table thead tbody tr th td blockquote details summary hr")
	textOnlyTags     = ascii.SetOf("p h2 h3 h4 h5 h6 pre a strong em code summary")
)

// inspect returns the text of HTML, and an error unless it is balanced, inert and accessible.
func inspect(markup string) (string, error) {
	var text strings.Builder
	var open []string
	ids, level := map[string]bool{}, 1
	textAt := 0 // the size of text when a link or heading was opened
	for z := html.NewTokenizer(strings.NewReader(markup)); z.Next() != html.ErrorToken; {
		t := z.Token()
		isHeading := len(t.Data) == 2 && t.Data[0] == 'h' && ascii.IsDigit(t.Data[1])
		switch t.Type {
		case html.TextToken:
			if hasControl(t.Data) {
				return "", fmt.Errorf("control character in %q", t.Data)
			}
			text.WriteString(t.Data)
		case html.EndTagToken:
			if len(open) == 0 || open[len(open)-1] != t.Data {
				return "", fmt.Errorf("</%s> inside %v", t.Data, open)
			}
			open = open[:len(open)-1]
			if (t.Data == "a" || isHeading) && strings.TrimSpace(text.String()[textAt:]) == "" {
				return "", fmt.Errorf("empty <%s>", t.Data)
			}
		case html.StartTagToken:
			if err := inspectTag(t, open, ids); err != nil {
				return "", err
			}
			if isHeading {
				if int(t.Data[1]-'0') > level+1 {
					return "", fmt.Errorf("<%s> after h%d", t.Data, level)
				}
				level = int(t.Data[1] - '0')
			}
			if t.Data == "a" && !slices.ContainsFunc(open, func(tag string) bool { return tag[0] == 'h' }) || isHeading {
				textAt = text.Len()
			}
			if t.Data == "img" {
				text.WriteString(t.Attr[1].Val)
			} else if t.Data != "br" && t.Data != "hr" {
				open = append(open, t.Data)
			}
		default:
			return "", fmt.Errorf("unexpected %v", t)
		}
	}
	if len(open) > 0 {
		return "", fmt.Errorf("unclosed %v", open)
	}
	return text.String(), nil
}

func inspectTag(t html.Token, open []string, ids map[string]bool) error {
	inText := slices.ContainsFunc(open, func(tag string) bool { return textOnlyTags[tag] })
	switch {
	case !outputTags[t.Data], inText && (blocks[t.Data] || t.Data == "pre"), t.Data == "a" && slices.Contains(open, "a"),
		t.Data == "li" && (len(open) == 0 || !strings.HasSuffix(open[len(open)-1], "l")),
		t.Data == "img" && (len(t.Attr) < 2 || t.Attr[1].Key != "alt"):
		return fmt.Errorf("%v inside %v", t, open)
	}
	for _, a := range t.Attr {
		value := a.Val
		if a.Key == "href" || a.Key == "src" {
			value = strings.TrimPrefix(value, Root)
			if u, err := url.Parse(value); err != nil || u.Scheme != "" && !syntax.IsSafeScheme(u.Scheme) {
				return fmt.Errorf("unsafe address in %v", t)
			}
		}
		if !outputAttributes[a.Key] || hasControl(value) || a.Key == "id" && (ids[value] || taken(value)) {
			return fmt.Errorf("bad %s in %v", a.Key, t)
		}
		if a.Key == "id" {
			ids[value] = true
		}
	}
	return nil
}

func partsOf(d *Description) []Part {
	parts := []Part{d.SeeAlso, d.Body, d.ExamplesIntro}
	for _, example := range d.Examples {
		parts = append(parts, example.Heading, example.Body)
	}
	return append(parts, d.AfterExamples, d.Import)
}

func htmlOf(parts ...Part) string {
	var out []byte
	for _, part := range parts {
		out = part.AppendHTML(out)
	}
	return string(out)
}

func markdownOf(language string, parts ...Part) string {
	var texts []string
	for _, part := range parts {
		if text := part.Markdown(language, 1); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n\n")
}

// hasControl reports whether text has one of the characters that serve as marks.
func hasControl(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' })
}

// newParser returns a parser for some languages, or for six of them if none is given.
func newParser(languages []string, site Site) *Parser {
	if len(languages) == 0 {
		languages = []string{"python", "typescript", "go", "csharp", "java", "yaml"}
	}
	return NewParser(languages, site)
}
