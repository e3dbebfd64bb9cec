package syntax

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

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

// footnoteParser opens no footnote inside another, nor past maxDefinitions of them.
type footnoteParser struct{ parser.BlockParser }

func (p footnoteParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	j := jobOf(pc)
	if isInFootnote(parent) || parent.Kind() == ast.KindList || j.footnoteCount == maxDefinitions {
		return nil, parser.NoChildren
	}
	note, state := p.BlockParser.Open(parent, reader, pc)
	if note, ok := note.(*extast.Footnote); ok {
		j.addFootnote(note)
	}
	return note, state
}

func isInFootnote(block ast.Node) bool {
	for ; block != nil; block = block.Parent() {
		if block.Kind() == extast.KindFootnote {
			return true
		}
	}
	return false
}

func (j *job) addFootnote(note *extast.Footnote) {
	j.footnoteCount++
	if j.footnotesByLabel == nil {
		j.footnotesByLabel = map[string]*extast.Footnote{}
	}
	for _, key := range footnoteKeys(note.Ref) {
		j.footnotesByLabel[key] = cmp.Or(j.footnotesByLabel[key], note)
	}
}

// footnoteKeys lists the keys that a label is known by, the closest first. No label starts with a bracket,
// so a folded key is never taken for a written one.
func footnoteKeys(label []byte) []string {
	return []string{string(label), "]" + util.ToLinkReference(label)}
}

// footnoteLinkParser finds a footnote whatever the case of its label, as GitHub does.
type footnoteLinkParser struct{ parser.InlineParser }

var footnoteUse = regexp.MustCompile(`^!?\[\^([^\[\]]+)\]`)

func (p footnoteLinkParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if use := footnoteUse.FindSubmatch(line); use != nil {
		for _, key := range footnoteKeys(use[1]) {
			if note := jobOf(pc).footnotesByLabel[key]; note != nil {
				note.Ref = use[1] // goldmark compares the bytes.
				break
			}
		}
	}
	return p.InlineParser.Parse(parent, block, pc)
}
