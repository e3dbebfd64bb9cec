package lex

import (
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/prose/ascii"
)

// scanner moves through code once. No token looks further ahead than its own end and a few spaces.
type scanner struct {
	*grammar
	code string
	pos  int

	previous    string // the last name or keyword, with no sign since
	afterNew    bool   // in the qualified name after "new"
	inImport    bool   // in a line that names packages, not types
	inCommand   bool   // past the first word of a shell command
	flow        int    // how many [ and { are open in YAML
	keyColumn   int    // of the last YAML key
	lineStart   int
	blockScalar bool // the next YAML lines are a | or > string
}

func isWordStart(c byte) bool { return ascii.IsLetter(c) || c == '_' || c >= 0x80 }

// at returns the byte at i, or a line break outside of the code.
func (s *scanner) at(i int) byte {
	if i < 0 || i >= len(s.code) {
		return '\n'
	}
	return s.code[i]
}

func (s *scanner) while(test func(byte) bool) {
	for s.pos < len(s.code) && test(s.code[s.pos]) {
		s.pos++
	}
}

// past moves beyond the next end, or to the end of the code.
func (s *scanner) past(end string) {
	if i := strings.Index(s.code[s.pos:], end); i >= 0 {
		s.pos += i + len(end)
	} else {
		s.pos = len(s.code)
	}
}

func (s *scanner) lineComment() chroma.TokenType {
	s.while(func(c byte) bool { return c != '\n' })
	return chroma.CommentSingle
}

// stringStyle says how a string is read, whatever its quote.
type stringStyle uint8

const (
	withEscapes stringStyle = iota
	verbatim                // it spans lines and has no escapes
)

// quoted consumes a string.
func (s *scanner) quoted(style stringStyle) chroma.TokenType {
	isVerbatim := style == verbatim
	quote := s.code[s.pos]
	if s.tripleQuotes && !isVerbatim && s.at(s.pos+1) == quote && s.at(s.pos+2) == quote {
		s.pos += 3
		s.past(s.code[s.pos-3 : s.pos])
		return chroma.LiteralString
	}
	raw, multiline := isVerbatim || ascii.OneOf(quote, s.raw), isVerbatim || ascii.OneOf(quote, s.multiline)
	for s.pos++; s.pos < len(s.code); s.pos++ {
		switch c := s.code[s.pos]; {
		case c == quote:
			s.pos++
			return chroma.LiteralString
		case c == '\n' && !multiline:
			return chroma.LiteralString
		case c == '\\' && !raw && s.pos+1 < len(s.code):
			s.pos++
		}
	}
	return chroma.LiteralString
}

// program scans the languages that are made of names, strings and signs.
func (s *scanner) program() chroma.TokenType {
	c, next := s.code[s.pos], s.at(s.pos+1)
	switch {
	case ascii.IsSpace(c):
		s.inImport = s.inImport && c != '\n'
		s.pos++
		s.while(func(c byte) bool { return c == ' ' || c == '\t' })
		return chroma.TextWhitespace
	case isWordStart(c) || c != '-' && ascii.OneOf(c, s.wordSigns):
		return s.word()
	case ascii.IsDigit(c):
		s.while(func(c byte) bool {
			return ascii.IsDigit(c) || isWordStart(c) || c == '.' && ascii.IsDigit(s.at(s.pos+1))
		})
		return chroma.LiteralNumber
	case ascii.OneOf(c, s.quotes):
		return s.quoted(withEscapes)
	case c == '#' && s.hashComments, c == '/' && next == '/' && s.slashComments:
		return s.lineComment()
	case c == '/' && next == '*' && s.slashComments:
		s.pos += 2
		s.past("*/")
		return chroma.CommentMultiline
	case c == '<' && next == '<' && s.heredocs:
		return s.heredoc()
	}
	s.previous, s.afterNew = "", s.afterNew && c == '.'
	s.pos++
	return chroma.Punctuation
}

func (s *scanner) word() chroma.TokenType {
	start := s.pos
	s.while(func(c byte) bool { return isWordStart(c) || ascii.IsDigit(c) || ascii.OneOf(c, s.wordSigns) })
	word, previous, next := s.code[start:s.pos], s.previous, s.at(s.pos)
	if len(word) <= 2 && ascii.OneOf(next, s.quotes) && strings.Trim(word, s.stringPrefixes) == "" {
		if strings.Contains(word, "@") {
			return s.quoted(verbatim)
		}
		return s.quoted(withEscapes)
	}
	s.previous = word
	isKey := next == '=' || next == ':' && word[0] >= 'a' && s.slashComments || next == ' ' && s.at(s.pos+1) == '=' && s.heredocs
	if kind, ok := s.words[word]; ok && s.at(start-1) != '.' && (!isKey || word == "default") {
		s.afterNew = word == "new"
		s.inImport = s.inImport || word == "import" || word == "using"
		return kind
	}
	isCapital := 'A' <= word[0] && word[0] <= 'Z'
	switch {
	case s.inImport:
	case previous == "class", s.afterNew && next != '.', isCapital && next == '{':
		return chroma.NameClass
	case next == '(' && (s.capitalCalls || !isCapital):
		return chroma.NameFunction
	case isCapital && s.capitalTypes && !isKey && (next == '(' || word != strings.ToUpper(word)):
		return chroma.NameClass
	}
	return chroma.Name
}

// heredoc consumes <<EOT up to the line that is EOT.
func (s *scanner) heredoc() chroma.TokenType {
	s.pos += 2
	s.while(func(c byte) bool { return c == '-' })
	start := s.pos
	s.while(func(c byte) bool { return isWordStart(c) || ascii.IsDigit(c) })
	name := s.code[start:s.pos]
	if name == "" || s.at(s.pos) != '\n' {
		return chroma.Punctuation
	}
	for line := range strings.Lines(s.code[s.pos:]) {
		if strings.TrimSpace(line) == name {
			s.pos += len(strings.TrimSuffix(line, "\n"))
			break
		}
		s.pos += len(line)
	}
	return chroma.LiteralString
}
