package reference

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// routeLimit bounds the paths on a type's page. Its direct uses are all listed.
const routeLimit = 12

// uses lists the fields and results whose type is m.
func (b *builder) uses(m *model.Member) []Block {
	var items List
	for i, use := range m.UsedBy {
		if use.By.Omitted {
			continue
		}
		if i == 0 || m.UsedBy[i-1].By != use.By {
			items = append(items, b.memberSpans(use.By))
		}
		item := &items[len(items)-1]
		if use.Field == nil {
			*item = append(*item, Words(" · its result"))
		} else if !slices.ContainsFunc(*item, func(s Span) bool { return s.Style == StyleCode && s.Text == use.Field.Name }) {
			*item = append(*item, Words(" · "), codeLink(use.Field.Name, FieldHref(b.version, use.Field)))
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
		names, anchors := make([]string, len(route)), make([]string, len(route))
		for i, f := range route {
			names[i], anchors[i] = f.Name, f.Anchor
		}
		path := codeLink(strings.Join(names, "."), FieldHref(b.version, route[0]))
		path.FieldPath = strings.Join(anchors, ".")
		items = append(items, append(b.memberSpans(route[0].Owner), Words(" · "), path))
	}
	return items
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
	return []Span{Link(name, MemberHref(b.version, m)), Words(" " + strings.ToLower(MemberLabel(m)))}
}
