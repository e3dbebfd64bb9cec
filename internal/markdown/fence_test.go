package markdown

import (
	"strings"
	"testing"
)

func TestFencesFollowTheOpeningSign(t *testing.T) {
	text := "one\n```python\n~~~\ncode\n```\n```inline``` two\n> ~~~~\n> ~~~\n> ~~~~\nthree\n"
	var fences Fences
	var outside string
	for line := range strings.Lines(text) {
		if !fences.InCode(line) {
			outside += line
		}
	}
	if want := "one\n```inline``` two\nthree\n"; outside != want {
		t.Errorf("outside of code is %q, want %q", outside, want)
	}
}
