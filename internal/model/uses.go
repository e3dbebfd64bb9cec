package model

import "slices"

// Use is one place that names a member as its type.
type Use struct {
	By *Member
	// Field is nil where the member is the result of the function By.
	Field *Field
}

// Usage is the set of places from which a type can be reached, through any depth of fields.
type Usage uint8

// The places. A method counts as a function, and state inputs as a resource's inputs.
const (
	InResourceInput Usage = 1 << iota
	InFunctionInput
	InQueryInput // of a function that has a result
	InResourceOutput
	InFunctionOutput
	InConfig

	InInput  = InResourceInput | InFunctionInput | InConfig
	InOutput = InResourceOutput | InFunctionOutput
)

// UsedIn reports whether the type is reached from any of those places.
func (m *Member) UsedIn(places Usage) bool { return m.usage&places != 0 }

func (u Use) usage() Usage {
	isFunction := u.By.Kind == KindFunction
	switch {
	case u.By.Kind == KindType:
		return 0
	case u.Field == nil || isFunction && u.Field.Side == SideOutput:
		return InFunctionOutput
	case u.Field.Side == SideOutput:
		return InResourceOutput
	case u.Field.Side == SideConfig:
		return InConfig
	case !isFunction:
		return InResourceInput
	case u.By.HasResult():
		return InFunctionInput | InQueryInput
	}
	return InFunctionInput
}

func recordUses(p *Package) {
	record := func(t *Type, use Use) {
		spread(t, use.usage())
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

func spread(t *Type, usage Usage) {
	for named := range t.Named() {
		if m := named.Member; m != nil && m.Kind == KindType && m.usage&usage != usage {
			m.usage |= usage
			for _, f := range m.Fields {
				spread(f.Type, usage)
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
