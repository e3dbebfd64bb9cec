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

// StartPath is the page that a preview opens on, from the site's root: the overview of a package's
// unreleased version if there is one, and otherwise "".
func (s *Site) StartPath() string {
	for _, series := range s.pages.Catalog.Series {
		if v := series.Unreleased(); v != nil {
			return v.Dir
		}
	}
	return ""
}

// Problems lists all that an author should see beside the page that a file shows: the page's own
// warnings, its broken links, and the warnings of loading that concern it or the whole site.
func (s *Site) Problems(ctx context.Context, name string) Diagnostics {
	site := &checkedSite{Site: s, origins: newOrigins(s), onlyWrittenLinks: true}
	// An error here is one that rendering the page reports too.
	problems, _ := linkcheck.CheckPage(ctx, site, name, linkcheck.Options{BaseURL: s.cfg.BaseURL, Ignore: s.cfg.Check.Ignore})
	problems = append(problems, s.PageDiagnostics(name)...)
	dir, _ := path.Split(name)
	if t := s.pages.Topic(dir); t != nil {
		for _, problem := range s.loadProblems {
			if problem.Severity == diag.Warning && s.concerns(problem.Place, t) {
				problems = append(problems, problem)
			}
		}
	}
	return withLines(problems)
}

// concerns reports whether a problem of loading belongs on a topic's page. One in a schema belongs to
// its member, and one in a guide to that guide. Any other has no page of its own, and so shows on all.
func (s *Site) concerns(place diag.Place, t *reference.Topic) bool {
	if place.Path != "" {
		if t.Member == nil {
			return false
		}
		member := t.Member.Place()
		return place.File == member.File && strings.HasPrefix(place.Path+"/", member.Path+"/")
	}
	isGuideOf := func(t *reference.Topic) bool { return t.Guide != nil && t.Guide.File == place.File }
	return isGuideOf(t) || place.File != "" && !slices.ContainsFunc(s.pages.Written(), isGuideOf)
}
