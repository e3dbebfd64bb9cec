package syntax

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/docgen/docgen/internal/prose/tree"

	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// blocks converts the children of a goldmark block. stray are closing markers whose opening ones
// may be further out.
func (j *job) blocks(parent ast.Node) (blocks, stray []*tree.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		blocks = j.appendBlock(blocks, child)
	}
	return j.foldBlocks(blocks)
}

func (j *job) appendBlock(out []*tree.Node, block ast.Node) []*tree.Node {
	switch b := block.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		return j.appendText(out, block)
	case *ast.Heading:
		heading := &tree.Node{Kind: tree.Heading, Number: b.Level}
		inlines, markers := j.inlinesApart(b)
		heading.Children = tree.Trim(foldInlines(inlines))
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
		return append(out, tree.Wrap(tree.Rule))
	case *ast.Blockquote:
		children, stray := j.blocks(b)
		return append(append(out, tree.Wrap(tree.Quote, children...)), stray...)
	case *ast.List:
		list := &tree.Node{Kind: tree.List, Tag: "ul", Tight: b.IsTight}
		if b.IsOrdered() {
			list.Tag, list.Number = "ol", b.Start
		}
		out = append(out, list)
		for item := b.FirstChild(); item != nil; item = item.NextSibling() {
			children, stray := j.blocks(item)
			list.Children, out = append(list.Children, tree.Wrap(tree.Item, children...)), append(out, stray...)
		}
	case *extast.Table:
		return append(out, j.table(b))
	}
	return out
}

// appendText adds a paragraph, cut in pieces by the markers in it.
func (j *job) appendText(out []*tree.Node, block ast.Node) []*tree.Node {
	inlines := j.inlines(block)
	start := 0
	for i, n := range inlines {
		if n.IsBlock() {
			out = append(tree.AppendParagraph(out, foldInlines(inlines[start:i:i])), n)
			start = i + 1
		}
	}
	return tree.AppendParagraph(out, foldInlines(inlines[start:]))
}

func (j *job) table(source *extast.Table) *tree.Node {
	table, tag := tree.Wrap(tree.Table), "th"
	for r := source.FirstChild(); r != nil; r, tag = r.NextSibling(), "td" {
		row := tree.Wrap(tree.Row)
		for c := r.FirstChild(); c != nil; c = c.NextSibling() {
			cell := &tree.Node{Kind: tree.Cell, Tag: tag}
			if align := c.(*extast.TableCell).Alignment; align != extast.AlignNone {
				cell.Attrs = map[string]string{"align": align.String()}
			}
			cell.Children, _ = j.foldBlocks(j.appendText(nil, c))
			row.Children = append(row.Children, cell)
		}
		table.Children = append(table.Children, row)
	}
	return table
}

// inlinesApart converts the children of a node that cannot hold blocks. The markers of blocks come
// back apart, to be put after it.
func (j *job) inlinesApart(parent ast.Node) (inlines, markers []*tree.Node) {
	for _, n := range j.inlines(parent) {
		if n.IsBlock() {
			markers = append(markers, n)
		} else {
			inlines = append(inlines, n)
		}
	}
	return inlines, markers
}

// inlines converts the children of a goldmark node, with the markers of blocks among them.
func (j *job) inlines(parent ast.Node) (out []*tree.Node) {
	var run strings.Builder
	start := 0
	flush := func() {
		if run.Len() > 0 {
			out = j.appendTokens(out, j.unescapeText(run.String()), j.lineAt(start))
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
				out = append(out, tree.Wrap(tree.Break))
			} else if t.SoftLineBreak() {
				run.WriteByte('\n')
			}
			continue
		}
		flush()
		n, inner := j.inline(child)
		if n != nil && n.IsBlock() {
			n, inner = tree.NewText(" "), []*tree.Node{n}
		}
		if n != nil {
			out = append(out, n)
		}
		out = append(out, inner...)
	}
	flush()
	return out
}

func (j *job) inline(source ast.Node) (n *tree.Node, markers []*tree.Node) {
	switch s := source.(type) {
	case *carrier:
		return s.node, nil
	case *ast.CodeSpan:
		return j.codeSpan(s), nil
	case *ast.AutoLink:
		return j.autoLink(s), nil
	case *ast.Emphasis:
		n = tree.Styled([]string{"em", "strong"}[s.Level-1])
	case *extast.Strikethrough:
		n = tree.Styled("del")
	case *ast.Link:
		n = j.linkNode(tree.Link, s.Destination, s.Title, j.linkOffset(s, s.Reference))
	case *ast.Image:
		n = j.linkNode(tree.Image, s.Destination, s.Title, j.linkOffset(s, s.Reference))
	default:
		return nil, nil
	}
	n.Children, markers = j.inlinesApart(source)
	n.Children = foldInlines(n.Children)
	if n.Kind == tree.Image {
		n.Text, n.Children = tree.OneLine(n.Children), nil
	}
	return n, markers
}

func (j *job) linkNode(k tree.Kind, destination, title []byte, offset int) *tree.Node {
	if len(destination)+len(title) > maxDestination {
		destination, title = nil, nil
	}
	n := &tree.Node{Kind: k, Title: j.spell(unescape(string(title)), j.Language), Line: j.lineAt(offset)}
	j.setDestination(n, unescape(string(destination)))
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

func (j *job) codeSpan(span *ast.CodeSpan) *tree.Node {
	var b strings.Builder
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		b.WriteString(j.segment(child.(*ast.Text).Segment))
	}
	code := strings.ReplaceAll(b.String(), "\n", " ")
	if span.Parent().Kind() == extast.KindTableCell {
		code = strings.ReplaceAll(code, `\|`, "|")
	}
	return &tree.Node{Kind: tree.Code, Line: j.lineAt(span.FirstChild().(*ast.Text).Segment.Start), Children: j.codeTokens(code)}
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
