// Package ascii classifies the bytes of UTF-8 text, for code that scans it without decoding.
package ascii

import (
	"strings"
	"unicode/utf8"
)

// Spaces are the only white space that a cleaned text has.
const Spaces = " \t\n"

// IsSpace reports whether c is one of Spaces.
func IsSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

// IsDigit reports whether c is a decimal digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsUpper reports whether c is a capital letter.
func IsUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

// IsLetter reports whether c is a letter in either case.
func IsLetter(c byte) bool { return IsUpper(c) || 'a' <= c && c <= 'z' }

// IsAlnum reports whether c is a letter, a digit, or part of a character outside ASCII.
func IsAlnum(c byte) bool { return IsLetter(c) || IsDigit(c) || c >= utf8.RuneSelf }

// OneOf reports whether set has c.
func OneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// At returns the byte at i, or a space outside of s.
func At[T string | []byte](s T, i int) byte {
	if i < 0 || i >= len(s) {
		return ' '
	}
	return s[i]
}

// SetOf returns the set of the words in a string.
func SetOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
