package linkcheck

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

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

// maxPlaces keeps a report short when a theme repeats one bad link on every page.
const maxPlaces = 10

// finding is a target that is broken or unverified.
type finding struct {
	Target string    `json:"target"`
	Status status    `json:"status"`
	Reason string    `json:"reason"`
	Links  int       `json:"links"`
	Places []mention `json:"places"`
	// More counts the links that came after Places was full.
	More int `json:"more"`
}

// mention is where to mend a link.
type mention struct {
	diag.Place
	Page string `json:"page,omitempty"`
	Href string `json:"href"`
}

func (f *finding) full() bool { return len(f.Places) == maxPlaces }

func (f *finding) add(at mention) {
	f.Links++
	switch {
	case slices.ContainsFunc(f.Places, func(m mention) bool { return m.Place == at.Place }):
	case f.full():
		f.More++
	default:
		f.Places = append(f.Places, at)
	}
}

// Report is the result of a check.
type Report struct {
	pages, links int
	skipped      skips
	findings     []*finding
	ignore       []*regexp.Regexp
}

func newReport(ignore []string) *Report {
	r := &Report{}
	for _, pattern := range ignore {
		pattern = regexp.QuoteMeta(strings.ToValidUTF8(pattern, "*"))
		r.ignore = append(r.ignore, regexp.MustCompile("(?s)^"+strings.ReplaceAll(pattern, `\*`, ".*")+"$"))
	}
	return r
}

func (r *Report) ignores(link string) bool {
	return slices.ContainsFunc(r.ignore, func(pattern *regexp.Regexp) bool { return pattern.MatchString(link) })
}

// Add counts as broken the links that the build turned into text. It passes over other problems.
func (r *Report) Add(problems diag.List) {
	byLink := map[string]*finding{}
	for _, d := range problems.Sorted() {
		if d.Link == "" {
			continue
		}
		r.links++
		if r.ignores(d.Link) {
			r.skipped[skipIgnored]++
			continue
		}
		if byLink[d.Link] == nil {
			reason := "leads nowhere, so the site shows it as text"
			if d.Hint != "" {
				reason += "; " + d.Hint
			}
			byLink[d.Link] = &finding{Target: d.Link, Status: broken, Reason: reason}
			r.findings = append(r.findings, byLink[d.Link])
		}
		byLink[d.Link].add(mention{Place: d.Place, Href: d.Link})
	}
}

// Broken is the number of broken targets.
func (r *Report) Broken() int { return r.count(broken) }

func (r *Report) count(s status) (n int) {
	for _, f := range r.findings {
		if f.Status == s {
			n++
		}
	}
	return n
}

// sorted lists the broken targets, then the unverified ones.
func (r *Report) sorted() []*finding {
	findings := append([]*finding{}, r.findings...)
	slices.SortFunc(findings, func(a, b *finding) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(a.Target, b.Target),
			cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Places[0].String(), b.Places[0].String()))
	})
	return findings
}
