package prose

import (
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

// Passage is the text under one heading.
type Passage struct {
	Heading Heading // zero for the text above the first heading
	Text    string  // plain and on one line, with code spans but without blocks of code
}

// Passages returns the text of a guide or a description by heading, for search.
func (p Part) Passages() (passages []Passage) {
	var heading Heading
	var texts []string
	flush := func() {
		if heading.ID != "" || len(texts) > 0 {
			passages = append(passages, Passage{Heading: heading, Text: strings.Join(texts, " ")})
		}
	}
	tree.Walk(p.blocks, func(n *tree.Node) bool {
		if !n.HoldsInlines() {
			return true
		}
		text := tree.OneLine(n.Children)
		if n.Kind == tree.Heading && n.HasID {
			flush()
			heading, texts = Heading{Level: n.Number, ID: n.ID, Text: text}, nil
		} else if text != "" {
			texts = append(texts, text)
		}
		return false
	})
	flush()
	return passages
}
