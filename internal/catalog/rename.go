package catalog

import (
	"cmp"
	"slices"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
)

// successor returns the resource of v that took the place of an older version's, or nil.
func (v *Version) successor(m *model.Member) *model.Member {
	return v.successors.Get(m.Package, func(older *model.Package) map[string]*model.Member {
		return history.Successors(older, v.Package)
	})[m.Token]
}

// Counterpart finds a member of v in another version, through any renames on the way. It may return nil.
func (v *Version) Counterpart(m *model.Member, to *Version) *model.Member {
	if same := to.Member(m.Kind, m.Token); same != nil || m.Kind != model.KindResource {
		return same
	}
	all := v.Series.Versions
	from, end := slices.Index(all, v), slices.Index(all, to)
	for i := from + 1; i <= end; i++ {
		m = cmp.Or(all[i].Member(m.Kind, m.Token), all[i].successor(m), m)
	}
	for i := from - 1; i >= end; i-- {
		for _, token := range append([]string{m.Token}, m.Aliases...) {
			// A resource that lives on beside its alias was not renamed.
			if older := all[i].Member(m.Kind, token); older != nil && (token == m.Token || all[i+1].Member(m.Kind, token) == nil) {
				m = older
				break
			}
		}
	}
	if m.Package != to.Package {
		return nil
	}
	return m
}
