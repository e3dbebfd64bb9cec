package reference

import (
	"iter"
	"strings"

	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
)

// All yields every block of the page, each before those that it holds.
func (p *Page) All() iter.Seq[Block] {
	return func(yield func(Block) bool) { walk(p.Blocks, yield) }
}

func walk(blocks []Block, yield func(Block) bool) bool {
	for _, block := range blocks {
		if !yield(block) {
			return false
		}
		var inner [][]Block
		switch b := block.(type) {
		case Section:
			inner = [][]Block{b.Blocks}
		case Folded:
			inner = [][]Block{b.Blocks}
		case PerLanguage:
			inner = b
		}
		for _, blocks := range inner {
			if !walk(blocks, yield) {
				return false
			}
		}
	}
	return true
}

// AllEntries yields the page's fields, configuration keys and enum values.
func (p *Page) AllEntries() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for block := range p.All() {
			entries, _ := block.(Entries)
			if keys, ok := block.(ConfigKeys); ok {
				entries = Entries(keys)
			}
			for i := range entries {
				if !yield(&entries[i]) {
					return
				}
			}
		}
	}
}

// IDs lists the ids of the page's sections, entries and texts.
func (p *Page) IDs() []string {
	ids := p.textIDs()
	for block := range p.All() {
		if section, ok := block.(Section); ok && section.ID != "" {
			ids = append(ids, section.ID)
		}
	}
	for entry := range p.AllEntries() {
		ids = append(ids, entry.Anchor)
		ids = append(ids, entry.FormerAnchors...)
	}
	return ids
}

// anchors maps each id of a page to its field, or to nil if it is not a field's.
type anchors map[string]*model.Field

// anchorsOf makes the page without its languages and its links, since a link is what asks for its ids.
func (s *Site) anchorsOf(t *Topic) anchors {
	return s.anchors.Get(t, func(t *Topic) anchors {
		b := s.newBuilder(t, nil)
		b.idsOnly = true
		b.Blocks = t.content(b)
		found := anchors{}
		for _, id := range b.IDs() {
			found[id] = nil
		}
		for entry := range b.AllEntries() {
			found[entry.Anchor] = entry.Field
		}
		return found
	})
}

// Anchor returns the fragment that leads to what the given one means on a topic's page. That may be an
// id, the path of a nested field such as "spec.replicas", or one of the Registry's anchors for a field.
func (s *Site) Anchor(t *Topic, fragment string) (string, bool) {
	found := s.anchorsOf(t)
	if _, ok := found[fragment]; ok {
		return fragment, true
	}
	first, rest, isPath := strings.Cut(fragment, ".")
	if isPath {
		return fragment, found[first] != nil && hasNestedField(found[first].Type, rest)
	}
	return registryAnchor(t.Member, fragment)
}

// hasNestedField reports whether a path of anchors leads from a type to a field or an enum value.
func hasNestedField(t *model.Type, path string) bool {
	anchor, rest, goesOn := strings.Cut(path, ".")
	for named := range t.Named() {
		if named.Member == nil {
			continue
		}
		for _, f := range named.Member.Fields {
			if f.Anchor == anchor {
				return !goesOn || hasNestedField(f.Type, rest)
			}
		}
		if !goesOn && named.Member.IsEnum() && named.Member.HasAnchor(anchor) {
			return true
		}
	}
	return false
}

// registryAnchor finds the field that an anchor such as "skip_crds_python" or "state_name_go" means.
func registryAnchor(m *model.Member, fragment string) (string, bool) {
	name, isAnchor := languages.CutAnchorSuffix(fragment)
	if m == nil || !isAnchor {
		return "", false
	}
	for f := range m.AllFields() {
		spelling := f.Name
		if f.Side == model.SideState {
			spelling = "state" + f.Name
		}
		if model.FoldName(spelling) == model.FoldName(name) {
			return f.Anchor, true
		}
	}
	return "", false
}
