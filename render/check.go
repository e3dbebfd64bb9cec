package render

import (
	"path"
	"sync"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
)

// checkedSite gives the link checker each page as data.
type checkedSite struct {
	*Site
	origins  *origins
	paths    func() []string
	external bool
	// onlyWrittenLinks leaves out the links that docgen made, and the dead ones, which are warnings already.
	onlyWrittenLinks bool
}

var _ linkcheck.SourceSite = (*checkedSite)(nil)

func newCheckedSite(s *Site) *checkedSite {
	return &checkedSite{Site: s, origins: newOrigins(s), paths: sync.OnceValue(s.Paths)}
}

// Paths keeps the list, which a preview needs again for every page.
func (s *checkedSite) Paths() []string { return s.paths() }

func (s *checkedSite) Describe(name string, out *linkcheck.Page) (bool, error) {
	dir, base := path.Split(name)
	t := s.pages.Topic(dir)
	if t == nil || base != reference.HTMLFile {
		return false, nil
	}
	// A member's generated code is most of the work of its page. It links to the pages that its entries
	// link to, and otherwise only to other sites.
	languages := s.pages.Catalog.Languages
	if t.Member != nil && !s.external {
		languages = nil
	}
	page, here := s.pages.Page(t, languages), location{dir: dir}
	out.IDs = append(out.IDs, page.IDs()...)
	out.Links = appendWrittenLinks(out.Links, page, here)
	if !s.onlyWrittenLinks {
		out.Links = appendOtherLinks(out.Links, page, here)
	}
	// The default frame has no link of the user's on a member's page that it lacks on the others.
	if t.Member != nil && !s.origins.hasTemplates {
		return true, nil
	}
	var err error
	out.Frame, err = s.appendFrame(out.Frame, t, here, "", nil)
	return true, err
}

func appendWrittenLinks(links []linkcheck.Link, page *reference.Page, here location) []linkcheck.Link {
	for _, text := range page.Texts {
		for _, link := range text.Doc.Links {
			origin := linkcheck.Origin{Place: text.PlaceOf(link.Line), Written: link.Written}
			links = append(links, linkcheck.Link{Href: here.relative(link.Href), Origin: origin})
		}
	}
	return links
}

// appendOtherLinks adds the links that docgen made, and the dead ones.
func appendOtherLinks(links []linkcheck.Link, page *reference.Page, here location) []linkcheck.Link {
	for _, href := range page.MadeLinks() {
		links = append(links, linkcheck.Link{Href: here.relative(href)})
	}
	for _, problem := range page.Problems {
		if problem.Link != "" {
			links = append(links, linkcheck.Link{Origin: linkcheck.Origin{Place: problem.Place, Written: problem.Link}, Hint: problem.Hint})
		}
	}
	return links
}

func (s *checkedSite) AddLines(origins []*linkcheck.Origin) {
	problems := make(diag.List, len(origins))
	for i, origin := range origins {
		problems[i] = diag.Diagnostic{Place: origin.Place, Link: origin.Written}
	}
	source.AddLines(problems)
	for i, origin := range origins {
		origin.Place = problems[i].Place
	}
}

func (s *checkedSite) Locate(name string, line int, href string) []diag.Place {
	return s.origins.locate(name, line, href)
}
