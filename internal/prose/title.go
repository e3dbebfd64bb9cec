package prose

import (
	"strings"

	"github.com/docgen/docgen/internal/prose/syntax"
	"github.com/docgen/docgen/internal/prose/tree"
)

// titleReach is how far into a guide its title is looked for.
const titleReach = 4096

// Title returns the text of the h1 that a guide starts with, or "".
func Title(text string) string {
	blocks, _ := syntax.Parse(text[:min(len(text), titleReach)], syntax.Options{Guide: true})
	if i := leadingH1(blocks); i >= 0 {
		return headingText(blocks[i])
	}
	return ""
}

// leadingH1 returns the index of the h1 that has nothing but anchors above it, or -1.
func leadingH1(blocks []*tree.Node) int {
	for i, n := range blocks {
		if n.Kind == tree.Heading && n.Number == 1 {
			tree.CutCustomID(n)
			return i
		}
		if n.Kind != tree.Paragraph || tree.OneLine(n.Children) != "" {
			break
		}
	}
	return -1
}

// parseGuide returns the blocks of a guide. The theme shows the title, so all that stays of that
// heading is its ids and images.
func (j *job) parseGuide() []*tree.Node {
	blocks := j.parse(j.source.Text)
	i := leadingH1(blocks)
	if i < 0 || j.source.Title == "" || !strings.EqualFold(headingText(blocks[i]), j.source.Title) {
		return blocks
	}
	kept := []*tree.Node{{Kind: tree.Anchor, Tag: titleAnchor, ID: wantedID(blocks[i])}}
	for _, n := range blocks[i].Children {
		if n.Kind == tree.Anchor || tree.Contains([]*tree.Node{n}, tree.Image) {
			kept = append(kept, n)
		}
	}
	blocks[i] = tree.Wrap(tree.Paragraph, kept...)
	return blocks
}

// titleAnchor is the Tag of the anchor that stands for a guide's title.
const titleAnchor = "h1"
