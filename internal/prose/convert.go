package prose

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// blocks converts the children of a goldmark block. stray are closing markers whose opening ones
// may be further out.
func (j *job) blocks(parent ast.Node) (blocks, stray []*node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		blocks = j.appendBlock(blocks, child)
	}
	return j.foldBlocks(blocks)
}

func (j *job) appendBlock(out []*node, block ast.Node) []*node {
	switch b := block.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		return j.appendText(out, block)
	case *ast.Heading:
		heading := &node{kind: kHeading, number: b.Level}
		inlines, markers := j.inlines(b, false)
		heading.kids = trim(foldInlines(inlines))
		return append(append(out, heading), markers...)
	case *ast.FencedCodeBlock:
		info := ""
		if b.Info != nil {
			info = j.segment(b.Info.Segment)
		}
		return j.appendFence(out, info, j.lines(b), j.lineAt(b.Pos())+1)
	case *ast.CodeBlock:
		return j.appendFence(out, "", j.lines(b), j.lineAt(b.Pos()))
	case *ast.HTMLBlock:
		return j.appendVerbatim(out, b)
	case *ast.ThematicBreak:
		return append(out, wrap(kRule))
	case *ast.Blockquote:
		kids, stray := j.blocks(b)
		return append(append(out, wrap(kQuote, kids...)), stray...)
	case *ast.List:
		list := &node{kind: kList, tag: "ul", tight: b.IsTight}
		if b.IsOrdered() {
			list.tag, list.number = "ol", b.Start
		}
		out = append(out, list)
		for item := b.FirstChild(); item != nil; item = item.NextSibling() {
			kids, stray := j.blocks(item)
			list.kids, out = append(list.kids, wrap(kItem, kids...)), append(out, stray...)
		}
	case *extast.Table:
		return append(out, j.table(b))
	}
	return out
}

// appendText adds a paragraph, cut in pieces by the markers in it.
func (j *job) appendText(out []*node, block ast.Node) []*node {
	inlines, _ := j.inlines(block, true)
	start := 0
	for i, n := range inlines {
		if n.isBlock() {
			out = append(appendParagraph(out, foldInlines(inlines[start:i:i])), n)
			start = i + 1
		}
	}
	return appendParagraph(out, foldInlines(inlines[start:]))
}

func (j *job) table(source *extast.Table) *node {
	table, tag := wrap(kTable), "th"
	for r := source.FirstChild(); r != nil; r, tag = r.NextSibling(), "td" {
		row := wrap(kRow)
		for c := r.FirstChild(); c != nil; c = c.NextSibling() {
			cell := &node{kind: kCell, tag: tag}
			if align := c.(*extast.TableCell).Alignment; align != extast.AlignNone {
				cell.attrs = map[string]string{"align": align.String()}
			}
			cell.kids, _ = j.foldBlocks(j.appendText(nil, c))
			row.kids = append(row.kids, cell)
		}
		table.kids = append(table.kids, row)
	}
	return table
}

// inlines converts the children of a goldmark node. Block markers stay in place if keep is set;
// otherwise they come back apart, to be put after the node.
func (j *job) inlines(parent ast.Node, keep bool) (out, markers []*node) {
	var run strings.Builder
	start := 0
	flush := func() {
		if run.Len() > 0 {
			out = j.appendTokens(out, unescape(run.String(), j.guide), j.lineAt(start))
			run.Reset()
		}
	}
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		if t, ok := child.(*ast.Text); ok {
			if run.Len() == 0 {
				start = t.Segment.Start
			}
			run.WriteString(j.segment(t.Segment))
			if t.HardLineBreak() {
				flush()
				out = append(out, wrap(kBreak))
			} else if t.SoftLineBreak() {
				run.WriteByte('\n')
			}
			continue
		}
		flush()
		n, inner := j.inline(child)
		if n != nil && n.isBlock() {
			n, inner = textNode(" "), []*node{n}
		}
		if n != nil {
			out = append(out, n)
		}
		if keep {
			out = append(out, inner...)
		} else {
			markers = append(markers, inner...)
		}
	}
	flush()
	return out, markers
}

func (j *job) inline(source ast.Node) (n *node, markers []*node) {
	switch s := source.(type) {
	case *carrier:
		return s.node, nil
	case *ast.CodeSpan:
		return j.codeSpan(s), nil
	case *ast.AutoLink:
		return j.autoLink(s), nil
	case *ast.Emphasis:
		n = styled([]string{"em", "strong"}[s.Level-1])
	case *extast.Strikethrough:
		n = styled("del")
	case *ast.Link:
		n = j.linkNode(kLink, s.Destination, s.Title, j.linkOffset(s, s.Reference))
	case *ast.Image:
		n = j.linkNode(kImage, s.Destination, s.Title, j.linkOffset(s, s.Reference))
	default:
		return nil, nil
	}
	n.kids, markers = j.inlines(source, false)
	n.kids = foldInlines(n.kids)
	if n.kind == kImage {
		n.text, n.kids = oneLine(n.kids), nil
	}
	return n, markers
}

func (j *job) linkNode(k kind, destination, title []byte, offset int) *node {
	if len(destination)+len(title) > maxDestination {
		destination, title = nil, nil
	}
	n := &node{kind: k, title: j.spell(unescape(string(title), true), j.languages[0]), line: j.lineAt(offset)}
	j.setDestination(n, unescape(string(destination), true))
	return n
}

// linkOffset returns where the destination of a link is written, which may be in a definition.
func (j *job) linkOffset(link ast.Node, reference *ast.ReferenceLink) int {
	if reference == nil {
		return link.Pos()
	}
	return j.definitions[util.ToLinkReference(reference.Value)]
}

// findDefinitions notes where each link label is first defined.
func (j *job) findDefinitions(parent ast.Node) {
	for child := parent.FirstChild(); child != nil && child.Type() == ast.TypeBlock; child = child.NextSibling() {
		definition, ok := child.(*ast.LinkReferenceDefinition)
		if !ok {
			j.findDefinitions(child)
			continue
		}
		if j.definitions == nil {
			j.definitions = map[string]int{}
		}
		label := util.ToLinkReference(definition.Label)
		if _, seen := j.definitions[label]; !seen {
			j.definitions[label] = definition.Pos()
		}
	}
}

func (j *job) codeSpan(span *ast.CodeSpan) *node {
	var b strings.Builder
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		b.WriteString(j.segment(child.(*ast.Text).Segment))
	}
	code := strings.ReplaceAll(b.String(), "\n", " ")
	if span.Parent().Kind() == extast.KindTableCell {
		code = strings.ReplaceAll(code, `\|`, "|")
	}
	return &node{kind: kCode, line: j.lineAt(span.FirstChild().(*ast.Text).Segment.Start), kids: j.codeTokens(code)}
}

func (j *job) segment(s text.Segment) string {
	return strings.Repeat(" ", s.Padding) + j.source[s.Start:max(s.Start, s.Stop)]
}

func (j *job) lines(block ast.Node) string {
	lines := block.Lines().Sliced(0, block.Lines().Len())
	if len(lines) == 0 {
		return ""
	}
	var b strings.Builder
	b.Grow(max(0, lines[len(lines)-1].Stop-lines[0].Start))
	for _, line := range lines {
		b.WriteString(j.segment(line))
	}
	return b.String()
}
