package guess

import (
	"strings"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

const seeAlsoNote = "see-also"

// findSeeAlso turns each paragraph that opens with "See also" and leads somewhere into a banner.
func findSeeAlso(_ Context, blocks []*tree.Node) []*tree.Node {
	out := blocks[:0]
	for i := 0; i < len(blocks); i++ {
		n := blocks[i]
		if n.Kind == tree.Paragraph && startsWithSeeAlso(n) {
			banner := &tree.Node{Kind: tree.Callout, Tag: seeAlsoNote, Children: []*tree.Node{n}}
			if strings.HasSuffix(tree.Plain(n.Children), ":") && i+1 < len(blocks) && blocks[i+1].Kind == tree.List {
				i++
				banner.Children = append(banner.Children, blocks[i])
			}
			if isEmphasised(n) {
				n.Children = n.Children[0].Children
			}
			n = banner
		}
		out = append(out, n)
	}
	return out
}

func startsWithSeeAlso(paragraph *tree.Node) bool {
	const words = "see also"
	first := paragraph
	for len(first.Children) > 0 {
		first = first.Children[0]
	}
	if len(first.Text) < len(words) || !strings.EqualFold(first.Text[:len(words)], words) {
		return false
	}
	text := tree.Plain(paragraph.Children)
	return ascii.At(text, len(words)) == ':' || strings.Contains(text, "://") || tree.Contains(paragraph.Children, tree.Link)
}

// isEmphasised reports whether all of a paragraph is in italics or bold.
func isEmphasised(paragraph *tree.Node) bool {
	children := paragraph.Children
	return len(children) == 1 && children[0].Kind == tree.Style && (children[0].Tag == "em" || children[0].Tag == "strong")
}
