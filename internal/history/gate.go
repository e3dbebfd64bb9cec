package history

import (
	"fmt"
	"strings"

	"github.com/blang/semver"

	"github.com/docgen/docgen/render/diag"
)

// AllowsBreaks reports whether the step's version numbers announce breaking changes. A new major
// version does, and below 1.0.0 a new minor one, as npm and Cargo see it. A pre-release promises
// nothing, so its own release may break too.
func (s *Step) AllowsBreaks() (bool, error) {
	from, fromErr := semver.ParseTolerant(s.From)
	to, toErr := semver.ParseTolerant(s.To)
	if fromErr != nil || toErr != nil {
		return false, fmt.Errorf("%s lacks a version number to judge by; add @VERSION to the source that has none", s.Title())
	}
	sameRelease := from.Major == to.Major && from.Minor == to.Minor && from.Patch == to.Patch
	switch {
	case to.LTE(from):
		return false, nil
	case to.Major > from.Major, sameRelease:
		return true, nil
	case to.Major == 0:
		return to.Minor > from.Minor || to.Minor == 0, nil
	}
	return false, nil
}

// Breaks lists the breaking changes as reports say them.
func (s *Step) Breaks() []Change {
	if groups := s.Groups(); len(groups) > 0 && groups[0].Changes[0].Breaking {
		return groups[0].Changes
	}
	return nil
}

// Accepted is a file of known breaks. It has a line of the text report for each, and may have comments
// that start with #.
type Accepted struct {
	file  string
	lines []string
	// used has each line, and says whether it has matched a break.
	used map[string]bool
}

// ParseAccepted reads the text of a file of known breaks.
func ParseAccepted(file, text string) *Accepted {
	a := &Accepted{file: file, used: map[string]bool{}}
	for line := range strings.Lines(text) {
		a.lines = append(a.lines, tidyLine(line))
		a.used[tidyLine(line)] = false
	}
	return a
}

// Has reports whether the file lists a break.
func (a *Accepted) Has(c Change) bool {
	sentence := tidyLine(c.Sentence())
	_, listed := a.used[sentence]
	// The advice below a line of the report may have been copied with it.
	a.used[tidyLine(c.Advice())] = true
	if listed {
		a.used[sentence] = true
	}
	return listed
}

// Unused returns a warning for each line that has matched no break.
func (a *Accepted) Unused() (problems diag.List) {
	for i, line := range a.lines {
		if line != "" && !strings.HasPrefix(line, "#") && !a.used[line] {
			problems = append(problems, diag.Diagnostic{
				Kind: "unused accepted break", Place: diag.Place{File: a.file, Line: i + 1},
				Message: fmt.Sprintf("%q is no breaking change of this comparison", line),
				Hint:    "copy its line from the text report, or remove it",
			})
		}
	}
	return problems
}

func tidyLine(line string) string { return strings.Join(strings.Fields(diag.Printable(line)), " ") }
