package search

import (
	"fmt"
	"iter"
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// field is a field of a member, or a value of an enum.
type field struct {
	owner        *entry
	name, anchor string
	otherNames   []string
	deprecated   bool
	object       int
}

// fieldsOf yields each name once, so an input stands for the output of that name too. A field whose type is
// a union is yielded once for each object in it.
func (x *index) fieldsOf(owner *entry) iter.Seq[field] {
	m := owner.member
	return func(yield func(field) bool) {
		for _, v := range m.Values {
			value := fmt.Sprint(v.Value)
			if !yield(field{owner, value, v.Anchor, x.otherValueNames(m, v, value), v.Deprecated, noObject}) {
				return
			}
		}
		for _, f := range x.distinctFields(m) {
			row := field{owner, f.Name, f.Anchor, x.otherFieldNames(f), f.Deprecated, noObject}
			for named := range f.Type.Named() {
				if object := x.byMember[named.Member]; object != nil && named.Kind == model.Object {
					row.object = object.id
					if !yield(row) {
						return
					}
				}
			}
			if row.object == noObject && !yield(row) {
				return
			}
		}
	}
}

func (x *index) distinctFields(m *model.Member) []*model.Field {
	if m.Kind == model.KindType {
		return m.Fields
	}
	fields := slices.Concat(m.Inputs, m.Outputs, m.State)
	if m.IsProvider {
		fields = append(fields, x.version.Config...)
	}
	seen := make(map[string]bool, len(fields))
	distinct := fields[:0]
	for _, f := range fields {
		if !seen[f.Name] {
			seen[f.Name] = true
			distinct = append(distinct, f)
		}
	}
	return distinct
}
