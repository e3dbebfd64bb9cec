package source

import (
	"fmt"

	"github.com/blang/semver"
)

// The values of Spec.TagPages.
const (
	PagesNewest = "newest"
	PagesMajor  = "major"
	PagesMinor  = "minor"
	PagesAll    = "all"
)

// pageGroup names a group of tags of which only the newest has pages.
type pageGroup string

const (
	alwaysPages pageGroup = "" // An entry that is not a tag's is in no group.
	neverPages  pageGroup = "never"
)

// pageGroupOf applies a source's tagPages. Versions come newest first, and afterRelease says whether a
// release has come before this one.
func pageGroupOf(version semver.Version, tagPages string, afterRelease bool) pageGroup {
	isPreRelease := len(version.Pre) > 0
	switch {
	case tagPages == PagesAll:
		return alwaysPages
	case isPreRelease && afterRelease:
		return neverPages
	case isPreRelease:
		return "next"
	case tagPages == PagesNewest:
		return "releases"
	case tagPages == PagesMinor:
		return pageGroup(fmt.Sprintf("%d.%d", version.Major, version.Minor))
	}
	return pageGroup(fmt.Sprint(version.Major))
}

// PageChooser decides which entries of one source have pages. Its zero value is ready.
type PageChooser struct{ taken map[pageGroup]bool }

// HasPages must be asked about a source's entries in their order, and only about those that loaded. So a
// broken tag leaves its pages to the one before it.
func (c *PageChooser) HasPages(entry Entry) bool {
	if entry.pageGroup == alwaysPages {
		return true
	}
	if entry.pageGroup == neverPages || c.taken[entry.pageGroup] {
		return false
	}
	if c.taken == nil {
		c.taken = map[pageGroup]bool{}
	}
	c.taken[entry.pageGroup] = true
	return true
}
