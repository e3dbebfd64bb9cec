package lex

import "github.com/alecthomas/chroma/v2"

// shell scans commands, with or without a prompt. The first word of each is a function.
func (s *scanner) shell() chroma.TokenType {
	start, c := s.pos, s.code[s.pos]
	switch {
	case c == '#' && isSpace(s.at(start-1)):
		return s.lineComment()
	case c == '"', c == '\'' && !isLetter(s.at(start-1)):
		return s.quoted(false)
	case c == '\\':
		s.pos = min(s.pos+2, len(s.code))
		return chroma.Text
	case isSpace(c), oneOf(c, "|;&('"):
		s.inCommand = s.inCommand && oneOf(c, " \t'")
		s.pos++
		return chroma.Text
	}
	s.while(func(c byte) bool { return !isSpace(c) && !oneOf(c, "|;&(\"'\\") })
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
		if !isLetter(word[i]) && !isDigit(word[i]) && !oneOf(word[i], "-./") || word[0] == '-' {
			return chroma.Text
		}
	}
	return chroma.NameFunction
}
