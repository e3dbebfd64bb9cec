package render

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
)

// successor returns the resource of e that took the place of an older version's, or nil.
func (e *edition) successor(m *model.Member) *model.Member {
	return e.successors.Get(m.Package, func(older *model.Package) map[string]*model.Member {
		return history.Successors(older, e.Package)
	})[m.Token]
}

// counterpart finds a member of e in another version, through any renames on the way. It may be nil.
func (e *edition) counterpart(m *model.Member, to *edition) *model.Member {
	if same := to.Member(m.Kind, m.Token); same != nil || m.Kind != model.KindResource {
		return same
	}
	all := e.series.editions
	from, end := slices.Index(all, e), slices.Index(all, to)
	for i := from + 1; i <= end; i++ {
		m = cmp.Or(all[i].Member(m.Kind, m.Token), all[i].successor(m), m)
	}
	for i := from - 1; i >= end; i-- {
		for _, token := range append([]string{m.Token}, m.Aliases...) {
			// A resource that lives on beside its alias was not renamed.
			if older := all[i].Member(m.Kind, token); older != nil && (token == m.Token || all[i+1].Member(m.Kind, token) == nil) {
				m = older
				break
			}
		}
	}
	if m.Package != to.Package {
		return nil
	}
	return m
}

// pageIn returns the page of another version that is about the same thing as p, or else the nearest.
func (s *Site) pageIn(p *page, to *edition) (nearest *page, same bool) {
	for at := p; ; at = s.parent(at) {
		if at.member != nil {
			if m := p.edition.counterpart(at.member, to); m != nil {
				return s.pages[to.dir+m.Path], at == p
			}
		} else if found := s.pages[to.dir+strings.TrimPrefix(at.dir, p.edition.dir)]; found != nil && found.kind == at.kind {
			return found, at == p
		}
	}
}

func (s *Site) versionLinks(p *page) []VersionLink {
	var links []VersionLink
	current, subject := s.editionOf(p), p
	if p.edition == nil || p.kind == "changes" {
		subject = s.pages[current.dir] // these belong to no one version, so they lead to overviews
	}
	for _, e := range slices.Backward(current.series.editions) {
		if !e.hasPages() {
			continue
		}
		target, same := s.pageIn(subject, e)
		link := VersionLink{Version: e.Version, URL: p.linkTo(target.dir), Current: e == current, Newest: !e.isOld()}
		if link.Missing = !same; link.Missing {
			link.URL += "?missing=" + url.QueryEscape(p.title())
		}
		links = append(links, link)
	}
	return links
}

// addRedirects keeps the address of a renamed resource alive in the newest version.
func (s *Site) addRedirects(all *series) {
	newest := all.newest
	for _, e := range all.editions[:slices.Index(all.editions, newest)] {
		for _, m := range e.Resources {
			old := &page{dir: newest.dir + m.Path}
			if heir := e.counterpart(m, newest); heir != nil && s.pages[old.dir] == nil {
				s.files[old.dir+htmlFile] = func(dst []byte) ([]byte, error) {
					return s.theme.execute(dst, "redirect.html", Link{Text: heir.Name, URL: old.relative(newest.href(heir))})
				}
			}
		}
	}
}
