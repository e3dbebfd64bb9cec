package render

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// page is an HTML page and its Markdown twin.
type page struct {
	dir   string
	kind  string // the data-kind hook
	print func(printer)
	// root, if set, replaces the relative way to the site's root, for a page served at any depth.
	root string

	// What the page is about. A package's overview and the home page may also have a guide.
	edition *edition
	module  *model.Module
	member  *model.Member
	guide   *guide
	// name is the title of a page that is about none of those.
	name string
	// below lists the guides whose parent this is.
	below []*guide
}

func (s *Site) add(p *page) { s.pages[p.dir] = p }

func (p *page) title() string {
	switch {
	case p.member != nil:
		return p.member.Name
	case p.module != nil:
		return cmp.Or(p.module.Name, "API reference")
	case p.guide != nil && p.guide.Title != "":
		return p.guide.Title
	case p.kind == "package":
		return p.edition.Title()
	}
	return p.name
}

// label says what kind of thing the page is about.
func (p *page) label() string {
	switch {
	case p.member != nil:
		return memberLabel(p.member)
	case p.module != nil && p.module.Parent != nil:
		return "Module"
	case p.kind == "package":
		return "Package"
	}
	return ""
}

func memberLabel(m *model.Member) string {
	switch {
	case m.IsProvider:
		return "Provider"
	case m.IsComponent:
		return "Component"
	case m.IsEnum():
		return "Enum"
	case m.Receiver != nil:
		return "Method"
	case m.Kind == model.KindFunction:
		return "Function"
	case m.Kind == model.KindType:
		return "Type"
	}
	return "Resource"
}

// summary is the page's meta description.
func (s *Site) summary(p *page) string {
	var text string
	switch {
	case p.member != nil:
		text = p.edition.prose.Summary(p.member.Description).Text
	case p.guide != nil:
		text = p.guide.summary()
	case p.kind == "package":
		text = p.edition.prose.Summary(p.edition.Info.Description).Text
	}
	switch {
	case text != "":
		return text
	case p.edition != nil:
		return strings.TrimSpace(p.title()+" "+strings.ToLower(p.label())) + " of the Pulumi package " + p.edition.Name + "."
	}
	return "API reference for " + s.title() + "."
}

// varyingSummary is a member's summary as HTML if its words depend on the language, and otherwise "".
func (e *edition) varyingSummary(m *model.Member) string {
	if html := e.prose.Summary(m.Description).HTML; strings.Contains(html, " data-lang=") {
		return html
	}
	return ""
}

// editionOf returns the page's edition or, outside any package, the site's only one. It may be nil.
func (s *Site) editionOf(p *page) *edition { return cmp.Or(p.edition, s.onlyPackage()) }

// parent returns the nearest page above p, or nil for the home page.
func (s *Site) parent(p *page) *page {
	if p.member != nil {
		return s.pages[p.edition.dir+p.member.Parent.Path]
	}
	for dir := p.dir; dir != ""; {
		dir = dir[:strings.LastIndex(dir[:len(dir)-1], "/")+1]
		if above := s.pages[dir]; above != nil {
			return above
		}
	}
	return nil
}

// linkTo is the link from this page to a path from the site's root.
func (p *page) linkTo(path string) string { return p.relative(prose.Root + path) }

// relative turns one address that may start with prose.Root into a link from this page.
func (p *page) relative(href string) string {
	return string(p.appendRelative(make([]byte, 0, len(href)+16), []byte(href)))
}

// appendRelative appends text, with every address that starts with prose.Root made relative.
func (p *page) appendRelative(dst, text []byte) []byte {
	for {
		at := bytes.IndexByte(text, prose.Root[0])
		if at < 0 {
			return append(dst, text...)
		}
		dst, text = append(append(dst, text[:at]...), p.root...), text[at+1:]
		if p.root != "" {
			continue
		}
		shared := 0
		for i := 0; i < len(p.dir) && i < len(text) && p.dir[i] == text[i]; i++ {
			if text[i] == '/' {
				shared = i + 1
			}
		}
		text = text[shared:]
		for range strings.Count(p.dir[shared:], "/") {
			dst = append(dst, "../"...)
		}
		if shared == len(p.dir) && (len(text) == 0 || strings.IndexByte(`")>? `, text[0]) >= 0) {
			dst = append(dst, "./"...)
		}
	}
}
