package catalog

import (
	"slices"

	"github.com/docgen/docgen/internal/history"
)

// Series is the versions of one package.
type Series struct {
	// Versions is sorted with the oldest first.
	Versions []*Version
	// Newest is the version at the package's own address: the newest release that has pages. It is a
	// pre-release, or else the working tree, only if there is no such release.
	Newest *Version

	// timeline numbers the versions as Versions does.
	timeline *history.Timeline
}

func (s *Series) mainVersion() *Version {
	var main *Version
	for _, v := range s.WithPages() {
		if main == nil || v.maturity() >= main.maturity() {
			main = v
		}
	}
	return main
}

// WithPages lists the versions that have pages, with the oldest first.
func (s *Series) WithPages() []*Version {
	return slices.DeleteFunc(slices.Clone(s.Versions), func(v *Version) bool { return !v.HasPages() })
}

// Unreleased returns the version of the working tree, or nil if there is none with pages.
func (s *Series) Unreleased() *Version {
	if last := s.Versions[len(s.Versions)-1]; last.IsUnreleased() && last.HasPages() {
		return last
	}
	return nil
}

// groupedVersion returns the latest version whose source names a group, or else the newest.
func (s *Series) groupedVersion() *Version {
	for _, v := range slices.Backward(s.Versions) {
		if v.Source.Group != "" {
			return v
		}
	}
	return s.Newest
}
