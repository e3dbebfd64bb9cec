package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

// htmlPrinter is the only source of tags in this package's output.
type htmlPrinter struct {
	*Parser
	out []byte
}

func (p *htmlPrinter) write(pieces ...string) {
	for _, piece := range pieces {
		p.out = append(p.out, piece...)
	}
}

// text leaves quotes alone, since code is full of them.
func (p *htmlPrinter) text(s string) {
	start := 0
	for i := range len(s) {
		var escaped string
		switch s[i] {
		case '&':
			escaped = "&amp;"
		case '<':
			escaped = "&lt;"
		case '>':
			escaped = "&gt;"
		default:
			continue
		}
		p.write(s[start:i], escaped)
		start = i + 1
	}
	p.write(s[start:])
}

var attributeEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// open writes a tag with those of its attributes, given as names and values, that are not empty.
func (p *htmlPrinter) open(tag string, attributes ...string) {
	p.write("<", tag)
	for i := 0; i < len(attributes); i += 2 {
		if attributes[i+1] != "" {
			p.write(" ", attributes[i], `="`, attributeEscaper.Replace(attributes[i+1]), `"`)
		}
	}
	p.write(">")
}

func (p *htmlPrinter) element(tag string, children []*tree.Node, attributes ...string) {
	p.open(tag, attributes...)
	p.nodes(children)
	p.write("</", tag, ">")
}

func (p *htmlPrinter) nodes(nodes []*tree.Node) {
	for _, n := range nodes {
		if n.IsBlock() {
			p.block(n)
		} else {
			p.inline(n)
		}
	}
}

func (p *htmlPrinter) inline(n *tree.Node) {
	switch n.Kind {
	case tree.Text:
		p.text(n.Text)
	case tree.Name:
		p.byLanguage(p.languages, n.Spelling.In)
	case tree.Code:
		p.element("code", n.Children)
	case tree.Style:
		p.element(n.Tag, n.Children, "title", n.Title)
	case tree.Link:
		p.element("a", n.Children, "href", n.Href, "title", n.Title)
	case tree.DeadLink:
		p.element("span", n.Children, "data-dead-link", n.Href)
	case tree.Image:
		p.open("img", "src", n.Href, "alt", n.Text, "title", n.Title, "width", n.Attrs["width"], "height", n.Attrs["height"])
	case tree.Checkbox:
		if n.Checked {
			p.write(`<span class="task" role="img" aria-label="Done">☑</span>`)
		} else {
			p.write(`<span class="task" role="img" aria-label="To do">☐</span>`)
		}
	case tree.Break:
		p.write("<br>\n")
	case tree.Anchor:
		if n.HasID {
			p.element("span", nil, "id", n.ID)
		}
	}
}

// byLanguage writes each distinct text once, for the languages that share it.
func (p *htmlPrinter) byLanguage(languages []string, textOf func(language string) string) {
	var texts, readers []string
	for _, language := range languages {
		text := textOf(language)
		if i := slices.Index(texts, text); i >= 0 {
			readers[i] += " " + language
		} else {
			texts, readers = append(texts, text), append(readers, language)
		}
	}
	if len(texts) == 1 {
		p.text(texts[0])
		return
	}
	for i, text := range texts {
		p.open("span", "data-lang", readers[i])
		p.text(text)
		p.write("</span>")
	}
}

func (p *htmlPrinter) block(n *tree.Node) {
	switch n.Kind {
	case tree.Paragraph:
		if !slices.ContainsFunc(n.Children, func(child *tree.Node) bool { return child.Kind != tree.Anchor }) {
			p.nodes(n.Children)
			return
		}
		p.element("p", n.Children)
	case tree.Heading:
		p.heading(n)
	case tree.Fence:
		p.missing(n)
		p.open("pre", "data-lang", strings.Join(n.Languages, " "), "data-label", tree.Label(n.Tag))
		p.write("<code>")
		p.code(n)
		p.write("</code></pre>")
	case tree.List:
		p.list(n)
	case tree.Quote:
		p.element("blockquote", n.Children)
	case tree.Callout:
		p.open("div", "class", "note", "data-note", n.Tag)
		p.titled("div", "strong", "note-title", n)
	case tree.Choice:
		p.open("div", "class", "choice")
		p.titled("div", "p", "choice-title", n)
	case tree.OtherCode:
		p.open("details", "class", "other-code")
		p.titled("details", "summary", "", n)
	case tree.Variant:
		p.missing(n)
		p.element("div", n.Children, "data-lang", strings.Join(n.Languages, " "))
	case tree.Table:
		p.table(n)
	case tree.Rule:
		p.write("<hr>")
	case tree.Element:
		if n.Tag != "details" {
			p.element(n.Tag, withoutParagraph(n.Children))
		} else {
			p.details(n)
		}
	default:
		return
	}
	p.write("\n")
}

func (p *htmlPrinter) details(n *tree.Node) {
	if _, isOpen := n.Attrs["open"]; isOpen {
		p.write("<details open>")
	} else {
		p.open("details")
	}
	p.titled("details", "summary", "", n)
}

// titled writes the title and the children of an open element, and closes it.
func (p *htmlPrinter) titled(tag, titleTag, class string, n *tree.Node) {
	if n.Title != "" {
		p.element(titleTag, []*tree.Node{tree.NewText(n.Title)}, "class", class)
		p.write("\n")
	}
	p.nodes(n.Children)
	p.write("</", tag, ">")
}

func (p *htmlPrinter) heading(n *tree.Node) {
	title := tree.OneLine(n.Children)
	switch {
	case title == "":
		p.nodes(n.Children) // at most anchors
	case n.HasID:
		p.element("h"+strconv.Itoa(n.Number), n.Children, "id", n.ID)
	default:
		p.element("p", []*tree.Node{tree.Styled("strong", n.Children...)})
	}
}

func (p *htmlPrinter) missing(n *tree.Node) {
	if len(n.Missing) > 0 {
		p.open("p", "class", "missing", "data-lang", strings.Join(n.Missing, " "))
		p.write("No ")
		p.byLanguage(n.Missing, tree.Label)
		p.write(" example; showing ", tree.Label(n.Tag), ".</p>\n")
	}
}

// withoutParagraph returns blocks with a leading paragraph as its text alone, unless another follows.
func withoutParagraph(blocks []*tree.Node) []*tree.Node {
	isParagraph := func(n *tree.Node) bool { return n.Kind == tree.Paragraph }
	if len(blocks) == 0 || !isParagraph(blocks[0]) || slices.ContainsFunc(blocks[1:], isParagraph) {
		return blocks
	}
	if len(blocks) == 1 {
		return blocks[0].Children
	}
	return slices.Concat(blocks[0].Children, []*tree.Node{tree.NewText("\n")}, blocks[1:])
}

func (p *htmlPrinter) list(n *tree.Node) {
	start := ""
	if n.Tag == "ol" && n.Number != 1 {
		start = strconv.Itoa(n.Number)
	}
	p.open(n.Tag, "start", start)
	for _, item := range n.Children {
		children := item.Children
		if n.Tight {
			children = withoutParagraph(children)
		}
		p.write("\n")
		p.element("li", children)
	}
	p.write("</", n.Tag, ">")
}
