package prose

import "strings"

type kind uint8

// The comments name the fields of node that each kind uses besides kids.
const (
	kText     kind = iota // text
	kName                 // spelling, and text in the default language
	kCode                 // kids are kText and kName
	kStyle                // tag: em, strong, del, sub...
	kLink                 // href, title
	kImage                // href, title, attrs, and text as its alternative
	kDeadLink             // href as written
	kBreak
	kAnchor    // id
	kInlineTag // tag, closing, attrs; gone after parsing

	kMarker  // as kInlineTag, for a block's HTML tag or shortcode
	kExample // tag, closing: the edge of an examples block or code chooser
	kParagraph
	kHeading // number as its level, id
	kFence   // text, tag as its language, languages, missing
	kList    // tag, number as its start, tight
	kItem
	kQuote
	kCallout // tag as its data-note, title
	kTable
	kRow
	kCell // tag, attrs
	kRule
	kElement   // tag: dl, dt, dd, or details with its title
	kChooser   // kids are mostly kVariant or kChoice
	kVariant   // text for some languages: languages, missing, tag as the language it is written in
	kChoice    // title
	kOtherCode // title
)

// node is the tree that transformers change and both printers read. goldmark's own tree points
// into the source, which makes it awkward to cut and join.
type node struct {
	kind           kind
	closing, tight bool
	resolved       bool // id is final
	isRef          bool // href is the argument of a ref or relref
	number         int
	line           int // in a guide's file
	tag, text, id  string
	href, title    string
	info           string
	attrs          map[string]string
	spelling       *spelling
	// languages are those whose readers see the node; nil is all. missing are the ones among them
	// that see it for want of their own.
	languages, missing []string
	kids               []*node
}

func textNode(text string) *node { return &node{kind: kText, text: text} }

func wrap(k kind, kids ...*node) *node { return &node{kind: k, kids: kids} }

func styled(tag string, kids ...*node) *node { return &node{kind: kStyle, tag: tag, kids: kids} }

func (n *node) isBlock() bool { return n.kind >= kMarker }

// holdsInlines reports whether the node is a block whose kids are text.
func (n *node) holdsInlines() bool { return n.kind == kParagraph || n.kind == kHeading }

// walk visits nodes in reading order, and skips the kids of those for which visit is false.
func walk(nodes []*node, visit func(*node) bool) {
	for _, n := range nodes {
		if visit(n) {
			walk(n.kids, visit)
		}
	}
}

// rewrite applies a transformer to every run of sibling blocks, innermost first.
func rewrite(blocks []*node, transform func([]*node) []*node) []*node {
	for _, n := range blocks {
		if len(n.kids) > 0 && !n.holdsInlines() {
			n.kids = rewrite(n.kids, transform)
		}
	}
	return transform(blocks)
}

// contains reports whether a node of the kind is among nodes or below them.
func contains(nodes []*node, k kind) bool {
	found := false
	walk(nodes, func(n *node) bool {
		found = found || n.kind == k
		return !found
	})
	return found
}

// plain returns what a reader of the default language sees of inline nodes.
func plain(nodes []*node) string {
	if len(nodes) == 1 && nodes[0].kind == kText {
		return nodes[0].text
	}
	var b strings.Builder
	walk(nodes, func(n *node) bool {
		if n.kind == kBreak {
			b.WriteByte('\n')
		}
		b.WriteString(n.text)
		return true
	})
	return b.String()
}

// oneLine returns plain text with single spaces.
func oneLine(nodes []*node) string { return strings.Join(strings.Fields(plain(nodes)), " ") }

// inlinesOf returns the text of blocks as one run of inline nodes.
func inlinesOf(blocks []*node) (inlines []*node) {
	walk(blocks, func(n *node) bool {
		kids := n.kids
		if n.kind == kFence {
			kids = []*node{wrap(kCode, textNode(strings.Join(strings.Fields(n.text), " ")))}
		} else if !n.holdsInlines() {
			return true
		}
		if len(inlines) > 0 {
			inlines = append(inlines, textNode(" "))
		}
		inlines = append(inlines, kids...)
		return false
	})
	return inlines
}

// object stands for a node other than text in the result of outline.
const object = '\x04'

// outline returns the text of a paragraph's own kids, so that a transformer can search one string
// and hand the offsets to split.
func outline(inlines []*node) string {
	if len(inlines) == 1 && inlines[0].kind == kText {
		return inlines[0].text
	}
	var b strings.Builder
	for _, n := range inlines {
		if n.kind == kText {
			b.WriteString(n.text)
		} else {
			b.WriteByte(object)
		}
	}
	return b.String()
}

// gap is a stretch of an outline that split drops.
type gap struct{ from, to int }

// split cuts inlines at gaps, which ascend and each lie within one text node. It returns one
// trimmed piece more than there are gaps.
func split(inlines []*node, gaps []gap) [][]*node {
	pieces := make([][]*node, 0, len(gaps)+1)
	var piece []*node
	offset := 0
	for _, n := range inlines {
		if n.kind != kText {
			piece = append(piece, n)
			offset++
			continue
		}
		rest, line := n.text, n.line
		for ; len(gaps) > 0 && gaps[0].to <= offset+len(rest); gaps = gaps[1:] {
			from, to := max(gaps[0].from-offset, 0), gaps[0].to-offset
			pieces = append(pieces, trim(append(piece, &node{text: rest[:from], line: line})))
			line += strings.Count(rest[:to], "\n")
			piece, rest, offset = nil, rest[to:], offset+to
		}
		piece = append(piece, &node{text: rest, line: line})
		offset += len(rest)
	}
	return append(pieces, trim(piece))
}

// trim removes space and line breaks from both ends of inlines.
func trim(inlines []*node) []*node {
	blank := func(n *node) bool { return n.kind == kBreak || n.kind == kText && strings.TrimSpace(n.text) == "" }
	for len(inlines) > 0 && blank(inlines[0]) {
		inlines = inlines[1:]
	}
	for len(inlines) > 0 && blank(inlines[len(inlines)-1]) {
		inlines = inlines[:len(inlines)-1]
	}
	if len(inlines) == 0 {
		return nil
	}
	if first := inlines[0]; first.kind == kText {
		first.skip(len(first.text) - len(strings.TrimLeft(first.text, spaces)))
	}
	if last := inlines[len(inlines)-1]; last.kind == kText {
		last.text = strings.TrimRight(last.text, spaces)
	}
	return inlines
}

// skip drops the first bytes of a text node.
func (n *node) skip(size int) {
	n.line += strings.Count(n.text[:size], "\n")
	n.text = n.text[size:]
}

// appendParagraph adds a paragraph of inlines to blocks, unless it would be empty.
func appendParagraph(blocks, inlines []*node) []*node {
	if inlines = trim(inlines); len(inlines) > 0 {
		return append(blocks, wrap(kParagraph, inlines...))
	}
	return blocks
}
