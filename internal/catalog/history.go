package catalog

import (
	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
)

// Previous returns the version before this one, or nil.
func (v *Version) Previous() *Version {
	if v.index == 0 {
		return nil
	}
	return v.Series.Versions[v.index-1]
}

// Next returns the version after this one, or nil.
func (v *Version) Next() *Version {
	if v.index+1 == len(v.Series.Versions) {
		return nil
	}
	return v.Series.Versions[v.index+1]
}

// FollowsDirectly reports whether it is known that no release lies between the version before and this
// one, which is so for neighbouring tags.
func (v *Version) FollowsDirectly() bool {
	previous := v.Previous()
	return previous != nil && v.Source.Tags != "" && previous.sourceIndex == v.sourceIndex && previous.entryIndex == v.entryIndex+1
}

// Step says what changed since the version before. It is nil for the oldest version.
func (v *Version) Step() *history.Step { return v.step }

// Upgrade says what changed from a version that has pages to Series.Newest.
func (v *Version) Upgrade() *history.Step { return v.upgrade() }

// MemberSince gives the past of one of the version's members.
func (v *Version) MemberSince(m *model.Member) history.Since {
	return v.Series.timeline.Member(v.index, m)
}

// FieldSince gives the past of one of the version's fields.
func (v *Version) FieldSince(f *model.Field) history.Since {
	return v.Series.timeline.Field(v.index, f)
}

// ValueSince gives the past of a value of one of the version's enums.
func (v *Version) ValueSince(m *model.Member, value *model.EnumValue) history.Since {
	return v.Series.timeline.Value(v.index, m, value)
}

// Counterpart finds a member of v in another version, through any renames on the way. It returns nil
// unless that version has a page for it.
func (v *Version) Counterpart(key history.Key, to *Version) *model.Member {
	if !to.HasPages() {
		return nil
	}
	m := key.In(to.Package)
	if m == nil {
		m = v.Series.timeline.Follow(key, v.index, to.index).In(to.Package)
	}
	if m == nil || m.Omitted {
		return nil
	}
	return m
}

// Moves maps the old paths of members that were renamed, or that have a suggested successor, to the
// members of a version with pages.
func (v *Version) Moves() map[string]*model.Member {
	moves := map[string]*model.Member{}
	for _, move := range v.Series.timeline.Moves(v.index) {
		if m := move.To.In(v.Package); m != nil && !m.Omitted && moves[move.Path] == nil {
			moves[move.Path] = m
		}
	}
	return moves
}
