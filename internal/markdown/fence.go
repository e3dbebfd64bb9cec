package markdown

import (
	"regexp"
	"strings"
)

// fenceLine matches a line that opens or closes a block of code, at any depth of lists and quotes.
var fenceLine = regexp.MustCompile("^([ \t>]*(?:(?:[-*+]|[0-9]+[.)]) +)?)(```+|~~~+)([^`]*)$")

// Fence is a line that opens or closes a block of code.
type Fence struct {
	// Indent counts the bytes before Sign.
	Indent int
	// Sign is the backticks or tildes, and Info is what follows them.
	Sign, Info string
}

// ReadFence reports whether a line is a fence. It is for readers that go by lines, where parsing is too slow or too late.
func ReadFence(line string) (Fence, bool) {
	if !strings.Contains(line, "```") && !strings.Contains(line, "~~~") {
		return Fence{}, false
	}
	match := fenceLine.FindStringSubmatch(line)
	if match == nil {
		return Fence{}, false
	}
	return Fence{Indent: len(match[1]), Sign: match[2], Info: strings.TrimSpace(match[3])}, true
}

// Closes reports whether f ends the block that opener starts.
func (f Fence) Closes(opener Fence) bool {
	return f.Info == "" && strings.HasPrefix(f.Sign, opener.Sign) && f.Indent < opener.Indent+4
}

// Fences follows the blocks of code in a text, line by line. Its zero value is at the start of a text.
type Fences struct{ open Fence }

// InCode must be given each line in turn. It reports whether the line is a fence, or lies between two.
func (f *Fences) InCode(line string) bool {
	fence, isFence := ReadFence(line)
	wasOpen := f.open.Sign != ""
	switch {
	case isFence && !wasOpen:
		f.open = fence
	case isFence && fence.Closes(f.open):
		f.open = Fence{}
	}
	return isFence || wasOpen
}
