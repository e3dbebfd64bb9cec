package catalog

import (
	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
)

// FoldName has moved to the model.
var FoldName = model.FoldName

// PythonDicts is being replaced by the SDK's own answer.
func (v *Version) PythonDicts() bool { return history.TakesDicts(v.Package, v.Source.InputTypes) }

// OldTimeline is being replaced by Version.MemberSince and its kin.
type OldTimeline struct{ series *Series }

// OldSince is being replaced by history.Since.
type OldSince struct {
	history.Since
	Series *Series
}

func (t OldTimeline) in(m *model.Member) *Version {
	for _, v := range t.series.Versions {
		if v.Package == m.Package {
			return v
		}
	}
	return nil
}

// Member dates a member.
func (t OldTimeline) Member(m *model.Member) OldSince {
	return OldSince{t.in(m).MemberSince(m), t.series}
}

// Field dates a field.
func (t OldTimeline) Field(f *model.Field) OldSince {
	return OldSince{t.in(f.Owner).FieldSince(f), t.series}
}

// Value dates a value.
func (t OldTimeline) Value(m *model.Member, v *model.EnumValue) OldSince {
	return OldSince{t.in(m).ValueSince(m, v), t.series}
}
