// Package markdown writes the pieces of GitHub Flavored Markdown that need care: text, code and
// destinations. Whatever the input, text stays text and code stays code.
package markdown

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

var entity = regexp.MustCompile(`^&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});`)

// Escape returns text as one line of Markdown that reads the same. People read Markdown pages as
// they are, so it adds a backslash only where a character could be taken for syntax. Text that
// starts a line also needs [GuardLine].
func Escape(text string) string {
	if isInert(text) {
		return text
	}
	text = printable(text)
	mayLink := strings.Count(text, "[") != strings.Count(text, "]") || strings.Contains(text, "](") || strings.Contains(text, "]:")
	mayStrike := strings.Count(text, "~") > 1
	var b strings.Builder
	for i := range len(text) {
		c := text[i]
		if c == '\n' {
			c = ' '
		}
		if isSyntax(text, i) || mayLink && (c == '[' || c == ']') || mayStrike && c == '~' {
			b.WriteByte('\\')
		}
		b.WriteByte(c)
	}
	return b.String()
}

var mayBeSyntax = [256]bool{'\\': true, '`': true, '*': true, '_': true, '[': true, ']': true, '<': true, '&': true, '~': true}

// isInert reports whether a text has no control character and nothing that could be syntax, as most have not.
func isInert(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || mayBeSyntax[text[i]] {
			return false
		}
	}
	return true
}

// isSyntax reports whether the byte at i could be markup other than a link or strikethrough.
// Anything may stand beyond the ends of text.
func isSyntax(text string, i int) bool {
	before, after := byteAt(text, i-1), byteAt(text, i+1)
	switch text[i] {
	case '`':
		return true
	case '\\':
		return !isWordByte(after)
	case '*':
		return !isSpace(before) || !isSpace(after)
	case '_':
		return !isWordByte(before) || !isWordByte(after)
	case '<':
		return !isSpace(after) && after != '='
	case '&':
		return entity.MatchString(text[i:min(i+36, len(text))])
	}
	return false
}

var gitHubEscaper = strings.NewReplacer(
	"|", `\|`, "$", `\$`, ">", "&gt;", "://", `\://`, "www.", `www\.`, "@", "@&#8203;", "#", `\#&#8203;`,
)

// EscapeComment is [Escape] for a comment on GitHub, where it also keeps text from becoming a bare
// link, a formula, a table, or a mention that notifies somebody.
func EscapeComment(text string) string { return gitHubEscaper.Replace(Escape(text)) }

var blockStart = regexp.MustCompile(`^(?:[#>=]|[-+](?:[ -]|$)|[0-9]+[.)](?: |$))`)

// GuardLine keeps a line of escaped text from opening a heading, quote, list or rule.
func GuardLine(line string) string {
	if byteAt(line, 0) >= 'A' || !blockStart.MatchString(line) {
		return line
	}
	sign := strings.TrimLeft(line, "0123456789")
	return line[:len(line)-len(sign)] + `\` + sign
}

// printable replaces each control character but the tab and the line break.
func printable(text string) string {
	if !hasControl(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ', r == '\t', r == '\n':
			return r
		case r == '\r':
			return ' '
		}
		return utf8.RuneError
	}, text)
}

// hasControl reads bytes, which is several times quicker than strings.Map on the many texts that have none.
func hasControl(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' && c != '\t' && c != '\n' {
			return true
		}
	}
	return false
}

// byteAt returns the byte at i, or 0 outside of text.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c >= utf8.RuneSelf
}
