package prose

import (
	"strings"
	"unicode/utf8"
)

const spaces = " \t\n"

func isSpace(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) || c >= utf8.RuneSelf }

func isControl(c byte) bool { return c < ' ' && c != '\n' && c != '\t' || c == 0x7f }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// at returns the byte at i, or a space outside of s.
func at[T string | []byte](s T, i int) byte {
	if i < 0 || i >= len(s) {
		return ' '
	}
	return s[i]
}

// clean returns valid UTF-8 without control characters, which this package keeps for its own marks.
func clean(text string) string {
	text = strings.ToValidUTF8(text, "\uFFFD")
	for i := range len(text) {
		if isControl(text[i]) {
			return strings.Map(func(r rune) rune {
				if r == '\r' {
					return '\n'
				} else if r < utf8.RuneSelf && isControl(byte(r)) {
					return -1
				}
				return r
			}, strings.ReplaceAll(text, "\r\n", "\n"))
		}
	}
	return text
}
