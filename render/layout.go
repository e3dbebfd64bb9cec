package render

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/reference"
)

// appendFrame runs the theme's templates around a page's content.
func (s *Site) appendFrame(dst []byte, t *reference.Topic, here location, content template.HTML, headings []prose.Heading) ([]byte, error) {
	page := s.layout(t, here)
	page.Content = content
	page.Outline = make([]OutlineEntry, 0, len(headings))
	for _, h := range headings {
		if h.Level <= 3 {
			page.Outline = append(page.Outline, OutlineEntry{Level: h.Level, ID: h.ID, Text: h.Text})
		}
	}
	page.OutlineLinks = outlineLinks(page.Outline)
	return s.theme.appendPage(dst, page)
}

// layout gathers what the templates know of a page, but for its content.
func (s *Site) layout(t *reference.Topic, here location) *Page {
	root := here.linkTo("")
	page := &Page{
		theme: s.theme, Site: s.siteInfo(root), Package: s.theme.packages[s.pages.VersionOf(t)],
		Kind: string(t.Kind), Label: t.Label(), Title: t.Title(), Heading: heading(t.Title()),
		FullTitle: s.fullTitle(t), Description: s.pages.Summary(t), Root: root, Path: t.Dir,
	}
	if m := t.Member; m != nil {
		page.Token, page.Deprecated, page.DescriptionHTML = m.Token, m.Deprecated, s.pages.VaryingSummary(t.Version, m)
	}
	isNotFoundPage := here.root != ""
	if isNotFoundPage {
		page.HeadScript = s.theme.InlineScripts["notfound"]
	} else {
		s.layoutPlace(t, here, page)
	}
	page.Attributes, page.Meta = rootAttributes(page), metaElements(page)
	return page
}

// layoutPlace adds what only a page with an address of its own has.
func (s *Site) layoutPlace(t *reference.Topic, here location, page *Page) {
	page.HeadScript = s.theme.InlineScripts["slash"]
	page.EditURL = s.editURL(t)
	if len(s.markdownLanguages) > 0 {
		page.Markdown = markdownFile
	}
	if s.baseURL != "" {
		page.Canonical = s.baseURL + t.Dir
	}
	for above := s.pages.Parent(t); above != nil; above = s.pages.Parent(above) {
		page.Breadcrumbs = append(page.Breadcrumbs, Link{Text: breadcrumbText(above), URL: here.linkTo(above.Dir)})
	}
	slices.Reverse(page.Breadcrumbs)
	page.BreadcrumbLinks = breadcrumbLinks(page.Breadcrumbs)

	v := s.pages.VersionOf(t)
	if v == nil {
		return
	}
	if t.Kind == reference.KindPackage || t.Dir == "" && t.Guide == nil {
		page.Logo = reference.LogoURL(v)
	}
	if len(v.Series.Versions) > 1 {
		s.layoutVersions(t, here, page)
	}
}

func breadcrumbText(t *reference.Topic) string {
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

// fullTitle names a page from the most particular to the most general, as in
// "Deployment resource · apps/v1 · Kubernetes · Acme docs".
func (s *Site) fullTitle(t *reference.Topic) string {
	parts := []string{t.Title()}
	if m := t.Member; m != nil && !m.IsProvider {
		parts = []string{m.Name + " " + strings.ToLower(t.Label()), m.Parent.Name}
	}
	switch v := t.Version; {
	case v == nil:
	case v.IsOld():
		parts = append(parts, v.Title()+" "+v.Version)
	case s.pages.Catalog.Only() == nil || !strings.Contains(s.pages.Title, v.Title()):
		parts = append(parts, v.Title())
	}
	parts = append(parts, s.pages.Title)
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(slices.Compact(parts), " · ")
}

// editURL is the address at which the guide on a page can be edited, or "".
func (s *Site) editURL(t *reference.Topic) string {
	guide := s.pages.GuideShownOn(t)
	if guide == nil || !guide.IsOnDisk() {
		return ""
	}
	return s.pages.Repository().EditURL(guide.File)
}
