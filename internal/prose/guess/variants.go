package guess

import (
	"slices"

	"github.com/docgen/docgen/internal/prose/tree"
)

// chooseVariants decides who sees each language's block among blocks. In a chooser, a reader whose
// language has none is shown another; outside of one, they are remarks for some readers only.
func (c Context) chooseVariants(blocks []*tree.Node, where setting) []*tree.Node {
	if !slices.ContainsFunc(blocks, func(n *tree.Node) bool { return n.Kind != tree.Variant || len(n.Children) > 0 }) {
		return nil
	}
	var written []string
	for _, n := range blocks {
		written = append(written, n.Languages...)
	}
	var versions []*tree.Node
	for _, n := range blocks {
		if n.Kind != tree.Variant {
			continue
		}
		n.Children = c.chooseExamples(n.Children, inVariant)
		if served := tree.ServedBy(n.Tag); served != "" && !slices.Contains(written, served) {
			n.Languages = []string{served}
		}
		if len(n.Languages) > 0 {
			versions = append(versions, n)
		} else {
			n.Kind = tree.OtherCode
		}
	}
	if len(versions) > 0 {
		c.share(versions, where)
	}
	var out, others []*tree.Node
	for _, n := range blocks {
		switch {
		case n.Kind == tree.OtherCode:
			others = append(others, n)
		case n.Kind != tree.Variant:
			out = append(out, c.chooseExamples([]*tree.Node{n}, outside)...)
		case len(n.Languages) > 0:
			out = append(out, n)
		}
	}
	return append(out, others...)
}
