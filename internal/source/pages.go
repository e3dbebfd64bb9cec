package source

import (
	"fmt"

	"github.com/blang/semver"
)

// series names a group of tags of which only the newest has pages.
type series string

const (
	alwaysPages series = "" // An entry that is not a tag's is in no group.
	neverPages  series = "never"
)

// seriesOf applies a source's tagPages. Versions come newest first, and afterRelease says whether a
// release has come before this one.
func seriesOf(version semver.Version, tagPages string, afterRelease bool) series {
	isPreRelease := len(version.Pre) > 0
	switch {
	case tagPages == "all":
		return alwaysPages
	case isPreRelease && afterRelease:
		return neverPages
	case isPreRelease:
		return "next"
	case tagPages == "newest":
		return "releases"
	case tagPages == "minor":
		return series(fmt.Sprintf("%d.%d", version.Major, version.Minor))
	}
	return series(fmt.Sprint(version.Major))
}

// PageChooser decides which entries of one source have pages. Its zero value is ready.
type PageChooser struct{ taken map[series]bool }

// HasPages must be asked about a source's entries in their order, and only about those that loaded. So a
// broken tag leaves its pages to the one before it.
func (c *PageChooser) HasPages(entry Entry) bool {
	if entry.series == alwaysPages {
		return true
	}
	if entry.series == neverPages || c.taken[entry.series] {
		return false
	}
	if c.taken == nil {
		c.taken = map[series]bool{}
	}
	c.taken[entry.series] = true
	return true
}
