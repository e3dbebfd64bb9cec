package syntax

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/tree"
)

func footnoteID(number int) string { return "fn-" + strconv.Itoa(number) }

func (j *job) footnoteLink(source *extast.FootnoteLink) *tree.Node {
	link := tree.Wrap(tree.Link, tree.NewText(strconv.Itoa(source.Index)))
	link.Href, link.Line = "#"+footnoteID(source.Index), j.lineAt(source.Pos())
	return tree.Styled("sup", link)
}

// appendFootnotes ends a text with its footnotes, in the order of their use. Those that nothing
// refers to come last, where goldmark would drop them.
func (j *job) appendFootnotes(out []*tree.Node) []*tree.Node {
	if j.footnotes == nil {
		return out
	}
	var notes []*extast.Footnote
	for child := j.footnotes.FirstChild(); child != nil; child = child.NextSibling() {
		note := child.(*extast.Footnote)
		if note.Index < 0 {
			note.Index = j.footnotes.Count + len(notes) + 1
		}
		notes = append(notes, note)
	}
	slices.SortFunc(notes, func(a, b *extast.Footnote) int { return cmp.Compare(a.Index, b.Index) })
	list := &tree.Node{Kind: tree.List, Tag: "ol", Number: 1, Tight: true}
	for i, note := range notes {
		blocks, _ := j.blocks(note.FirstChild())
		if len(blocks) == 0 || blocks[0].Kind != tree.Paragraph {
			blocks = slices.Insert(blocks, 0, tree.Wrap(tree.Paragraph))
		}
		blocks[0].Children = slices.Insert(blocks[0].Children, 0, &tree.Node{Kind: tree.Anchor, ID: footnoteID(i + 1)})
		list.Children = append(list.Children, tree.Wrap(tree.Item, blocks...))
	}
	return append(out, tree.Wrap(tree.Rule), list)
}

// footnoteParser opens no footnote inside another block, nor past maxDefinitions of them.
type footnoteParser struct{ parser.BlockParser }

func (p footnoteParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	j := jobOf(pc)
	if parent.Kind() != ast.KindDocument || j.footnoteCount == maxDefinitions {
		return nil, parser.NoChildren
	}
	note, state := p.BlockParser.Open(parent, reader, pc)
	if note != nil {
		j.footnoteCount++
	}
	return note, state
}
