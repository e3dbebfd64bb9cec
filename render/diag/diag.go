// Package diag holds the one type of problem that every stage of docgen reports.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agext/levenshtein"
)

// Severity says whether a problem stops the job.
type Severity int

const (
	// Warning is something to mend, which fails only a strict build.
	Warning Severity = iota
	// Error stops the job.
	Error
	// Note is something to know, which fails nothing.
	Note
)

func (s Severity) String() string {
	switch s {
	case Error:
		return "error"
	case Note:
		return "note"
	}
	return "warning"
}

// Place is where to mend a problem. Any part may be unset.
type Place struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Path is a JSON path in a schema, such as #/resources/a:b:C/inputProperties/d.
	Path string `json:"path,omitempty"`
}

func (p Place) String() string {
	file := p.File
	if p.Line > 0 {
		file = fmt.Sprintf("%s:%d", file, p.Line)
	}
	return join(": ", file, p.Path)
}

// Diagnostic is one problem.
type Diagnostic struct {
	Severity Severity
	// Kind is a short noun phrase, such as "dangling reference". Warnings are grouped by it.
	Kind    string
	Place   Place
	Message string
	// Hint says how to mend the problem.
	Hint string
	// Link is the destination as written, if the problem is a link that was turned into text.
	Link string
}

// String is one line that is safe to print: input cannot add lines or terminal escapes.
func (d Diagnostic) String() string {
	return Printable(join("; ", join(": ", d.Severity.String(), d.Place.String(), d.Message), d.Hint))
}

// List is a set of problems. It is an error, so that a stage can return all of its faults at once.
type List []Diagnostic

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

// Errorf returns a list of one error.
func Errorf(place Place, format string, args ...any) List {
	return List{{Severity: Error, Place: place, Message: fmt.Sprintf(format, args...)}}
}

// From returns the list that err is or, for any other error, a list of that one error at place.
func From(err error, place Place) List {
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	return Errorf(place, "%v", err)
}

// Err returns the whole list if it holds an error, and otherwise nil.
func (l List) Err() error {
	if slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Severity == Error }) {
		return l
	}
	return nil
}

// Count returns the number of problems that have a severity.
func (l List) Count(severity Severity) int {
	count := 0
	for _, d := range l {
		if d.Severity == severity {
			count++
		}
	}
	return count
}

// Sorted returns the list by place, without repeats.
func (l List) Sorted() List {
	return slices.Compact(slices.SortedFunc(slices.Values(l), func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Place.File, b.Place.File), cmp.Compare(a.Place.Line, b.Place.Line),
			cmp.Compare(a.Place.Path, b.Place.Path), cmp.Compare(a.Message, b.Message))
	}))
}

// Grouped returns the first problem of each kind, as a line that counts the rest.
func (l List) Grouped() []string {
	counts := map[string]int{}
	var firsts List
	for _, d := range l {
		if counts[d.Kind]++; counts[d.Kind] == 1 {
			firsts = append(firsts, d)
		}
	}
	lines := make([]string, len(firsts))
	for i, d := range firsts {
		lines[i] = d.String()
		if more := counts[d.Kind] - 1; more > 0 {
			lines[i] += fmt.Sprintf(" (%s: %d more)", d.Kind, more)
		}
	}
	return lines
}

// DidYouMean returns a hint that names the candidate nearest to word, or "" if none is near.
func DidYouMean(word string, candidates []string) string {
	best := Nearest(word, candidates)
	if best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %q?", best)
}

// Nearest returns the candidate that word is likeliest to be a misspelling of, or "" if none is near.
func Nearest(word string, candidates []string) string {
	best, limit := "", min(len(word)/3+1, 4)+1
	for _, c := range slices.Sorted(slices.Values(candidates)) {
		if len(c) > len(word)+limit || len(word) > len(c)+limit {
			continue
		}
		if d := levenshtein.Distance(strings.ToLower(word), strings.ToLower(c), nil); d < limit {
			best, limit = c, d
		}
	}
	return best
}

// Printable replaces control characters, line breaks included, with spaces.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

func join(sep string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), sep)
}
