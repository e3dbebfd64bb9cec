package syntax

import (
	"slices"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

var (
	// separators are the tags that only part paragraphs.
	separators = ascii.SetOf("p div center section article main para figure figcaption caption thead tbody tfoot")
	// endedBy lists the tags that end an open element without its closing tag.
	endedBy = map[string]map[string]bool{
		"li": ascii.SetOf("li"), "dt": ascii.SetOf("dt dd"), "dd": ascii.SetOf("dt dd"), "a": ascii.SetOf("a"),
		"td": ascii.SetOf("td th tr"), "th": ascii.SetOf("td th tr"), "tr": ascii.SetOf("tr"),
	}
)

// folder nests a flat run of nodes by its opening and closing tags. What is open at the end of the
// run is closed there, so no text can reach past its own block.
type folder struct {
	out   []*tree.Node
	open  []*tree.Node // with the children gathered so far
	build func(tag *tree.Node) []*tree.Node
}

func (f *folder) add(nodes ...*tree.Node) {
	if len(f.open) == 0 {
		f.out = append(f.out, nodes...)
		return
	}
	top := f.open[len(f.open)-1]
	top.Children = append(top.Children, nodes...)
}

func (f *folder) push(tag *tree.Node) {
	for len(f.open) > 0 && endedBy[f.open[len(f.open)-1].Tag][tag.Tag] {
		f.closeFrom(len(f.open) - 1)
	}
	if len(f.open) < maxDepth {
		f.open = append(f.open, tag)
	}
}

// pop closes the innermost open tag of a name, and reports whether there was one.
func (f *folder) pop(name string) bool {
	for i, tag := range slices.Backward(f.open) {
		if tag.Tag == name {
			f.closeFrom(i)
			return true
		}
	}
	return false
}

func (f *folder) closeFrom(depth int) {
	for len(f.open) > depth {
		top := f.open[len(f.open)-1]
		f.open = f.open[:len(f.open)-1]
		f.add(f.build(top)...)
	}
}

func foldInlines(inlines []*tree.Node) []*tree.Node {
	if !slices.ContainsFunc(inlines, func(n *tree.Node) bool { return n.Kind == tree.InlineTag }) {
		return inlines
	}
	f := folder{build: inlineElement}
	for _, n := range inlines {
		switch {
		case n.Kind != tree.InlineTag:
			f.add(n)
		case n.Tag == "br":
			f.add(tree.Wrap(tree.Break))
		case n.Closing:
			f.pop(n.Tag)
		case n.Tag == "img", n.Tag == "input", mediaTags[n.Tag]:
			f.add(voidElement(n)...)
		default:
			f.push(n)
		}
	}
	f.closeFrom(0)
	return f.out
}

func foldBlocks(blocks []*tree.Node) (folded, stray []*tree.Node) {
	f := folder{build: blockElement}
	for _, n := range blocks {
		switch {
		case n.Kind == tree.Example && n.Tag == "examples":
			f.closeFrom(0)
			f.add(n)
		case n.Kind != tree.Marker:
			f.add(n)
		case separators[n.Tag]:
			f.add(tree.AppendParagraph(nil, anchorNodes(n))...)
		case n.Tag == "hr":
			f.add(tree.Wrap(tree.Rule))
		case !n.Closing:
			f.push(n)
		case !f.pop(n.Tag):
			stray = append(stray, n)
		}
	}
	f.closeFrom(0)
	// An item or cell outside of its list or table is just its content.
	return unwrapParts(f.out), stray
}
