package history

import (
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

// Notes arranges the group's changes by module and member.
func (g Group) Notes() []ModuleNotes {
	changes, repeats := withoutRepeatedRewordings(g.Changes)
	var modules []ModuleNotes
	for _, ofModule := range runsOf(changes, func(c Change) any { return c.Module }) {
		module := ModuleNotes{Name: ofModule[0].Module}
		var ofTypes, others []Change
		for _, c := range ofModule {
			if sharesALine(c) {
				ofTypes = append(ofTypes, c)
			} else {
				others = append(others, c)
			}
		}
		for _, ofMember := range runsOf(others, memberKey) {
			module.Notes = append(module.Notes, memberNotes(ofMember, repeats)...)
		}
		slices.SortStableFunc(ofTypes, func(a, b Change) int { return strings.Compare(sharedWords(a), sharedWords(b)) })
		for _, alike := range runsOf(ofTypes, func(c Change) any { return sharedWords(c) }) {
			for types := range slices.Chunk(alike, typesOnALine) {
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

// sharesALine reports whether a change only says that a type came, went or got another name in an SDK.
// That happens to types by the hundred.
func sharesALine(c Change) bool {
	if c.Member == nil || c.Member.Key.Kind != model.KindType || c.isPart() {
		return false
	}
	return c.Kind == Added || c.Kind == Removed && c.Old == "" || c.Kind == SDKName && c.NameOf != ""
}

// sharedWords is what a line says of all of its types.
func sharedWords(c Change) string {
	if c.Kind == SDKName {
		return "changed their " + c.Language + " " + c.NameOf
	}
	return "were " + string(c.Kind)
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
	heading := Line{nounRun(m.Noun), {Text: m.Name, Code: true, Link: &Link{Member: m}}}
	return []Note{{Line: heading, Below: notes}}
}

func typesNote(changes []Change) Note {
	if len(changes) == 1 {
		return Note{Line: changes[0].line(), Count: 1}
	}
	line := Line{{Text: english.Plural(len(changes), "type", "") + " " + sharedWords(changes[0]) + ": "}}
	for i, c := range changes {
		if i > 0 {
			line = append(line, Run{Text: ", "})
		}
		link := c.link()
		link.Minor = true
		if c.Kind == SDKName {
			line = append(line, Run{Text: c.Old, Code: true}, Run{Text: " to "}, Run{Text: c.New, Code: true, Link: link})
		} else {
			line = append(line, Run{Text: c.Member.Name, Code: true, Link: link})
		}
	}
	return Note{Line: line, Count: len(changes)}
}
