package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// placeAnchors gives an id to everything on a member's page. An input or an object's field keeps its
// own name where it can, so that "#spec.replicas" reads as a path.
func placeAnchors(m *Member) {
	taken := map[string]bool{HeadingImport: true, HeadingExamples: true, "output-id": m.ID != nil}
	claim := func(prefix, name string) string {
		base := prefix + strings.Map(anchorRune, name)
		if base == "" || IsReservedID(base) || taken[base] {
			base = "field-" + base
		}
		id := base
		for n := 2; taken[id]; n++ {
			id = base + "-" + strconv.Itoa(n)
		}
		taken[id] = true
		return id
	}
	prefixes := [...]string{SideOutput: "output-", SideState: "state-", SideConfig: "config-"}
	for f := range m.AllFields() {
		f.Anchor = claim(prefixes[f.Side], f.Name)
	}
	if m.IsProvider {
		for _, f := range m.Package.Config {
			f.Anchor = claim(prefixes[f.Side], f.Name)
		}
	}
	for _, v := range m.Values {
		v.Anchor = claim("value-", fmt.Sprint(v.Value))
	}
	for _, method := range m.Methods {
		method.Path, method.Parent, method.Anchor = m.Path, m.Parent, claim("method-", method.Name)
		for f := range method.AllFields() {
			f.Anchor = claim(method.Anchor+"-"+prefixes[f.Side], f.Name)
		}
	}
}

// HasAnchor reports whether a field, a value or a method has that id on the member's page.
func (m *Member) HasAnchor(id string) bool {
	for f := range m.AllFields() {
		if f.Anchor == id {
			return true
		}
	}
	return m.ID != nil && m.ID.Anchor == id || m.Anchor == id ||
		m.IsProvider && slices.ContainsFunc(m.Package.Config, func(f *Field) bool { return f.Anchor == id }) ||
		slices.ContainsFunc(m.Values, func(v *EnumValue) bool { return v.Anchor == id }) ||
		slices.ContainsFunc(m.Methods, func(method *Member) bool { return method.HasAnchor(id) })
}

func anchorRune(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_' {
		return r
	}
	return '-'
}
