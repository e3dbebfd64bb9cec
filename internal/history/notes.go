package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/model"
)

// ModuleNotes is what release notes say of one module, in one group. The site and the Markdown report
// print the same notes.
type ModuleNotes struct {
	// Name is "" for the root module and for the package itself.
	Name  string
	Notes []Note
}

// Note is a line about one member, or about several alike, with any further lines below it.
type Note struct {
	Line  Line
	Below []Note
	// Count is the number of changes that Line itself says.
	Count int
}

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

// Notes arranges the group's changes by module and member.
func (g Group) Notes() []ModuleNotes {
	changes, repeats := withoutRepeatedRewordings(g.Changes)
	var modules []ModuleNotes
	for _, ofModule := range runsOf(changes, func(c Change) any { return c.Module }) {
		module := ModuleNotes{Name: ofModule[0].Module}
		typesBy := map[Kind][]Change{}
		for _, ofMember := range runsOf(ofModule, memberKey) {
			if isBareType(ofMember[0]) {
				typesBy[ofMember[0].Kind] = append(typesBy[ofMember[0].Kind], ofMember[0])
			} else {
				module.Notes = append(module.Notes, memberNotes(ofMember, repeats)...)
			}
		}
		for _, kind := range []Kind{Removed, Added} {
			for types := range slices.Chunk(typesBy[kind], typesOnALine) {
				module.Notes = append(module.Notes, typesNote(types))
			}
		}
		modules = append(modules, module)
	}
	return modules
}

func memberKey(c Change) any {
	if c.Member == nil {
		return nil
	}
	return c.Member.Key
}

// runsOf splits a list wherever the key changes.
func runsOf(changes []Change, key func(Change) any) [][]Change {
	var runs [][]Change
	start := 0
	for i := range changes {
		if i+1 == len(changes) || key(changes[i+1]) != key(changes[start]) {
			runs = append(runs, changes[start:i+1])
			start = i + 1
		}
	}
	return runs
}

// isBareType reports whether a change only says that a type came or went. Types come and go by the
// hundred with the resources that use them, so they share a line.
func isBareType(c Change) bool {
	return c.Member != nil && c.Member.Key.Kind == model.KindType && !c.isPart() && (c.Kind == Added || c.Kind == Removed && c.Old == "")
}

const typesOnALine = 100

type rewording struct{ before, after string }

// withoutRepeatedRewordings keeps the first of the rewordings that are the same, and counts the others.
func withoutRepeatedRewordings(changes []Change) (kept []Change, repeats map[rewording]int) {
	repeats = map[rewording]int{}
	for _, c := range changes {
		if c.Kind == Reworded {
			if _, seen := repeats[rewording{c.Old, c.New}]; seen {
				repeats[rewording{c.Old, c.New}] += c.Count()
				continue
			}
			repeats[rewording{c.Old, c.New}] = 0
		}
		kept = append(kept, c)
	}
	return kept, repeats
}

// memberNotes gives the changes of one member as one note. Those of the package or a module have one each.
func memberNotes(changes []Change, repeats map[rewording]int) []Note {
	var notes []Note
	for _, c := range changes {
		note := Note{Line: c.line(), Count: c.Count()}
		if others := repeats[rewording{c.Old, c.New}]; others > 0 {
			note.Line = append(note.Line, Run{Text: " (and in " + english.Plural(others, "other place", "") + ")"})
			note.Count += others
		}
		notes = append(notes, note)
	}
	m := changes[0].Member
	if len(notes) == 1 || m == nil {
		return notes
	}
	heading := Line{{Text: m.Noun + " "}, {Text: m.Name, Code: true, Link: &Link{Member: m}}}
	return []Note{{Line: heading, Below: notes}}
}

func typesNote(changes []Change) Note {
	if len(changes) == 1 {
		return Note{Line: changes[0].line(), Count: 1}
	}
	line := Line{{Text: english.Plural(len(changes), "type", "") + " were " + string(changes[0].Kind) + ": "}}
	for i, c := range changes {
		if i > 0 {
			line = append(line, Run{Text: ", "})
		}
		link := c.link()
		link.Minor = true
		line = append(line, Run{Text: c.Member.Name, Code: true, Link: link})
	}
	return Note{Line: line, Count: len(changes)}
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
