package render

import (
	"net/url"
	"slices"

	"github.com/docgen/docgen/internal/reference"
)

func (s *Site) layoutVersions(t *reference.Topic, here location, page *Page) {
	if links := s.versionLinks(t, here); len(links) > 1 {
		page.Versions, page.VersionMenu = links, versionMenu(links, here.linkTo(page.Package.Changes))
	}
	if t.Version == nil || !t.Version.IsOld() {
		return
	}
	page.Newest = &page.Versions[slices.IndexFunc(page.Versions, func(link VersionLink) bool { return link.Newest })]
	if upgrade := reference.UpgradeDir(t.Version); upgrade != "" {
		page.UpgradeURL = here.linkTo(upgrade)
	}
	if newest, same := s.pages.TopicIn(t, t.Version.Series.Newest); same {
		page.Canonical = location{dir: here.dir, root: s.baseURL}.linkTo(newest.Dir)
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
