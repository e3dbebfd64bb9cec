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
	line := Line{nounRun(c.Noun()), {Text: c.shortSubject(), Code: true, Link: c.link()}}
	if c.Noun() == "package" && c.Language != "" {
		line = Line{{Text: "The " + c.shortSubject()}}
	}
	if c.Kind == Reworded {
		line = append(line, Run{Text: ":"})
		for _, edit := range c.Edits() {
			line = append(append(line, Run{Text: " "}), codeRuns(edit.Text, edit.Op)...)
		}
		return line
	}
	line = append(line, c.summaryRuns()...)
	switch {
	case c.Successor != nil:
		link := &Link{Member: c.Successor.Member, Anchor: c.Successor.Anchor}
		return append(line, Run{Text: ". " + suggestionStart}, Run{Text: c.Successor.Name(), Code: true, Link: link}, Run{Text: suggestionEnd})
	case c.Breaking:
		return append(line, codeRuns(". "+c.Advice(), "")...)
	}
	return line
}

// nounRun opens a line with one of docgen's own nouns.
func nounRun(noun string) Run { return Run{Text: strings.ToUpper(noun[:1]) + noun[1:] + " "} }

// summaryRuns sets the names, types and values in a summary as code.
func (c Change) summaryRuns() []Run {
	summary := " " + c.Summary()
	if c.Kind == Deprecated {
		return codeRuns(summary, "")
	}
	if start, found := strings.CutSuffix(summary, c.fromTo()); found && c.Kind != Signature {
		return []Run{
			{Text: start + "from "}, {Text: cmp.Or(c.Old, none), Code: c.Old != ""},
			{Text: " to "}, {Text: cmp.Or(c.New, none), Code: c.New != ""},
		}
	}
	if c.Kind == Renamed || c.Kind == AliasDropped {
		return []Run{{Text: strings.TrimSuffix(summary, c.Old)}, {Text: c.Old, Code: true}}
	}
	return []Run{{Text: summary}}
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
