package render

import (
	"html/template"
	"net/url"
	"slices"

	"github.com/docgen/docgen/internal/reference"
)

func (s *Site) layoutVersions(t *reference.Topic, here location, data *Page) {
	if links := s.versionLinks(t, here); len(links) > 1 {
		data.Versions, data.VersionMenu = links, versionMenu(links, here.linkTo(data.Package.Changes))
	}
	if t.Version == nil || !t.Version.IsOld() {
		return
	}
	data.Newest = &data.Versions[0]
	if newest, same := s.pages.TopicIn(t, t.Version.Series.Newest); same && s.baseURL != "" {
		data.Canonical = s.baseURL + newest.Dir
	} else if same {
		data.Canonical = here.linkTo(newest.Dir)
	}
}

func (s *Site) versionLinks(t *reference.Topic, here location) []VersionLink {
	var links []VersionLink
	current, subject := s.pages.VersionOf(t), t
	if t.Version == nil || t.Kind == reference.KindChanges {
		subject = s.pages.Topic(current.Dir) // These belong to no one version, so they lead to overviews.
	}
	for _, v := range slices.Backward(current.Series.Versions) {
		if !v.HasPages() {
			continue
		}
		target, same := s.pages.TopicIn(subject, v)
		link := VersionLink{Version: v.Version, URL: here.linkTo(target.Dir), Current: v == current, Newest: !v.IsOld(), Missing: !same}
		if link.Missing {
			link.URL += "?missing=" + url.QueryEscape(t.Title())
		}
		links = append(links, link)
	}
	return links
}

// versionMenu is not left to a template, where it would cost as much as the rest of the frame.
func versionMenu(links []VersionLink, changes string) template.HTML {
	m := markup{make([]byte, 0, 512)}
	for _, l := range links {
		m.openLink(l.URL)
		if l.Current {
			m.attribute("aria-current", "true")
		}
		m.raw(">")
		m.text(l.Version)
		if l.Newest {
			m.raw(" <small>newest</small>")
		}
		if l.Missing {
			m.raw(" <small>lacks this page</small>")
		}
		m.raw("</a>\n")
	}
	m.spans(reference.Link("What changed", changes))
	return template.HTML(m.buf)
}
