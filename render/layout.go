package render

import (
	"cmp"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/reference"
)

// layout gathers what the templates know of a page, but for its content.
func (s *Site) layout(t *reference.Topic, here location) *Page {
	var heading markup
	heading.name(t.Title())
	data := &Page{
		theme: s.theme, Site: s.theme.info, Kind: string(t.Kind), Label: t.Label(), Title: t.Title(), Heading: template.HTML(heading.buf),
		FullTitle: s.fullTitle(t), Description: s.pages.Summary(t), Root: here.linkTo(""), Path: t.Dir,
	}
	if len(s.cfg.Links) > 0 {
		data.Site = new(*data.Site)
		data.Site.Links = s.headerLinks(data.Root)
	}
	if m := t.Member; m != nil {
		data.Token, data.Deprecated, data.DescriptionHTML = m.Token, m.Deprecated, s.pages.VaryingSummary(t.Version, m)
	}
	v := s.pages.VersionOf(t)
	data.Package = s.theme.packages[v]
	if here.root != "" {
		return data
	}
	if len(s.markdownLanguages) > 0 {
		data.Markdown = markdownFile
	}
	if s.baseURL != "" {
		data.Canonical = s.baseURL + t.Dir
	}
	for above := s.pages.Parent(t); above != nil; above = s.pages.Parent(above) {
		data.Breadcrumbs = append(data.Breadcrumbs, Link{crumb(above), here.linkTo(above.Dir)})
	}
	slices.Reverse(data.Breadcrumbs)
	if v != nil && len(v.Series.Versions) > 1 {
		s.layoutVersions(t, here, data)
	}
	return data
}

// headerLinks takes a relative address to be from the site's root.
func (s *Site) headerLinks(root string) []Link {
	links := make([]Link, len(s.cfg.Links))
	for i, l := range s.cfg.Links {
		links[i] = Link{l.Text, l.URL}
		if u, err := url.Parse(l.URL); err == nil && !u.IsAbs() && !strings.HasPrefix(l.URL, "/") {
			links[i].URL = root + l.URL
		}
	}
	return links
}

func crumb(t *reference.Topic) string {
	switch {
	case t.Dir == "":
		return "Home"
	case t.Module != nil:
		return cmp.Or(t.Module.Base(), "API")
	case t.Kind == reference.KindPackage:
		return t.Version.Title()
	}
	return t.Title()
}

func (s *Site) fullTitle(t *reference.Topic) string {
	parts := []string{t.Title()}
	if m := t.Member; m != nil {
		parts = []string{m.Name + " " + strings.ToLower(t.Label()), m.Parent.Name}
		if m.IsProvider {
			parts[0] = m.Name
		}
	}
	if v := t.Version; v != nil && v.IsOld() {
		parts = append(parts, v.Title()+" "+v.Version)
	} else if v != nil {
		parts = append(parts, v.Title())
	} else {
		parts = append(parts, s.pages.Title)
	}
	return strings.Join(slices.Compact(slices.DeleteFunc(parts, func(part string) bool { return part == "" })), " · ")
}
