package lint

import (
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/docgen/docgen/render/config"
)

// Tally counts what has docs.
type Tally struct {
	// Items counts members and their fields, and Described those of them that have a description.
	Items     int `json:"items"`
	Described int `json:"described"`
	// Resources counts resources, and WithExample those of them that have a written example.
	Resources   int `json:"resources"`
	WithExample int `json:"withExample"`
}

// Coverage is the tally of each module, by its package and name, and of them all.
type Coverage struct {
	Modules map[string]Tally `json:"modules"`
	Total   Tally            `json:"total"`
}

func (t Tally) plus(other Tally) Tally {
	return Tally{t.Items + other.Items, t.Described + other.Described, t.Resources + other.Resources, t.WithExample + other.WithExample}
}

func coverageOf(pages []*page) Coverage {
	c := Coverage{Modules: map[string]Tally{}}
	for _, p := range pages {
		if p.tally.Items > 0 {
			module := path.Join(p.topic.Version.Dir, p.topic.Member.Parent.Name)
			c.Modules[module], c.Total = c.Modules[module].plus(p.tally), c.Total.plus(p.tally)
		}
	}
	return c
}

// percent rounds down, so that only full coverage reads as 100%.
func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", math.Floor(1000*float64(part)/float64(whole))/10)
}

func (l *Linter) checkCoverage(total Tally) []Finding {
	floor, level := l.cfg.Lint.MinCoverage, l.levels[LowCoverage]
	if level == config.LevelOff || 100*float64(total.Described) >= floor*float64(total.Items) {
		return nil
	}
	return []Finding{{
		Rule: LowCoverage, Level: level, Place: l.cfg.Place("lint.minCoverage"), Subject: "descriptions",
		Message: fmt.Sprintf("%s of members and fields have a description, and the floor is %v%%", percent(total.Described, total.Items), floor),
		Hint:    "describe those that the no-description rule lists",
	}}
}

func (c Coverage) table() []string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "module\tdescribed\t\twith an example\t")
	row := func(name string, t Tally) {
		fmt.Fprintf(w, "%s\t%d of %d\t%s\t%d of %d\t%s\n", name,
			t.Described, t.Items, percent(t.Described, t.Items), t.WithExample, t.Resources, percent(t.WithExample, t.Resources))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Modules)) {
		row(name, c.Modules[name])
	}
	row("total", c.Total)
	_ = w.Flush() // A strings.Builder never fails.
	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}
