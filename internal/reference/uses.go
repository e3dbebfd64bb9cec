package reference

import (
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// routeLimit bounds the paths on a type's page. Its direct uses are all listed.
const routeLimit = 8

// uses lists the fields and results whose type is m.
func (b *builder) uses(m *model.Member) []Block {
	var items List
	var user *model.Member
	var listed map[string]bool // the names of the user's fields, as an input and an output may share one
	for _, use := range m.UsedBy {
		if use.By.Omitted {
			continue
		}
		if use.By != user {
			user, listed = use.By, map[string]bool{}
			items = append(items, b.memberSpans(user))
		}
		item := &items[len(items)-1]
		if use.Field == nil {
			*item = append(*item, Words(" · its result"))
		} else if !listed[use.Field.Name] {
			listed[use.Field.Name] = true
			*item = append(*item, Words(" · "), b.pathLink(use.Field))
		}
	}
	if len(items) == 0 {
		return nil
	}
	blocks := []Block{items}
	if routes := b.routes(m); len(routes) > 0 {
		blocks = append(blocks, section("", "Shortest paths to it", routes))
	}
	return []Block{section(model.SectionUsedBy, "Used by", blocks...)}
}

func (b *builder) routes(m *model.Member) List {
	var items List
	for _, route := range m.Routes(routeLimit) {
		if len(route) == 1 {
			continue // It is listed as a direct use.
		}
		link := b.pathLink(route...)
		link.FieldPath = dotted(route, func(f *model.Field) string { return f.Anchor })
		items = append(items, append(b.memberSpans(route[0].Owner), Words(" · "), link))
	}
	return items
}

// pathLink spells a path of fields in each language, and links to the first.
func (b *builder) pathLink(path ...*model.Field) Span {
	link := codeLink(dotted(path, func(f *model.Field) string { return f.Name }), FieldHref(b.version, path[0]))
	link.Spellings = make([]string, len(b.sdks))
	for i, sdk := range b.sdks {
		link.Spellings[i] = dotted(path, sdk.FieldName)
	}
	return link
}

func dotted(path []*model.Field, name func(*model.Field) string) string {
	names := make([]string, 0, 8) // A capacity that fits most paths keeps this off the heap.
	for _, f := range path {
		names = append(names, name(f))
	}
	return strings.Join(names, ".")
}

// memberSpans names a member on the page of another.
func (b *builder) memberSpans(m *model.Member) []Span {
	name := m.Name
	if m.Receiver != nil {
		name = m.Receiver.Name + "." + name
	}
	if m.Parent != b.Topic.Member.Parent && m.Parent.Name != "" {
		name = m.Parent.Name + " " + name
	}
	const usualLength = 4 // Callers add a separator and a field.
	return append(make([]Span, 0, usualLength), Link(name, MemberHref(b.version, m)), Words(" "+strings.ToLower(MemberLabel(m))))
}
