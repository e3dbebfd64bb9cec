package search

import (
	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
)

// contents is what one index covers. It is cheap to gather.
type contents struct {
	site    *reference.Site
	version *catalog.Version // nil for the guides that belong to no package

	members []*model.Member    // resources, then functions, then types; a method follows its resource
	written []*reference.Topic // the pages that have a guide or an addition

	nameParts, fieldParts int // both 0 where the head holds everything
}

func newContents(s *reference.Site, v *catalog.Version) *contents {
	c := &contents{site: s, version: v}
	c.addIfWritten(s.Topic(dirOf(v)))
	for _, guide := range s.Guides {
		if guide.Version == v && guide.Dir != dirOf(v) {
			c.addIfWritten(guide)
		}
	}
	if v == nil {
		return c
	}
	for m := range v.Shown() {
		c.members = append(append(c.members, m), m.Methods...)
		c.addIfWritten(s.Topic(v.Dir + m.Path))
	}
	fields := 0
	for _, m := range c.members {
		fields += countFields(m)
	}
	if len(c.members)+fields > maxWholeRows {
		c.nameParts = (len(c.members)+fields/fieldsPerRow)/rowsPerNames + 1
		c.fieldParts = fields/rowsPerField + 1
	}
	return c
}

func (c *contents) addIfWritten(t *reference.Topic) {
	if t != nil && t.Guide != nil {
		c.written = append(c.written, t)
	}
}

// countFields estimates the rows of a member's fields and values. Most inputs are outputs too.
func countFields(m *model.Member) int {
	return max(len(m.Inputs), len(m.Outputs)) + len(m.Fields) + len(m.Values)
}
