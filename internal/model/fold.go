package model

import "strings"

// FoldName drops the case and the punctuation of a name, which leaves what every language's spelling shares.
func FoldName(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'A' <= r && r <= 'Z':
			return r + 'a' - 'A'
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r > 127:
			return r
		}
		return -1
	}, name)
}
