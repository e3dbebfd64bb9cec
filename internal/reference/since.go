package reference

import (
	"slices"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
)

// memberHistory has short statements about a member's past, such as when it was added or what it was called.
func (b *builder) memberHistory(m *model.Member) [][]Span { return b.history(b.version.MemberSince(m)) }

// fieldHistory is memberHistory for a field.
func (b *builder) fieldHistory(f *model.Field) [][]Span { return b.history(b.version.FieldSince(f)) }

// valueHistory is memberHistory for a value of an enum.
func (b *builder) valueHistory(m *model.Member, v *model.EnumValue) [][]Span {
	return b.history(b.version.ValueSince(m, v))
}

// formerAnchors lists the ids of the removed fields that a field may replace, so that links to those lead to it.
func (b *builder) formerAnchors(f *model.Field) []string {
	var ids []string
	for _, removed := range b.version.FieldSince(f).Predecessors {
		// The change has the id of the first of its sides.
		isFree := !b.Topic.Member.HasAnchor(removed.Anchor) && !slices.Contains(ids, removed.Anchor)
		if removed.Sides[0] == f.Side && isFree {
			ids = append(ids, removed.Anchor)
		}
	}
	return ids
}

func (b *builder) history(since history.Since) [][]Span {
	versions := b.version.Series.Versions
	var statements [][]Span
	if since.Added > 0 {
		statements = append(statements, []Span{Words("Added " + when(versions[since.Added]))})
	}
	for _, p := range since.Predecessors {
		at := when(versions[p.Version])
		switch {
		case p.Former != nil:
			statements = append(statements, []Span{Words("Renamed from "), Literal(p.Old), Words(" " + at)})
		case p.Field != "":
			statements = append(statements, suggestion(p.Field, at))
		default:
			statements = append(statements, suggestion(p.Member.FullName(), at))
		}
	}
	if since.Deprecated > 0 {
		statements = append(statements, []Span{Words("Deprecated " + when(versions[since.Deprecated]))})
	}
	return statements
}

func suggestion(removed, when string) []Span {
	return []Span{Words("Suggested successor of "), Literal(removed), Words(", which was removed " + when)}
}

// when dates a change, and claims only what the site's versions prove: there may be releases between them.
func when(v *catalog.Version) string {
	switch {
	case v.IsUnreleased():
		return "since " + v.Previous().Version + " (not yet released)"
	case v.FollowsDirectly():
		return "in " + v.Version
	}
	return "in " + v.Version + " or earlier (not in " + v.Previous().Version + ")"
}
