package config

import (
	"fmt"

	"github.com/docgen/docgen/render/diag"
)

// report gathers a config's faults.
type report struct {
	file   string
	lines  keyLines         // nil for a config that no file gave
	items  map[string][]int // by list, where each item that could be decoded stands in the file
	faults diag.List
}

// add reports a fault at a key or, if the file lacks it, at the nearest key around it.
func (r *report) add(key, hint, format string, args ...any) {
	r.addAt(r.lines.nearest(key), hint, format, args...)
}

func (r *report) addAt(line int, hint, format string, args ...any) {
	r.faults = append(r.faults, diag.Diagnostic{
		Severity: diag.Error, Kind: "invalid config", Place: diag.Place{File: r.file, Line: line},
		Message: fmt.Sprintf(format, args...), Hint: hint,
	})
}

// item returns the key of a decoded list's item.
func (r *report) item(list string, i int) string {
	if i < len(r.items[list]) {
		i = r.items[list][i]
	}
	return item(list, i)
}

func item(list string, i int) string { return fmt.Sprintf("%s[%d]", list, i) }

func (r *report) err() error { return r.faults.Sorted().Err() }
