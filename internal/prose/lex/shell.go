package lex

import (
	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/prose/ascii"
)

// shell scans commands, with or without a prompt. The first word of each is a function.
func (s *scanner) shell() chroma.TokenType {
	start, c := s.pos, s.code[s.pos]
	switch {
	case c == '#' && ascii.IsSpace(s.at(start-1)):
		return s.lineComment()
	case c == '"', c == '\'' && !isWordStart(s.at(start-1)):
		return s.quoted(withEscapes)
	case c == '\\':
		s.pos = min(s.pos+2, len(s.code))
		return chroma.Text
	case ascii.IsSpace(c), ascii.OneOf(c, "|;&('"):
		s.inCommand = s.inCommand && ascii.OneOf(c, " \t'")
		s.pos++
		return chroma.Text
	}
	s.while(func(c byte) bool { return !ascii.IsSpace(c) && !ascii.OneOf(c, "|;&(\"'\\") })
	word := s.code[start:s.pos]
	if s.inCommand || word == "$" || word == "%" {
		return chroma.Text
	}
	if kind, ok := s.words[word]; ok {
		s.inCommand = word == "export" || word == "for" || word == "case"
		return kind
	}
	s.inCommand = true
	for i := range len(word) {
		if !isWordStart(word[i]) && !ascii.IsDigit(word[i]) && !ascii.OneOf(word[i], "-./") || word[0] == '-' {
			return chroma.Text
		}
	}
	return chroma.NameFunction
}
