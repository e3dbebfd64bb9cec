package tree

import (
	"strings"

	"github.com/docgen/docgen/internal/prose/ascii"
)

// Plain returns what a reader of the default language sees of inline nodes.
func Plain(nodes []*Node) string {
	if len(nodes) == 1 && nodes[0].Kind == Text {
		return nodes[0].Text
	}
	var b strings.Builder
	Walk(nodes, func(n *Node) bool {
		if n.Kind == Break {
			b.WriteByte('\n')
		}
		b.WriteString(n.Text)
		return true
	})
	return b.String()
}

// OneLine returns plain text with single spaces.
func OneLine(nodes []*Node) string { return strings.Join(strings.Fields(Plain(nodes)), " ") }

// InlinesOf returns the text of blocks as one run of inline nodes.
func InlinesOf(blocks []*Node) (inlines []*Node) {
	Walk(blocks, func(n *Node) bool {
		children := n.Children
		if n.Kind == Fence {
			children = []*Node{Wrap(Code, NewText(strings.Join(strings.Fields(n.Text), " ")))}
		} else if !n.HoldsInlines() {
			return true
		}
		if len(inlines) > 0 {
			inlines = append(inlines, NewText(" "))
		}
		inlines = append(inlines, children...)
		return false
	})
	return inlines
}

// Object stands for a node other than text in the result of outline.
const Object = '\x04'

// Outline returns the text of a paragraph's own children, so that a pass can search one string
// and hand the offsets to split.
func Outline(inlines []*Node) string {
	if len(inlines) == 1 && inlines[0].Kind == Text {
		return inlines[0].Text
	}
	var b strings.Builder
	for _, n := range inlines {
		if n.Kind == Text {
			b.WriteString(n.Text)
		} else {
			b.WriteByte(Object)
		}
	}
	return b.String()
}

// Gap is a stretch of an outline that split drops.
type Gap struct{ From, To int }

// Split cuts inlines at gaps, which ascend and each lie within one text node. It returns one
// trimmed piece more than there are gaps.
func Split(inlines []*Node, gaps []Gap) [][]*Node {
	pieces := make([][]*Node, 0, len(gaps)+1)
	var piece []*Node
	offset := 0
	for _, n := range inlines {
		if n.Kind != Text {
			piece = append(piece, n)
			offset++
			continue
		}
		rest, line := n.Text, n.Line
		for ; len(gaps) > 0 && gaps[0].To <= offset+len(rest); gaps = gaps[1:] {
			from, to := max(gaps[0].From-offset, 0), gaps[0].To-offset
			pieces = append(pieces, Trim(append(piece, &Node{Text: rest[:from], Line: line})))
			line += strings.Count(rest[:to], "\n")
			piece, rest, offset = nil, rest[to:], offset+to
		}
		piece = append(piece, &Node{Text: rest, Line: line})
		offset += len(rest)
	}
	return append(pieces, Trim(piece))
}

// Trim removes space and line breaks from both ends of inlines.
func Trim(inlines []*Node) []*Node {
	blank := func(n *Node) bool { return n.Kind == Break || n.Kind == Text && strings.TrimSpace(n.Text) == "" }
	for len(inlines) > 0 && blank(inlines[0]) {
		inlines = inlines[1:]
	}
	for len(inlines) > 0 && blank(inlines[len(inlines)-1]) {
		inlines = inlines[:len(inlines)-1]
	}
	if len(inlines) == 0 {
		return nil
	}
	if first := inlines[0]; first.Kind == Text {
		first.Skip(len(first.Text) - len(strings.TrimLeft(first.Text, ascii.Spaces)))
	}
	if last := inlines[len(inlines)-1]; last.Kind == Text {
		last.Text = strings.TrimRight(last.Text, ascii.Spaces)
	}
	return inlines
}

// Skip drops the first bytes of a text node.
func (n *Node) Skip(size int) {
	n.Line += strings.Count(n.Text[:size], "\n")
	n.Text = n.Text[size:]
}

// AppendParagraph adds a paragraph of inlines to blocks, unless it would be empty.
func AppendParagraph(blocks, inlines []*Node) []*Node {
	inlines = Trim(inlines)
	if len(inlines) > 0 {
		return append(blocks, Wrap(Paragraph, inlines...))
	}
	return blocks
}
