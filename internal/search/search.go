// Package search makes the index that the theme's search reads.
package search

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
)

// Index is what the theme's search reads. To keep it small, an item is a list of numbers,
// most of which are places in Strings:
//
//	label, name, module, other context, address, summary, other names, deprecated (0 or 1), fields...
//
// and each field is four more: name, anchor, other names, deprecated. A "*" in an address stands for
// the lower-case name, and in an anchor or in other names for the name itself. A summary that varies
// by language is followed by a NUL and its HTML.
type Index struct {
	Package string   `json:"package"`
	Strings []string `json:"strings"`
	Items   [][]int  `json:"items"`

	places map[string]int
}

func newIndex(pkg string) *Index {
	return &Index{Package: pkg, Strings: []string{}, Items: [][]int{}, places: map[string]int{}}
}

func (x *Index) row(row []int, deprecated bool, texts ...string) []int {
	for _, text := range texts {
		place, ok := x.places[text]
		if !ok {
			place = len(x.Strings)
			x.places[text], x.Strings = place, append(x.Strings, text)
		}
		row = append(row, place)
	}
	if deprecated {
		return append(row, 1)
	}
	return append(row, 0)
}

func (x *Index) addPage(s *reference.Site, t *reference.Topic, label string) {
	var summary string
	if t.Module == nil {
		summary = s.Summary(t)
	}
	x.Items = append(x.Items, x.row(nil, false, label, t.Title(), "", "", t.Dir, summary, ""))
}

func (x *Index) addGuides(s *reference.Site, v *catalog.Version) {
	for _, guide := range s.Guides {
		if guide.Version == v {
			x.addPage(s, guide, "Guide")
		}
	}
}

// OfSite indexes the guides that belong to no package.
func OfSite(s *reference.Site) *Index {
	x := newIndex("")
	x.addGuides(s, nil)
	return x
}

// OfVersion indexes one version of a package.
func OfVersion(s *reference.Site, v *catalog.Version) *Index {
	x := newIndex(v.Name)
	x.addPage(s, s.Topic(v.Dir), "Package")
	x.addGuides(s, v)
	for _, module := range v.Modules[1:] {
		x.addPage(s, s.Topic(v.Dir+module.Path), "Module")
	}
	for m := range v.Shown() {
		x.addMember(s, v, m)
		for _, method := range m.Methods {
			x.addMember(s, v, method)
		}
	}
	return x
}

func (x *Index) addMember(s *reference.Site, v *catalog.Version, m *model.Member) {
	var names []string
	for _, sdk := range v.SDKs {
		if sdk.Has(m) {
			names = append(names, sdk.Names(m)...)
		}
	}
	module, context := m.Parent.Name, ""
	if m.Receiver != nil {
		module = strings.TrimPrefix(module+"/"+m.Receiver.Name, "/")
	}
	if m.Module != m.Parent.Name {
		context = m.Module
	}
	address := strings.Replace(reference.MemberHref(v, m)[1:], "/"+strings.ToLower(m.Name)+"/", "/*/", 1)
	summary := s.MemberSummary(v, m).Text
	if html := s.VaryingSummary(v, m); html != "" {
		summary += "\x00" + html
	}
	row := x.row(nil, m.Deprecated, reference.MemberLabel(m), m.Name, module, context, address, summary, otherNames(m.Name, names))

	fields := slices.Collect(m.AllFields())
	if m.IsProvider {
		fields = append(fields, v.Config...)
	}
	seen := make(map[string]bool, len(fields))
	for _, f := range fields {
		if seen[f.Name] {
			continue
		}
		seen[f.Name], names = true, names[:0]
		for _, sdk := range v.SDKs {
			if f.Language != nil { // otherwise spellings differ only by case and marks
				names = append(names, sdk.FieldName(f))
			}
		}
		row = x.row(row, f.Deprecated, f.Name, strings.Replace(f.Anchor, f.Name, "*", 1), otherNames(f.Name, names))
	}
	x.Items = append(x.Items, row)
}

// otherNames lists the spellings that a search for name would not find anyway.
func otherNames(name string, spellings []string) string {
	var others []string
	own := catalog.FoldName(name)
	for _, spelling := range spellings {
		if key := catalog.FoldName(spelling); key != own && own != "" {
			others = append(others, strings.Replace(key, own, "*", 1))
		}
	}
	slices.Sort(others)
	return strings.Join(slices.Compact(others), " ")
}
