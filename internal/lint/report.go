package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/report"
	"github.com/docgen/docgen/render/diag"
)

// FewNotes is how many notes of each rule a report lists by default. Thousands would bury the errors.
const FewNotes = 10

// Report lists the errors, after at most maxNotes notes of each rule. Its JSON has every finding.
func (r *Result) Report(maxNotes int) *report.Report {
	var notes, errors []report.Finding
	noteCounts, noteCount := map[Rule]int{}, 0
	for _, f := range r.Findings {
		if f.IsError() {
			errors = append(errors, f.reported(report.Error))
			continue
		}
		noteCount++
		noteCounts[f.Rule]++
		if noteCounts[f.Rule] <= maxNotes {
			notes = append(notes, f.reported(report.Note))
		}
	}
	var summary []string
	for _, rule := range slices.Sorted(maps.Keys(noteCounts)) {
		if more := noteCounts[rule] - maxNotes; more > 0 {
			summary = append(summary, fmt.Sprintf("%s of the rule %s; --all-notes lists them.", english.Plural(more, "more note", ""), rule))
		}
	}
	counts := english.Plural(len(errors), "error", "") + " and " + english.Plural(noteCount, "note", "")
	if r.Baselined > 0 {
		counts += fmt.Sprintf(", and %d in the baseline", r.Baselined)
	}
	summary = append(append(summary, counts+".", ""), r.Coverage.table()...)
	return &report.Report{Command: "lint", Topic: "docs", Findings: append(notes, errors...), Summary: summary, JSON: r}
}

func (f Finding) reported(level report.Level) report.Finding {
	message := f.Explanation() + "; " + f.Hint
	lines := []string{fmt.Sprintf("%s: %s: %s [%s]", f.Level, f.Place, message, f.Rule)}
	// In a JSON schema a whole description is one line, so the line alone does not lead to the code.
	if f.Language != "" && f.Place.Path != "" {
		lines = append(lines, "  in: "+f.Code)
	}
	return report.Finding{
		Level: level, Title: string(f.Rule), Subject: strings.TrimSpace(f.Subject + " " + f.Language), Message: message,
		Lines: lines, Places: []diag.Place{f.Place},
	}
}

// Explanation is the message, with the language of the example if there is one.
func (f Finding) Explanation() string {
	if f.Language == "" {
		return f.Message
	}
	return "in " + languages.ByID(lang.ID(f.Language)).Label + ", " + f.Message
}
