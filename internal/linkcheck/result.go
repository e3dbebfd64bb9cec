package linkcheck

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/report"
	"github.com/docgen/docgen/render/diag"
)

// status is the verdict on a target.
type status string

const (
	sound      status = "ok"
	broken     status = "broken"
	unverified status = "unverified"
	skipped    status = "skipped"
)

// skip is a reason for not checking a link.
type skip int

const (
	skipExternal skip = iota
	skipScheme
	skipIgnored
	skipExample
	skipTemplate
	skipPrivate
)

var skipNames = [...]string{"external", "not-http", "ignored", "example", "templated", "private"}

// skips counts links by the reason that they were skipped.
type skips [len(skipNames)]int

// maxPagePlaces keeps a report short when a theme repeats one bad link on every built page.
const maxPagePlaces = 10

// finding is a target that is broken or unverified.
type finding struct {
	Target string    `json:"target"`
	Status status    `json:"status"`
	Reason string    `json:"reason"`
	Links  int       `json:"links"`
	Places []mention `json:"places"`
	// More counts the links on pages that Places leaves out.
	More int `json:"more"`
}

// mention is where to mend a link.
type mention struct {
	diag.Place
	Page string `json:"page,omitempty"`
	Href string `json:"href"`
}

// Result is the outcome of a check.
type Result struct {
	pages, links int
	skipped      skips
	findings     []*finding
}

// sort puts the broken targets first, and then the unverified ones.
func (r *Result) sort() {
	slices.SortFunc(r.findings, func(a, b *finding) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(a.Target, b.Target),
			cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Places[0].String(), b.Places[0].String()))
	})
}

// Broken is the number of broken targets.
func (r *Result) Broken() int { return r.count(broken) }

func (r *Result) count(s status) (n int) {
	for _, f := range r.findings {
		if f.Status == s {
			n++
		}
	}
	return n
}

// Failed reports whether any link is broken.
func (r *Result) Failed() bool { return r.Broken() > 0 }

// Write prints the result in one of report.Formats.
func (r *Result) Write(w io.Writer, format string) error {
	printable := &report.Report{Command: "check", Topic: "links", Summary: []string{r.summary()}, JSON: r.json()}
	for _, f := range r.findings {
		printable.Findings = append(printable.Findings, f.forReport())
	}
	return printable.Write(w, format)
}

func (f *finding) forReport() report.Finding {
	out := report.Finding{Level: report.Error, Title: "Broken link", Subject: f.Target, Message: f.Reason}
	if f.Status == unverified {
		out.Level, out.Title = report.Warning, "Unverified link"
	}
	out.Lines = []string{fmt.Sprintf("%s: %s: %s", f.Status, f.Target, f.Reason)}
	for _, at := range f.Places {
		line := "  at " + at.String()
		if at.Href != f.Target {
			line += " (as " + at.Href + ")"
		}
		out.Lines, out.Places = append(out.Lines, line), append(out.Places, at.Place)
	}
	if f.More > 0 {
		out.Lines = append(out.Lines, fmt.Sprintf("  and %d more", f.More))
	}
	return out
}

func (r *Result) summary() string {
	line := fmt.Sprintf("%s on %s: %s", english.Plural(r.links, "link", ""), english.Plural(r.pages, "page", ""),
		english.Plural(r.Broken(), "broken target", ""))
	if n := r.count(unverified); n > 0 {
		line += fmt.Sprintf(", %d unverified", n)
	}
	var counts []string
	for why, n := range r.skipped {
		if n > 0 {
			counts = append(counts, humanize.Comma(int64(n))+" "+skipNames[why])
		}
	}
	if len(counts) > 0 {
		line += "; skipped " + strings.Join(counts, ", ")
	}
	return line
}

// resultJSON is the documented shape of the json format.
type resultJSON struct {
	Pages      int            `json:"pages"`
	Links      int            `json:"links"`
	Broken     int            `json:"broken"`
	Unverified int            `json:"unverified"`
	Skipped    map[string]int `json:"skipped"`
	Targets    []*finding     `json:"targets"`
}

func (r *Result) json() resultJSON {
	out := resultJSON{
		Pages: r.pages, Links: r.links, Broken: r.Broken(), Unverified: r.count(unverified),
		Skipped: map[string]int{}, Targets: append([]*finding{}, r.findings...),
	}
	for why, n := range r.skipped {
		out.Skipped[skipNames[why]] = n
	}
	return out
}
