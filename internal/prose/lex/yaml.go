package lex

import (
	"strconv"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/prose/ascii"
)

// yaml scans YAML. Keys stay plain and values are coloured, as in the other languages' examples.
func (s *scanner) yaml() chroma.TokenType {
	c := s.code[s.pos]
	switch {
	case c == '\n' && s.blockScalar:
		return s.yamlBlock()
	case ascii.IsSpace(c):
		if s.pos++; c == '\n' {
			s.lineStart = s.pos
		}
		s.while(func(c byte) bool { return c == ' ' })
		return chroma.TextWhitespace
	case c == '#':
		return s.lineComment()
	case c == '"' || c == '\'':
		return s.quoted(withEscapes)
	case c == '[' || c == '{':
		s.flow++
	case (c == ']' || c == '}') && s.flow > 0:
		s.flow--
	case (c == '|' || c == '>') && s.flow == 0:
		s.blockScalar = true
		s.while(func(c byte) bool { return !ascii.IsSpace(c) })
		return chroma.Punctuation
	case c == ',' && s.flow > 0, (c == '-' || c == ':') && ascii.IsSpace(s.at(s.pos+1)):
	default:
		return s.yamlScalar()
	}
	s.pos++
	return chroma.Punctuation
}

func (s *scanner) yamlScalar() chroma.TokenType {
	start := s.pos
	s.pos++
	s.while(func(c byte) bool {
		return c != '\n' && (c != ':' || !ascii.IsSpace(s.at(s.pos+1))) && (c != ' ' || s.at(s.pos+1) != '#') &&
			(s.flow == 0 || !ascii.OneOf(c, ",]}"))
	})
	value := strings.TrimRight(s.code[start:s.pos], " ")
	if s.at(s.pos) == ':' {
		s.keyColumn = start - s.lineStart
		return chroma.NameTag
	}
	if kind, ok := s.words[value]; ok {
		return kind
	}
	if value == "---" {
		return chroma.Punctuation
	}
	if ascii.IsDigit(value[len(value)-1]) {
		if _, err := strconv.ParseFloat(value, 64); err == nil {
			return chroma.LiteralNumber
		}
	}
	return chroma.LiteralString
}

// yamlBlock consumes the lines that are indented further than the last key.
func (s *scanner) yamlBlock() chroma.TokenType {
	s.blockScalar = false
	s.pos++
	for line := range strings.Lines(s.code[s.pos:]) {
		if text := strings.TrimLeft(line, " "); text != "\n" && len(line)-len(text) <= s.keyColumn {
			break
		}
		s.pos += len(line)
	}
	s.lineStart = s.pos
	return chroma.LiteralString
}
