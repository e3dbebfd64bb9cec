package reference

import (
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/history"
)

// Redirect leads from the old address of a member to what it was renamed to, or to its suggested successor.
type Redirect struct {
	// Name is the name of the member that it leads to.
	Name string
	// Href starts with prose.Root.
	Href string
}

// addRedirects keeps old addresses alive in the newest version.
func (s *Site) addRedirects(series *catalog.Series) {
	newest := series.Newest
	for path, m := range newest.Moves() {
		if dir := newest.Dir + path; s.topics[dir] == nil {
			s.Redirects[dir] = Redirect{Name: m.Name, Href: MemberHref(newest, m)}
			s.AddFile(dir + HTMLFile)
		}
	}
}

// TopicIn returns the page of another version that is about the same thing as t, or else the nearest above it.
func (s *Site) TopicIn(t *Topic, to *catalog.Version) (nearest *Topic, same bool) {
	for at := t; ; at = s.Parent(at) {
		if at.Member != nil {
			if m := t.Version.Counterpart(history.KeyOf(at.Member), to); m != nil {
				return s.topics[to.Dir+m.Path], at == t
			}
		} else if found := s.topics[to.Dir+strings.TrimPrefix(at.Dir, t.Version.Dir)]; found != nil && found.Kind == at.Kind {
			return found, at == t
		}
	}
}
