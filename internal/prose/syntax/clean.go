package syntax

import (
	"strings"
	"unicode/utf8"
)

// Clean returns valid UTF-8 without control characters, which this package keeps for its own marks.
func Clean(text string) string {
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

func isControl(c byte) bool { return c < ' ' && c != '\n' && c != '\t' || c == 0x7f }
