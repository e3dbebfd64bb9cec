package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var anchorPrefixes = [...]string{SideOutput: "output-", SideState: "state-", SideConfig: "config-", SideList: "list-"}

const idAnchor = "output-id"

// anchorSet holds the ids that one page has given out.
type anchorSet map[string]bool

// claim returns an id for a name that nothing else on the page has.
func (taken anchorSet) claim(prefix, name string) string {
	base := prefix + strings.Map(anchorRune, name)
	if base == "" || IsReservedID(base) || base == HeadingImport || base == HeadingExamples || taken[base] {
		base = "field-" + base
	}
	id := base
	for n := 2; taken[id]; n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	taken[id] = true
	return id
}

// placeAnchors gives an id to everything on each member's page. An input or an object's field keeps
// its own name where it can, so that "#spec.replicas" reads as a path.
func placeAnchors(p *Package) {
	for m := range p.Members() {
		taken := make(anchorSet, len(m.Inputs)+len(m.Outputs)+len(m.State)+len(m.Fields)+len(m.Values))
		if m.ID != nil {
			taken[idAnchor] = true
		}
		for f := range m.pageFields() {
			f.Anchor = taken.claim(anchorPrefixes[f.Side], f.Name)
		}
		for _, v := range m.Values {
			v.Anchor = taken.claim("value-", fmt.Sprint(PlainValue(v.Value)))
		}
		for _, method := range m.Methods {
			method.Path, method.Parent = m.Path, m.Parent
			method.Anchor = taken.claim("method-", method.Name)
			for f := range method.AllFields() {
				f.Anchor = taken.claim(method.Anchor+"-"+anchorPrefixes[f.Side], f.Name)
			}
		}
	}
}

// HasAnchor reports whether a field, a value or a method has that id on the member's page.
func (m *Member) HasAnchor(id string) bool {
	for f := range m.pageFields() {
		if f.Anchor == id {
			return true
		}
	}
	return m.ID != nil && m.ID.Anchor == id || m.Anchor == id ||
		slices.ContainsFunc(m.Values, func(v *EnumValue) bool { return v.Anchor == id }) ||
		slices.ContainsFunc(m.Methods, func(method *Member) bool { return method.HasAnchor(id) })
}

func anchorRune(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_' {
		return r
	}
	return '-'
}
