package prose

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/syntax"
	"github.com/docgen/docgen/internal/prose/tree"
)

// FrontMatter is what docgen reads from the YAML at the top of a guide. Other keys are ignored.
type FrontMatter struct {
	Title       string
	Description string // description or meta_desc
	Weight      int    // weight or order
	Draft       bool
}

// Guide is a written page.
type Guide struct {
	FrontMatter
	Text string // the body
	Line int    // where Text starts in the file
}

var yamlError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)

// ParseGuide separates a guide's front matter and title from its body. text is UTF-8 with LF.
func ParseGuide(text string) (Guide, []Problem) {
	g := Guide{Text: text, Line: 1}
	problems := g.cutFrontMatter()
	g.cutTitle()
	return g, problems
}

func (g *Guide) skip(size int) {
	g.Line += strings.Count(g.Text[:size], "\n")
	g.Text = g.Text[size:]
}

func badFrontMatter(line int, message, hint string) Problem {
	return Problem{Kind: "bad front matter", Message: message, Hint: hint, Line: line}
}

func (g *Guide) cutFrontMatter() []Problem {
	size := 0
	for line := range strings.Lines(g.Text) {
		isEdge := strings.TrimRight(line, ascii.Spaces) == "---"
		if size == 0 && !isEdge {
			return nil
		}
		if size > 0 && isEdge {
			// With the opening line in it, YAML's line numbers are the file's.
			source := g.Text[:size]
			g.skip(size + len(line))
			return g.decode(source)
		}
		size += len(line)
	}
	if size == 0 {
		return nil
	}
	return []Problem{badFrontMatter(1, "the front matter never ends", "close it with a line of ---")}
}

func (f *FrontMatter) decode(source string) (problems []Problem) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(source), &document); err != nil {
		line, message := 1, err.Error()
		if m := yamlError.FindStringSubmatch(message); m != nil {
			line, _ = strconv.Atoi(cmp.Or(m[1], "1"))
			message = m[2]
		}
		return []Problem{badFrontMatter(line, "the front matter is not YAML: "+message, "quote a value that holds a colon or starts with a sign")}
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return nil
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return []Problem{badFrontMatter(root.Line, "the front matter has no keys", "write lines such as title: Getting started")}
	}
	var metaDesc string
	var order int
	fields := map[string]struct {
		into any
		want string
	}{
		"title": {&f.Title, "text"}, "description": {&f.Description, "text"}, "meta_desc": {&metaDesc, "text"},
		"weight": {&f.Weight, "a whole number"}, "order": {&order, "a whole number"}, "draft": {&f.Draft, "true or false"},
	}
	for i := 0; i+1 < len(root.Content); i += 2 {
		key, value := root.Content[i], root.Content[i+1]
		if field, ok := fields[key.Value]; ok && value.Decode(field.into) != nil {
			problems = append(problems, badFrontMatter(value.Line, fmt.Sprintf("%s is not %s", key.Value, field.want), "mend the value, or remove the key"))
		}
	}
	f.Title = strings.Join(strings.Fields(syntax.Clean(f.Title)), " ")
	f.Description = strings.Join(strings.Fields(syntax.Clean(cmp.Or(f.Description, metaDesc))), " ")
	f.Weight = cmp.Or(f.Weight, order)
	return problems
}

// cutTitle takes a leading h1 out of the body if it is the page's title, which the theme shows.
func (g *Guide) cutTitle() {
	body := strings.TrimLeft(g.Text, ascii.Spaces)
	heading, rest, _ := strings.Cut(body, "\n")
	if under, after, _ := strings.Cut(rest, "\n"); strings.HasPrefix(under, "=") && strings.Trim(under, "= ") == "" {
		heading, rest = heading+"\n"+under, after
	}
	blocks, _ := syntax.Parse(heading, syntax.Options{Guide: true, RefNames: func(string) (map[string]string, bool) { return nil, false }})
	if len(blocks) != 1 || blocks[0].Kind != tree.Heading || blocks[0].Number != 1 {
		return
	}
	tree.CutCustomID(blocks[0])
	if title := tree.OneLine(blocks[0].Children); g.Title == "" || strings.EqualFold(g.Title, title) {
		g.Title = cmp.Or(g.Title, title)
		g.skip(len(g.Text) - len(rest))
	}
}
