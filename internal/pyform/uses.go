package pyform

import (
	"strings"
	"unicode/utf8"

	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/scope"
)

// countUses counts the words that may stand for a variable or an imported name. It may count too many,
// which only leaves more of an example as written.
func countUses(file *snippet.File) map[string]int {
	uses := map[string]int{}
	for _, statement := range file.Statements {
		for _, node := range []*snippet.Node{statement.Variable, statement.Annotation, statement.Value} {
			if node != nil {
				countUsesIn(node, uses)
			}
		}
	}
	return uses
}

func countUsesIn(node *snippet.Node, uses map[string]int) {
	if node.Kind == snippet.Template {
		for word := range strings.FieldsFuncSeq(node.Text, isSeparator) {
			uses[word]++
		}
	} else if node.Kind != snippet.String && node.Text != "" {
		uses[scope.FirstWord(node.Text)]++
	}
	for _, item := range node.Items {
		// The keyword in f(name=1) is not a use of the variable name.
		if item.Key != nil && node.Kind != snippet.Call {
			countUsesIn(item.Key, uses)
		}
		countUsesIn(item.Value, uses)
	}
}

func isSeparator(r rune) bool { return r < utf8.RuneSelf && !snippet.IsWordByte(byte(r)) }
