package syntax

import (
	"maps"
	"net/url"
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

// markRefs swaps each ref and relref shortcode for a mark.
func (j *job) markRefs(text string) string {
	if !strings.Contains(text, "ref") || !strings.Contains(text, "{{") {
		return text
	}
	var b strings.Builder
	for {
		i := strings.Index(text, "{{")
		if i < 0 {
			return b.String() + text
		}
		b.WriteString(text[:i])
		code, size := scanShortcode(text[i:])
		if argument := code.argument("path", 0); (code.name == "ref" || code.name == "relref") && argument != "" {
			b.WriteString(j.mark(token{typed: text[i : i+size], argument: argument}))
		} else {
			size = 1
			b.WriteByte('{')
		}
		text = text[i+size:]
	}
}

// NamesSchemaPart tells the argument of Pulumi's ref from that of Hugo's, which names a page.
func NamesSchemaPart(argument string) bool { return strings.Contains(argument, "#/") }

// refNode returns the link that a ref in running text stands for.
func (j *job) refNode(t *token, line int) *tree.Node {
	text := tree.NewText(t.argument)
	if NamesSchemaPart(t.argument) {
		text = tree.Wrap(tree.Code, j.refName(t.argument))
	}
	return &tree.Node{Kind: tree.Link, Href: t.argument, IsRef: true, Line: line, Children: []*tree.Node{text}}
}

// refName returns the name of what a ref leads to. One that leads nowhere reads as the name that it ends with.
func (j *job) refName(ref string) *tree.Node {
	name := ref
	if decoded, err := url.PathUnescape(name); err == nil {
		name = Clean(decoded)
	}
	s := &tree.Spelling{Names: map[string]string{"": name[strings.LastIndexAny(name, "/:")+1:]}}
	names, _ := j.RefNames(ref)
	maps.Copy(s.Names, names)
	return j.nameNode(s)
}

// setDestination gives a link or an image its destination as written, with each ref as its argument.
func (j *job) setDestination(n *tree.Node, marked string) {
	before, t, _ := j.cutToken(marked)
	n.IsRef = before == "" && t != nil && t.spelling == nil
	n.Href = tree.Plain(j.expand(nil, marked, 0, func(t *token, _ int) *tree.Node {
		if t.spelling != nil {
			return tree.NewText(t.spelling.In(""))
		}
		return tree.NewText(t.argument)
	}))
}
