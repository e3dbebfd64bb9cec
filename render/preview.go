package render

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/render/diag"
)

// Preview is a site as its author sees it while writing.
type Preview struct {
	*Site
	checked *checkedSite
	linter  *Linter
}

// Preview returns the site as docgen serve shows it. Its error is that of [Site.Linter].
func (s *Site) Preview() (*Preview, error) {
	linter, err := s.Linter()
	if err != nil {
		return nil, err
	}
	checked := newCheckedSite(s)
	checked.onlyWrittenLinks = true
	return &Preview{Site: s, checked: checked, linter: linter}, nil
}

// StartPath is the page that a preview opens on, from the site's root: the overview of a package's
// unreleased version if there is one, and otherwise "".
func (p *Preview) StartPath() string {
	for _, series := range p.pages.Catalog.Series {
		if v := series.Unreleased(); v != nil {
			return v.Dir
		}
	}
	return ""
}

// Problems lists all that an author should see beside the page that a file shows: the page's own
// warnings, its broken links, its lint errors, and the warnings of loading that concern it or
// the whole site.
func (p *Preview) Problems(ctx context.Context, name string) Diagnostics {
	// An error here is one that rendering the page reports too.
	problems, _ := linkcheck.CheckPage(ctx, p.checked, name, linkcheck.Options{BaseURL: p.cfg.BaseURL, Ignore: p.cfg.Check.Ignore})
	problems = slices.Concat(problems, p.PageDiagnostics(name), p.linter.PageDiagnostics(name))
	dir, _ := path.Split(name)
	if t := p.pages.Topic(dir); t != nil {
		for _, problem := range p.loadProblems {
			if problem.Severity == diag.Warning && p.concerns(problem.Place, t) {
				problems = append(problems, problem)
			}
		}
	}
	return withLines(problems)
}

// concerns reports whether a problem of loading belongs on a topic's page. One in a schema belongs to
// its member, and one in a guide to that guide. Any other has no page of its own, and so shows on all.
func (p *Preview) concerns(place diag.Place, t *reference.Topic) bool {
	if place.Path != "" {
		if t.Member == nil {
			return false
		}
		member := t.Member.Place()
		return place.File == member.File && strings.HasPrefix(place.Path+"/", member.Path+"/")
	}
	isGuideOf := func(t *reference.Topic) bool { return t.Guide != nil && t.Guide.File == place.File }
	return isGuideOf(t) || place.File != "" && !slices.ContainsFunc(p.pages.Written(), isGuideOf)
}
