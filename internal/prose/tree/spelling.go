package tree

import "strings"

// Spelling is a name in each language. The key "" serves the languages that are missing.
type Spelling struct {
	Names map[string]string
	Code  bool // it came in backticks
}

// In returns the name in one language.
func (s *Spelling) In(language string) string {
	if name, ok := s.Names[language]; ok {
		return name
	}
	return s.Names[""]
}

// NewName returns the node for a name, with its text in the default language.
func NewName(s *Spelling, defaultLanguage string) *Node {
	return &Node{Kind: Name, Spelling: s, Text: s.In(defaultLanguage)}
}

// TextIn returns a node's own text as a reader of one language sees it.
func (n *Node) TextIn(language string) string {
	if n.Kind == Name {
		return n.Spelling.In(language)
	}
	return n.Text
}

// PlainIn returns the text of a code span's children as a reader of one language sees it.
func PlainIn(language string, children []*Node) string {
	var b strings.Builder
	for _, n := range children {
		b.WriteString(n.TextIn(language))
	}
	return b.String()
}
