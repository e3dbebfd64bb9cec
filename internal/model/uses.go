package model

import "slices"

// Use is one place that names a member as its type.
type Use struct {
	By *Member
	// Field is nil where the member is the result of the function By.
	Field *Field
}

func recordUses(p *Package) {
	record := func(t *Type, use Use) {
		if use.Field == nil || use.Field.Side != SideField {
			markReached(t, use.Field == nil || use.Field.Side == SideOutput)
		}
		for named := range t.Named() {
			if m := named.Member; m != nil && (len(m.UsedBy) == 0 || m.UsedBy[len(m.UsedBy)-1] != use) {
				m.UsedBy = append(m.UsedBy, use)
			}
		}
	}
	for owner := range p.Members() {
		for _, m := range append([]*Member{owner}, owner.Methods...) {
			for f := range m.AllFields() {
				record(f.Type, Use{m, f})
			}
			if m.Returns != nil {
				record(m.Returns, Use{By: m})
			}
		}
	}
	for _, f := range p.Config {
		record(f.Type, Use{p.Provider, f})
	}
}

// markReached sets AsOutput, or else AsInput, on every type that can be reached from t.
func markReached(t *Type, asOutput bool) {
	for named := range t.Named() {
		m := named.Member
		if m == nil || m.Kind != KindType {
			continue
		}
		mark := &m.AsInput
		if asOutput {
			mark = &m.AsOutput
		}
		if !*mark {
			*mark = true
			for _, f := range m.Fields {
				markReached(f.Type, asOutput)
			}
		}
	}
}

// Routes returns the shortest path of fields to this type from each of the nearest resources and
// functions, at most limit of them. A path's first field belongs to the resource or function.
func (m *Member) Routes(limit int) [][]*Field {
	type step struct {
		member *Member
		field  *Field // of member, leading towards m
		next   int
	}
	var routes [][]*Field
	steps, seen := []step{{member: m}}, map[*Member]bool{m: true}
	for i := 0; i < len(steps); i++ {
		for _, use := range steps[i].member.UsedBy {
			if use.Field == nil || seen[use.By] {
				continue
			}
			seen[use.By] = true
			if use.By.Kind == KindType {
				steps = append(steps, step{use.By, use.Field, i})
				continue
			}
			route := []*Field{use.Field}
			for at := i; at > 0; at = steps[at].next {
				route = append(route, steps[at].field)
			}
			if routes = append(routes, slices.Clip(route)); len(routes) == limit {
				return routes
			}
		}
	}
	return routes
}
