package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Finding is one thing to mend.
type Finding struct {
	Rule  Rule         `json:"rule"`
	Level config.Level `json:"level"`
	Place diag.Place   `json:"place"`
	// Subject is what is wrong there, such as a misspelled name. With the rule and the place, less its line,
	// it identifies the finding in a baseline.
	Subject string `json:"subject"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// Language and Code are the language of an example and the line of it that is wrong.
	Language string `json:"language,omitempty"`
	Code     string `json:"code,omitempty"`

	// pkg is the package whose schema holds the place. It is "" for a place in another file.
	pkg string
}

// IsError reports whether the finding fails the command.
func (f Finding) IsError() bool { return f.Level == config.LevelError }

// addLines gives a line to each place in a schema file, reading each file once.
func addLines(findings []Finding) {
	byFile := map[string][]*Finding{}
	for i, f := range findings {
		if f.Place.Path != "" {
			byFile[f.Place.File] = append(byFile[f.Place.File], &findings[i])
		}
	}
	for file, inFile := range byFile {
		spots := make([]source.Spot, len(inFile))
		for i, f := range inFile {
			spots[i] = source.Spot{Path: f.Place.Path, Text: f.Code}
		}
		for i, line := range source.Lines(file, spots) {
			inFile[i].Place.Line = line
		}
	}
}

// sorted puts findings in the order of their places, and drops repeats, as of a file that two guides include.
func sorted(findings []Finding) []Finding {
	slices.SortFunc(findings, func(a, b Finding) int {
		if order := cmp.Or(strings.Compare(a.Place.File, b.Place.File), a.Place.Line-b.Place.Line); order != 0 {
			return order
		}
		return slices.Compare(
			[]string{a.Place.Path, a.Language, string(a.Rule), a.Subject, a.Code, a.Message},
			[]string{b.Place.Path, b.Language, string(b.Rule), b.Subject, b.Code, b.Message})
	})
	return slices.Compact(findings)
}
