package prose

import (
	"slices"
	"strconv"
	"strings"
)

// htmlPrinter is the only source of tags in this package's output.
type htmlPrinter struct {
	strings.Builder
	languages []string
}

func (p *htmlPrinter) write(pieces ...string) {
	for _, piece := range pieces {
		p.WriteString(piece)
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
	p.WriteString(s[start:])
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
	p.WriteByte('>')
}

func (p *htmlPrinter) element(tag string, kids []*node, attributes ...string) {
	p.open(tag, attributes...)
	p.nodes(kids)
	p.write("</", tag, ">")
}

func (p *htmlPrinter) nodes(nodes []*node) {
	for _, n := range nodes {
		if n.isBlock() {
			p.block(n)
		} else {
			p.inline(n)
		}
	}
}

func (p *htmlPrinter) inline(n *node) {
	switch n.kind {
	case kText:
		p.text(n.text)
	case kName:
		p.byLanguage(p.languages, n.spelling.in)
	case kCode:
		p.element("code", n.kids)
	case kStyle:
		p.element(n.tag, n.kids, "title", n.title)
	case kLink:
		p.element("a", n.kids, "href", n.href, "title", n.title)
	case kDeadLink:
		p.element("span", n.kids, "data-dead-link", n.href)
	case kImage:
		p.open("img", "src", n.href, "alt", n.text, "title", n.title, "width", n.attrs["width"], "height", n.attrs["height"])
	case kBreak:
		p.write("<br>\n")
	case kAnchor:
		if n.resolved {
			p.element("span", nil, "id", n.id)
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

func (p *htmlPrinter) block(n *node) {
	switch n.kind {
	case kParagraph:
		if len(n.kids) == 1 && n.kids[0].kind == kAnchor {
			p.nodes(n.kids)
			return
		}
		p.element("p", n.kids)
	case kHeading:
		p.heading(n)
	case kFence:
		p.missing(n)
		p.open("pre", "data-lang", strings.Join(n.languages, " "), "data-label", label(n.tag))
		p.write("<code>")
		p.highlight(n.tag, n.text)
		p.write("</code></pre>")
	case kList:
		p.list(n)
	case kQuote:
		p.element("blockquote", n.kids)
	case kCallout:
		p.open("div", "class", "note", "data-note", n.tag)
		p.titled("div", "strong", "note-title", n)
	case kChoice:
		p.open("div", "class", "choice")
		p.titled("div", "p", "choice-title", n)
	case kOtherCode:
		p.open("details", "class", "other-code")
		p.titled("details", "summary", "", n)
	case kVariant:
		p.missing(n)
		p.element("div", n.kids, "data-lang", strings.Join(n.languages, " "))
	case kTable:
		p.table(n)
	case kRule:
		p.write("<hr>")
	case kElement:
		if n.tag != "details" {
			p.element(n.tag, bare(n.kids))
			break
		}
		if _, isOpen := n.attrs["open"]; isOpen {
			p.write("<details open>")
		} else {
			p.open("details")
		}
		p.titled("details", "summary", "", n)
	default:
		return
	}
	p.WriteByte('\n')
}

// titled writes the title and the kids of an open element, and closes it.
func (p *htmlPrinter) titled(tag, titleTag, class string, n *node) {
	if n.title != "" {
		p.element(titleTag, []*node{textNode(n.title)}, "class", class)
		p.WriteByte('\n')
	}
	p.nodes(n.kids)
	p.write("</", tag, ">")
}

func (p *htmlPrinter) heading(n *node) {
	title := oneLine(n.kids)
	switch {
	case title == "":
		p.nodes(n.kids) // at most anchors
	case n.resolved:
		p.element("h"+strconv.Itoa(n.number), n.kids, "id", n.id)
	default:
		p.element("p", []*node{styled("strong", n.kids...)})
	}
}

func (p *htmlPrinter) missing(n *node) {
	if len(n.missing) > 0 {
		p.open("p", "class", "missing", "data-lang", strings.Join(n.missing, " "))
		p.write("No ")
		p.byLanguage(n.missing, label)
		p.write(" example; showing ", label(n.tag), ".</p>\n")
	}
}

// bare returns blocks with a leading paragraph as its text alone, unless another follows.
func bare(blocks []*node) []*node {
	isParagraph := func(n *node) bool { return n.kind == kParagraph }
	if len(blocks) == 0 || !isParagraph(blocks[0]) || slices.ContainsFunc(blocks[1:], isParagraph) {
		return blocks
	}
	if len(blocks) == 1 {
		return blocks[0].kids
	}
	return slices.Concat(blocks[0].kids, []*node{textNode("\n")}, blocks[1:])
}

func (p *htmlPrinter) list(n *node) {
	start := ""
	if n.tag == "ol" && n.number != 1 {
		start = strconv.Itoa(n.number)
	}
	p.open(n.tag, "start", start)
	for _, item := range n.kids {
		kids := item.kids
		if n.tight {
			kids = bare(kids)
		}
		p.WriteByte('\n')
		p.element("li", kids)
	}
	p.write("</", n.tag, ">")
}

func (p *htmlPrinter) table(n *node) {
	p.write("<table>")
	rows := n.kids
	if !slices.ContainsFunc(rows[0].kids, func(cell *node) bool { return cell.tag != "th" }) {
		p.rows("thead", rows[:1])
		rows = rows[1:]
	}
	if len(rows) > 0 {
		p.rows("tbody", rows)
	}
	p.write("</table>")
}

func (p *htmlPrinter) rows(group string, rows []*node) {
	p.open(group)
	for _, row := range rows {
		p.write("\n<tr>")
		for _, cell := range row.kids {
			tag := cell.tag
			if len(cell.kids) == 0 {
				tag = "td" // a screen reader cannot announce an empty header
			}
			p.element(tag, bare(cell.kids), "align", cell.attrs["align"], "colspan", cell.attrs["colspan"], "rowspan", cell.attrs["rowspan"])
			p.WriteByte('\n')
		}
		p.write("</tr>")
	}
	p.write("</", group, ">")
}
