package lint

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// A baseline is a stored format. After its header it has a line for each accepted error, with tabs between the
// rule, the place, the language and the subject. It has no line numbers, so that it outlasts edits above an error.
const (
	baselineTitle   = "# docgen lint baseline, version "
	baselineVersion = "1"
	baselineCells   = 4
)

// baselineEntry names a schema by its package, whose file or URL changes with each version, and any other
// file by its path from the baseline, so that the working folder does not matter.
func baselineEntry(f Finding, baseline string) string {
	place := f.pkg + f.Place.Path
	if f.pkg == "" {
		place = pathFrom(filepath.Dir(baseline), f.Place.File)
	}
	cells := []string{string(f.Rule), place, cmp.Or(f.Language, "-"), f.Subject}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(diag.Printable(cell))
	}
	return strings.Join(cells, "\t")
}

func pathFrom(dir, file string) string {
	absoluteDir, dirErr := filepath.Abs(dir)
	absoluteFile, fileErr := filepath.Abs(file)
	relative, err := filepath.Rel(absoluteDir, absoluteFile)
	if errors.Join(dirErr, fileErr, err) != nil {
		return filepath.ToSlash(file)
	}
	return filepath.ToSlash(relative)
}

// canBeAccepted leaves out notes, which fail nothing, and the floor of coverage, which the config can lower.
func canBeAccepted(f Finding) bool { return f.IsError() && f.Rule != LowCoverage }

// WriteBaseline writes the errors to a file. It refuses to replace a file that is no baseline.
func (r *Result) WriteBaseline(path string) error {
	if _, err := readBaseline(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var entries []string
	for _, f := range r.Findings {
		if canBeAccepted(f) {
			entries = append(entries, baselineEntry(f, path)+"\n")
		}
	}
	slices.Sort(entries)
	return os.WriteFile(path, []byte(baselineTitle+baselineVersion+"\n"+strings.Join(entries, "")), 0o644)
}

// ApplyBaseline drops one error for each line of a baseline, and reports the lines that no error needs.
func (r *Result) ApplyBaseline(path string) error {
	lines, err := readBaseline(path)
	if errors.Is(err, fs.ErrNotExist) {
		return diag.List{{Severity: diag.Error, Place: diag.Place{File: path}, Message: "there is no such baseline", Hint: "add --write-baseline to make it"}}
	}
	if err != nil {
		return err
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool {
		if !canBeAccepted(f) {
			return false
		}
		entry := baselineEntry(f, path)
		if len(lines[entry]) == 0 {
			return false
		}
		lines[entry] = lines[entry][1:]
		r.Baselined++
		return true
	})
	if r.levels[StaleBaselineEntry] != config.LevelOff {
		r.Findings = append(r.Findings, r.staleEntries(path, lines)...)
	}
	return nil
}

func (r *Result) staleEntries(path string, lines map[string][]int) []Finding {
	var stale []Finding
	for entry, numbers := range lines {
		for _, number := range numbers {
			subject := strings.ReplaceAll(entry, "\t", " ")
			stale = append(stale, Finding{
				Rule: StaleBaselineEntry, Level: r.levels[StaleBaselineEntry], Place: diag.Place{File: path, Line: number}, Subject: subject,
				Message: "this entry is no longer needed: " + subject, Hint: "delete the line, or add --write-baseline",
			})
		}
	}
	return sorted(stale)
}

// readBaseline returns the numbers of the lines that have each entry. An empty file is an empty baseline.
func readBaseline(path string) (map[string][]int, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lines := map[string][]int{}
	number := 0
	for line := range strings.Lines(string(bytes.TrimPrefix(data, []byte("\ufeff")))) {
		number++
		line = strings.TrimSpace(line)
		place := diag.Place{File: path, Line: number}
		version, isHeader := strings.CutPrefix(line, baselineTitle)
		switch {
		case number == 1 && !isHeader:
			return nil, diag.Errorf(place, "this is not a lint baseline, which is UTF-8 text that starts with %q", baselineTitle+baselineVersion)
		case number == 1 && version != baselineVersion:
			return nil, diag.Errorf(place, "this baseline has version %s, and needs a newer docgen", version)
		case line == "" || strings.HasPrefix(line, "#"):
		case strings.Count(line, "\t") != baselineCells-1:
			return nil, diag.Errorf(place, "an entry needs %d parts with tabs between them: %.60q", baselineCells, line)
		default:
			lines[line] = append(lines[line], number)
		}
	}
	return lines, nil
}
