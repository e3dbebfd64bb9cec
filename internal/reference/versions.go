package reference

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
)

// Redirect leads from the old address of a renamed resource to its page.
type Redirect struct {
	// Name is what the resource is called now.
	Name string
	// Href starts with prose.Root.
	Href string
}

// addRedirects keeps the address of a renamed resource alive in the newest version.
func (s *Site) addRedirects(series *catalog.Series) {
	newest := series.Newest
	for _, v := range series.Versions[:slices.Index(series.Versions, newest)] {
		for _, m := range v.Resources {
			dir := newest.Dir + m.Path
			if successor := v.Counterpart(m, newest); successor != nil && s.topics[dir] == nil {
				s.Redirects[dir] = Redirect{Name: successor.Name, Href: MemberHref(newest, successor)}
				s.files[dir+HTMLFile] = true
			}
		}
	}
}

// TopicIn returns the page of another version that is about the same thing as t, or else the nearest above it.
func (s *Site) TopicIn(t *Topic, to *catalog.Version) (nearest *Topic, same bool) {
	for at := t; ; at = s.Parent(at) {
		if at.Member != nil {
			if m := t.Version.Counterpart(at.Member, to); m != nil {
				return s.topics[to.Dir+m.Path], at == t
			}
		} else if found := s.topics[to.Dir+strings.TrimPrefix(at.Dir, t.Version.Dir)]; found != nil && found.Kind == at.Kind {
			return found, at == t
		}
	}
}
