package syntax

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/docgen/docgen/internal/prose/tree"

	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// blocks converts a goldmark block and those after it in its piece. stray are closing markers whose
// opening ones may be further out.
func (j *job) blocks(first ast.Node) (blocks, stray []*tree.Node) {
	for block := first; block != nil && !j.isPieceBreak(block); block = block.NextSibling() {
		blocks = j.appendBlock(blocks, block)
	}
	return foldBlocks(blocks)
}

func (j *job) appendBlock(out []*tree.Node, block ast.Node) []*tree.Node {
	switch b := block.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		return appendInlines(out, j.inlines(block))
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
		return j.appendFence(out, info, withoutClosingFence(j.lines(b)), j.lineAt(b.Pos())+1)
	case *ast.CodeBlock:
		return j.appendIndented(out, j.lines(b), j.lineAt(b.Pos()))
	case *ast.LinkReferenceDefinition:
		return j.appendDefinition(out, b)
	case *extast.FootnoteList:
		j.footnotes = b
	case *ast.HTMLBlock:
		return j.appendVerbatim(out, b)
	case *ast.ThematicBreak:
		return append(out, tree.Wrap(tree.Rule))
	case *ast.Blockquote:
		children, stray := j.blocks(b.FirstChild())
		if len(children) > 0 { // A quote may have held only a footnote.
			out = append(out, tree.Wrap(tree.Quote, children...))
		}
		return append(out, stray...)
	case *ast.List:
		list := &tree.Node{Kind: tree.List, Tag: "ul", Tight: b.IsTight}
		if b.IsOrdered() {
			list.Tag, list.Number = "ol", b.Start
		}
		out = append(out, list)
		for item := b.FirstChild(); item != nil; item = item.NextSibling() {
			children, stray := j.blocks(item.FirstChild())
			findCheckbox(children)
			list.Children, out = append(list.Children, tree.Wrap(tree.Item, children...)), append(out, stray...)
		}
	case *extast.Table:
		return append(out, j.table(b))
	}
	return out
}

// findCheckbox turns the [ ] or [x] that starts the blocks of a list's item into a checkbox.
func findCheckbox(blocks []*tree.Node) {
	if len(blocks) == 0 || blocks[0].Kind != tree.Paragraph || blocks[0].Children[0].Kind != tree.Text {
		return
	}
	first := blocks[0].Children[0]
	if box := strings.ToLower(first.Text[:min(len(first.Text), len("[ ] "))]); box == "[ ] " || box == "[x] " {
		first.Skip(len("[ ]"))
		blocks[0].Children = slices.Insert(blocks[0].Children, 0, &tree.Node{Kind: tree.Checkbox, Checked: box == "[x] "})
	}
}

// appendInlines adds a paragraph, cut up by the blocks and markers in it.
func appendInlines(out, inlines []*tree.Node) []*tree.Node {
	start := 0
	for i, n := range inlines {
		if n.IsBlock() {
			out = append(tree.AppendParagraph(out, foldInlines(inlines[start:i:i])), n)
			start = i + 1
		}
	}
	return tree.AppendParagraph(out, foldInlines(inlines[start:]))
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
	case *extast.FootnoteLink:
		return j.footnoteLink(s), nil
	case *ast.Emphasis:
		n = tree.Styled("em")
		if s.Level == 2 {
			n.Tag = "strong"
		}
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
	if n.Tag == "em" {
		partSentences(n.Children)
	}
	if n.Kind == tree.Image {
		n.Text, n.Children = tree.OneLine(n.Children), nil
	}
	return n, markers
}

// runTogether matches the signs between two emphasised sentences that have no space between them.
var runTogether = regexp.MustCompile(`(\pL\pL)\*\*(\p{Lu}\p{Ll})`)

// partSentences mends the inside of "*One thing**Another*", which CommonMark reads as one emphasis with two signs in it.
func partSentences(inlines []*tree.Node) {
	for _, n := range inlines {
		if n.Kind == tree.Text && strings.Contains(n.Text, "**") {
			n.Text = runTogether.ReplaceAllString(n.Text, "$1 $2")
		}
	}
}

func (j *job) linkNode(k tree.Kind, destination, title []byte, offset int) *tree.Node {
	if len(destination)+len(title) > maxDestination {
		destination, title = nil, nil
	}
	n := &tree.Node{Kind: k, Title: j.spell(unescape(string(title)), j.Language), Line: j.lineAt(offset)}
	j.setDestination(n, unescape(string(destination)))
	return n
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
	line := j.lineAt(span.FirstChild().(*ast.Text).Segment.Start)
	return &tree.Node{Kind: tree.Code, Line: line, Children: j.expand(nil, code, line, j.inCode)}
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
