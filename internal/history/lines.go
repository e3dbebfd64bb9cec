package history

import (
	"cmp"
	"strings"
)

// Line is a sentence of release notes.
type Line []Run

// Run is a stretch of a line that is set in one way.
type Run struct {
	Text string
	Code bool
	// Op is set in a word diff.
	Op Op
	// Link may be nil.
	Link *Link
}

// Link leads to a member, or to an anchor on its page.
type Link struct {
	Member *Member
	Anchor string
	// Gone means that only the older version has the thing.
	Gone bool
	// Minor means that the link is one of many on its line, which a report of limited size leaves out.
	Minor bool
}

func (c Change) link() *Link {
	if c.Member == nil {
		return nil
	}
	return &Link{Member: c.Member, Anchor: cmp.Or(c.Anchor, c.Member.Anchor), Gone: c.Kind == Removed}
}

// line says the change, and what to do about it.
func (c Change) line() Line {
	line := Line{{Text: c.Noun() + " "}, {Text: c.shortSubject(), Code: true, Link: c.link()}}
	switch {
	case c.Kind == Reworded:
		line = append(line, Run{Text: ":"})
		for _, edit := range c.Edits() {
			line = append(append(line, Run{Text: " "}), codeRuns(edit.Text, edit.Op)...)
		}
		return line
	case c.Kind == Deprecated:
		return append(line, codeRuns(" "+c.Summary(), "")...)
	case c.Successor != nil:
		link := &Link{Member: c.Successor.Member, Anchor: c.Successor.Anchor}
		return append(line, Run{Text: " " + c.Summary() + ". " + suggestionStart},
			Run{Text: c.Successor.Name(), Code: true, Link: link}, Run{Text: suggestionEnd})
	case c.Breaking:
		return append(append(line, Run{Text: " " + c.Summary() + ". "}), codeRuns(c.Advice(), "")...)
	}
	return append(line, Run{Text: " " + c.Summary()})
}

// codeRuns splits a text at the backticks around its code.
func codeRuns(text string, op Op) []Run {
	pieces := strings.Split(text, "`")
	if len(pieces)%2 == 0 {
		return []Run{{Text: text, Op: op}} // A backtick is unpaired.
	}
	var runs []Run
	for i, piece := range pieces {
		if piece != "" {
			runs = append(runs, Run{Text: piece, Code: i%2 == 1, Op: op})
		}
	}
	return runs
}
