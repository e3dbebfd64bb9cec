package render

import (
	"cmp"
	"html/template"
	"net/url"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func getBuffer() *[]byte { return buffers.Get().(*[]byte) }

func putBuffer(holder *[]byte, used []byte) {
	*holder = used[:0]
	buffers.Put(holder)
}

func (s *Site) appendHTML(dst []byte, p *page) ([]byte, error) {
	scratch := getBuffer()
	w := newHTMLPrinter(s, p)
	w.buf = *scratch
	p.print(w)
	data := s.layout(p)
	// Content is most of the page, so it is not copied: the buffer stays as it is until the template ends.
	end := len(w.buf)
	w.buf = p.appendRelative(w.buf, w.buf)
	defer putBuffer(scratch, w.buf)
	data.Content = template.HTML(unsafe.String(unsafe.SliceData(w.buf[end:]), len(w.buf)-end))
	for _, h := range w.outline {
		if h.Level <= 3 {
			data.Outline = append(data.Outline, OutlineEntry(h))
		}
	}
	return s.theme.execute(dst, "page.html", data)
}

func (s *Site) layout(p *page) *Page {
	var heading markup
	heading.name(p.title())
	data := &Page{
		theme: s.theme, Site: s.theme.info, Kind: p.kind, Label: p.label(), Title: p.title(), Heading: template.HTML(heading.buf),
		FullTitle: s.fullTitle(p), Description: s.summary(p), Root: p.linkTo(""), Path: p.dir,
	}
	if len(s.cfg.Links) > 0 {
		data.Site = new(*data.Site)
		data.Site.Links = s.headerLinks(data.Root)
	}
	if m := p.member; m != nil {
		data.Token, data.Deprecated, data.DescriptionHTML = m.Token, m.Deprecated, p.edition.varyingSummary(m)
	}
	if e := s.editionOf(p); e != nil {
		data.Package = &e.info
	}
	if p.root != "" {
		return data
	}
	if s.twins {
		data.Markdown = markdownFile
	}
	if s.baseURL != "" {
		data.Canonical = s.baseURL + p.dir
	}
	for above := s.parent(p); above != nil; above = s.parent(above) {
		data.Breadcrumbs = append(data.Breadcrumbs, Link{above.crumb(), p.linkTo(above.dir)})
	}
	slices.Reverse(data.Breadcrumbs)
	if e := s.editionOf(p); e != nil && len(e.series.editions) > 1 {
		s.layoutVersions(p, data)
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

func (s *Site) layoutVersions(p *page, data *Page) {
	if links := s.versionLinks(p); len(links) > 1 {
		data.Versions, data.VersionMenu = links, versionMenu(links, p.linkTo(data.Package.Changes))
	}
	if p.edition == nil || !p.edition.isOld() {
		return
	}
	data.Newest = &data.Versions[0]
	if newest, same := s.pageIn(p, p.edition.series.newest); same && s.baseURL != "" {
		data.Canonical = s.baseURL + newest.dir
	} else if same {
		data.Canonical = p.linkTo(newest.dir)
	}
}

// versionMenu is not left to a template, where it would cost as much as the rest of the frame.
func versionMenu(links []VersionLink, changes string) template.HTML {
	m := markup{make([]byte, 0, 512)}
	for _, l := range links {
		if m.openLink(l.URL); l.Current {
			m.attribute("aria-current", "true")
		}
		m.raw(">")
		if m.text(l.Version); l.Newest {
			m.raw(" <small>newest</small>")
		}
		if l.Missing {
			m.raw(" <small>lacks this page</small>")
		}
		m.raw("</a>\n")
	}
	m.spans([]span{link("What changed", changes)})
	return template.HTML(m.buf)
}

func (p *page) crumb() string {
	switch {
	case p.dir == "":
		return "Home"
	case p.module != nil:
		return cmp.Or(p.module.Base(), "API")
	case p.kind == "package":
		return p.edition.Title()
	}
	return p.title()
}

func (s *Site) fullTitle(p *page) string {
	parts := []string{p.title()}
	if m := p.member; m != nil {
		parts = []string{m.Name + " " + strings.ToLower(p.label()), m.Parent.Name}
		if m.IsProvider {
			parts[0] = m.Name
		}
	}
	if e := p.edition; e != nil && e.isOld() {
		parts = append(parts, e.Title()+" "+e.Version)
	} else if e != nil {
		parts = append(parts, e.Title())
	} else {
		parts = append(parts, s.title())
	}
	return strings.Join(slices.Compact(slices.DeleteFunc(parts, func(part string) bool { return part == "" })), " · ")
}
