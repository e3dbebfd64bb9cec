package history

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// Span is when something began: it is absent in version After, and present from version By on.
// Releases between the two may exist. The zero Span means that the versions prove nothing.
type Span struct{ After, By string }

// Since says when something was added and when it was deprecated. What arrived deprecated has no
// Deprecated span, and a part that arrived with its owner has no Added span.
type Since struct{ Added, Deprecated Span }

// Timeline dates the parts of a package's versions. It keeps no index: a look-up walks back through
// the models' own, so it is safe for concurrent use. A nil Timeline proves nothing.
type Timeline struct{ versions []*model.Package }

// NewTimeline returns the timeline of one package's versions.
func NewTimeline(oldestFirst []*model.Package) *Timeline { return &Timeline{oldestFirst} }

// Member dates a resource, function, method or type of any of the versions.
func (t *Timeline) Member(m *model.Member) Since {
	return t.since(m.Package, m.Deprecated, func(p *model.Package) (*model.Doc, bool) {
		if found := find(p, m); found != nil {
			return &found.Doc, true
		}
		return nil, m.Receiver == nil || find(p, m.Receiver) != nil
	})
}

// Field dates a field or a configuration key.
func (t *Timeline) Field(f *model.Field) Since {
	return t.part(f.Owner, f.Deprecated, func(owner *model.Member) *model.Doc {
		if found := findField(owner, f); found != nil {
			return &found.Doc
		}
		return nil
	})
}

// Value dates a value of the enum m.
func (t *Timeline) Value(m *model.Member, v *model.EnumValue) Since {
	return t.part(m, v.Deprecated, func(owner *model.Member) (doc *model.Doc) {
		for _, other := range owner.Values {
			if other.Value == v.Value && (doc == nil || other.Name == v.Name) {
				doc = &other.Doc
			}
		}
		return doc
	})
}

func (t *Timeline) part(owner *model.Member, deprecated bool, in func(owner *model.Member) *model.Doc) Since {
	return t.since(owner.Package, deprecated, func(p *model.Package) (*model.Doc, bool) {
		if found := find(p, owner); found != nil {
			return in(found), true
		}
		return nil, false
	})
}

// since walks back from one version until look finds no doc, so what left and came back dates from
// its return.
func (t *Timeline) since(from *model.Package, deprecated bool, look func(*model.Package) (doc *model.Doc, ownerExists bool)) Since {
	var since Since
	if t == nil {
		return since
	}
	for i := slices.Index(t.versions, from); i > 0; i-- {
		span := Span{After: t.versions[i-1].Version, By: t.versions[i].Version}
		doc, ownerExists := look(t.versions[i-1])
		if doc == nil {
			if ownerExists {
				since.Added = span
			}
			break
		}
		if deprecated && !doc.Deprecated {
			since.Deprecated, deprecated = span, false
		}
	}
	return since
}
