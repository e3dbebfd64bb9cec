package prose

import (
	"fmt"
	"slices"
)

// separator is the tag of a marker that only parts paragraphs.
const separator = "p"

var (
	separators      = setOf("p div center section article main para figure figcaption caption thead tbody tfoot")
	blockShortcodes = setOf("notes chooser choosable")
	// endedBy lists the tags that end an open element without its closing tag.
	endedBy = map[string]map[string]bool{
		"li": setOf("li"), "dt": setOf("dt dd"), "dd": setOf("dt dd"), "a": setOf("a"),
		"td": setOf("td th tr"), "th": setOf("td th tr"), "tr": setOf("tr"),
	}
)

// folder nests a flat run of nodes by its opening and closing tags. What is open at the end of the
// run is closed there, so no text can reach past its own block.
type folder struct {
	out   []*node
	open  []*node // with the kids gathered so far
	build func(tag *node) []*node
}

func (f *folder) add(nodes ...*node) {
	if len(f.open) == 0 {
		f.out = append(f.out, nodes...)
		return
	}
	top := f.open[len(f.open)-1]
	top.kids = append(top.kids, nodes...)
}

func (f *folder) push(tag *node) {
	for len(f.open) > 0 && endedBy[f.open[len(f.open)-1].tag][tag.tag] {
		f.closeFrom(len(f.open) - 1)
	}
	if len(f.open) < maxDepth {
		f.open = append(f.open, tag)
	}
}

// pop closes the innermost open tag of a name, and reports whether there was one.
func (f *folder) pop(name string) bool {
	for i, tag := range slices.Backward(f.open) {
		if tag.tag == name {
			tag.closing = true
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

func foldInlines(inlines []*node) []*node {
	if !slices.ContainsFunc(inlines, func(n *node) bool { return n.kind == kInlineTag }) {
		return inlines
	}
	f := folder{build: inlineElement}
	for _, n := range inlines {
		switch {
		case n.kind != kInlineTag:
			f.add(n)
		case n.tag == "br":
			f.add(wrap(kBreak))
		case n.closing:
			f.pop(n.tag)
		case n.tag == "img":
			f.add(&node{kind: kImage, href: n.href, isRef: n.isRef, text: n.attrs["alt"], title: n.attrs["title"], attrs: n.attrs, line: n.line})
		default:
			f.push(n)
		}
	}
	f.closeFrom(0)
	return f.out
}

func (j *job) foldBlocks(blocks []*node) (folded, stray []*node) {
	f := folder{build: j.blockElement}
	for _, n := range blocks {
		switch {
		case n.kind == kExample && n.tag == "examples":
			f.closeFrom(0)
			f.add(n)
		case n.kind != kMarker:
			f.add(n)
		case separators[n.tag]:
		case n.tag == "hr":
			f.add(wrap(kRule))
		case !n.closing:
			f.push(n)
		case !f.pop(n.tag):
			stray = append(stray, n)
		}
	}
	f.closeFrom(0)
	// An item or cell outside of its list or table is just its content.
	return unwrapParts(f.out), stray
}

func (j *job) reportStray(markers []*node) {
	for _, n := range markers {
		j.reportUnpaired(n, "closes nothing")
	}
}

func (j *job) reportUnpaired(marker *node, fault string) {
	if j.guide && blockShortcodes[marker.tag] {
		j.report(Problem{
			Kind:    "unpaired shortcode",
			Message: fmt.Sprintf("the %s shortcode %s", marker.tag, fault),
			Hint:    fmt.Sprintf("pair each {{%% %s %%}} with a {{%% /%[1]s %%}}", marker.tag),
			Line:    marker.line,
		})
	}
}
