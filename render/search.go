package render

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// searchIndex is what the theme's search reads. To keep it small, an item is a list of numbers,
// most of which are places in Strings:
//
//	label, name, module, other context, address, summary, other names, deprecated (0 or 1), fields...
//
// and each field is four more: name, anchor, other names, deprecated. A "*" in an address stands for
// the lower-case name, and in an anchor or in other names for the name itself. A summary that varies
// by language is followed by a NUL and its HTML.
type searchIndex struct {
	Package string   `json:"package"`
	Strings []string `json:"strings"`
	Items   [][]int  `json:"items"`

	places map[string]int
}

func newSearchIndex(pkg string) *searchIndex {
	return &searchIndex{Package: pkg, Strings: []string{}, Items: [][]int{}, places: map[string]int{}}
}

func (x *searchIndex) row(row []int, deprecated bool, texts ...string) []int {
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

func (x *searchIndex) addPage(s *Site, p *page, label string) {
	var summary string
	if p.module == nil {
		summary = s.summary(p)
	}
	x.Items = append(x.Items, x.row(nil, false, label, p.title(), "", "", p.dir, summary, ""))
}

func (x *searchIndex) addGuides(s *Site, e *edition) {
	for _, g := range s.guides {
		if p := s.pages[g.dir]; p.edition == e {
			x.addPage(s, p, "Guide")
		}
	}
}

func (s *Site) appendSearch(dst []byte) ([]byte, error) {
	x := newSearchIndex("")
	x.addGuides(s, nil)
	return appendData(dst, "search.js", x)
}

func (e *edition) appendSearch(dst []byte) ([]byte, error) {
	x := newSearchIndex(e.Name)
	x.addPage(e.site, e.site.pages[e.dir], "Package")
	x.addGuides(e.site, e)
	for _, module := range e.Modules[1:] {
		x.addPage(e.site, e.site.pages[e.dir+module.Path], "Module")
	}
	for m := range e.Members() {
		x.addMember(e, m)
		for _, method := range m.Methods {
			x.addMember(e, method)
		}
	}
	return appendData(dst, e.dir+"search.js", x)
}

func (x *searchIndex) addMember(e *edition, m *model.Member) {
	var names []string
	for _, sdk := range e.sdks {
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
	address := strings.Replace(e.href(m)[1:], "/"+strings.ToLower(m.Name)+"/", "/*/", 1)
	summary := e.prose.Summary(m.Description).Text
	if html := e.varyingSummary(m); html != "" {
		summary += "\x00" + html
	}
	row := x.row(nil, m.Deprecated, memberLabel(m), m.Name, module, context, address, summary, otherNames(m.Name, names))

	fields := slices.Collect(m.AllFields())
	if m.IsProvider {
		fields = append(fields, e.Config...)
	}
	seen := make(map[string]bool, len(fields))
	for _, f := range fields {
		if seen[f.Name] {
			continue
		}
		seen[f.Name], names = true, names[:0]
		for _, sdk := range e.sdks {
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
	own := letters(name)
	for _, spelling := range spellings {
		if key := letters(spelling); key != own && own != "" {
			others = append(others, strings.Replace(key, own, "*", 1))
		}
	}
	slices.Sort(others)
	return strings.Join(slices.Compact(others), " ")
}
