package snippet

import (
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	stringToken
	templateToken
	unclosedToken // a string that never ends
	elisionToken
	openToken
	closeToken
	markToken // any other punctuation
)

type token struct {
	Span
	text       string // of a string, what stands between its quotes
	kind       tokenKind
	startsLine bool
}

// is reports whether the token is that word or mark, and not a string that holds it.
func (t *token) is(text string) bool {
	return t.text == text && (t.kind == wordToken || t.kind >= openToken)
}

// scan splits code into tokens, without spaces and comments. The last is always an endToken.
func scan(code string, syntax *Syntax) []token {
	tokens := make([]token, 0, len(code)/5+1)
	startsLine := true
	for at := 0; at < len(code); {
		rest := code[at:]
		switch {
		case rest[0] == '\n':
			startsLine = true
			at++
		case rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r':
			at++
		case strings.HasPrefix(rest, "\\\n") || strings.HasPrefix(rest, "\\\r\n"):
			at += lineLength(rest) + 1
		case syntax.hasHashComments && rest[0] == '#', syntax.hasSlashComments && strings.HasPrefix(rest, "//"):
			at += lineLength(rest)
		case syntax.hasSlashComments && strings.HasPrefix(rest, "/*"):
			_, after, _ := strings.Cut(rest[len("/*"):], "*/")
			at = len(code) - len(after)
		default:
			next, length := scanToken(rest, syntax)
			next.Span, next.startsLine = Span{at, at + length}, startsLine
			tokens = append(tokens, next)
			startsLine = false
			at += length
		}
	}
	return append(tokens, token{Span: Span{len(code), len(code)}, startsLine: true})
}

// scanToken returns the token that the text starts with, and its length.
func scanToken(text string, syntax *Syntax) (token, int) {
	for _, elision := range []string{"...", "…"} {
		if strings.HasPrefix(text, elision) {
			return token{kind: elisionToken, text: elision}, len(elision)
		}
	}
	prefixed := strings.TrimLeft(text[:min(len(text), maxStringPrefix)], syntax.stringPrefixes)
	prefixLength := min(len(text), maxStringPrefix) - len(prefixed)
	for _, q := range syntax.quotes {
		if strings.HasPrefix(text[prefixLength:], q.mark) {
			return scanString(text, prefixLength, q, syntax)
		}
	}
	kind, length := markToken, 0
	for length < len(text) && IsWordByte(text[length]) {
		length++
	}
	switch first := text[0]; {
	case '0' <= first && first <= '9':
		kind = numberToken
		for length < len(text) && (text[length] == '.' || IsWordByte(text[length])) {
			length++
		}
	case length > 0:
		kind = wordToken
	case strings.IndexByte(openingBrackets, first) >= 0:
		kind, length = openToken, 1
	case strings.IndexByte(closingBrackets, first) >= 0:
		kind, length = closeToken, 1
	case first != ',' && strings.HasPrefix(text[1:], "="), strings.HasPrefix(text, "=>"):
		length = 2 // An operator such as == or := is not the = of a keyword.
	default:
		length = 1
	}
	return token{kind: kind, text: text[:length]}, length
}

func scanString(text string, prefixLength int, q quote, syntax *Syntax) (token, int) {
	kind := stringToken
	if q.isTemplate || strings.ContainsAny(text[:prefixLength], syntax.templatePrefix) {
		kind = templateToken
	}
	start := prefixLength + len(q.mark)
	closing := strings.TrimLeft(q.mark, "@$")
	for at := start; at < len(text); at++ {
		switch {
		case q.doublesQuotes && strings.HasPrefix(text[at:], `""`):
			at++
		case text[at] == '\\' && !q.isRaw:
			at++
		case text[at] == '\n' && !q.multiline:
			return token{kind: unclosedToken}, at
		case text[at] == closing[0] && strings.HasPrefix(text[at:], closing):
			return token{kind: kind, text: text[start:at]}, at + len(closing)
		}
	}
	return token{kind: unclosedToken}, len(text)
}

const maxStringPrefix = 2

const openingBrackets, closingBrackets = "([{", ")]}"

// IsWordByte reports whether a name may hold the byte. All that is not ASCII counts as a letter.
func IsWordByte(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_' || b >= utf8.RuneSelf
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}
