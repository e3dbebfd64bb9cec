package prose

import (
	"strings"

	"github.com/docgen/docgen/internal/prose/syntax"
	"github.com/docgen/docgen/internal/prose/tree"
)

// Wording returns the words of a description as plain text on one line, for comparing two of them.
// Blocks of code are left out, code spans keep their backticks, and names are the schema's.
func Wording(text string) string {
	blocks, _ := syntax.Parse(text, syntax.Options{})
	var b strings.Builder
	tree.Walk(blocks, func(n *tree.Node) bool {
		switch {
		case n.Kind == tree.Code:
			b.WriteString("`" + tree.Plain(n.Children) + "`")
			return false
		case n.IsBlock():
			b.WriteString(" " + n.Title + " ")
		case n.Kind == tree.Break:
			b.WriteString(" ")
		default:
			b.WriteString(n.Text)
		}
		return true
	})
	return strings.Join(strings.Fields(b.String()), " ")
}
