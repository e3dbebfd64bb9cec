package model

// Use is one place that names a member as its type.
type Use struct {
	By *Member
	// Field is nil where the member is the result of the function By.
	Field *Field
}

// Usage is the set of places from which a type can be reached, through any depth of fields.
type Usage uint8

// The places. State inputs and configuration keys count as inputs.
const (
	InInput Usage = 1 << iota
	InOutput
)

// UsedIn reports whether the type is reached from any of those places.
func (m *Member) UsedIn(places Usage) bool { return m.usage&places != 0 }

func (u Use) usage() Usage {
	switch {
	case u.By.Kind == KindType:
		return 0
	case u.Field == nil || u.Field.Side == SideOutput:
		return InOutput
	}
	return InInput
}

func recordUses(p *Package) {
	for _, m := range p.Types {
		for _, f := range m.Fields {
			for named := range f.Type.Named() {
				if named.Kind == Object {
					m.FieldObjects = append(m.FieldObjects, named)
				}
			}
		}
	}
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

// These bound the search for routes, so that the work for all of a package's types stays linear.
const (
	maxRouteLength = 20
	maxRouteUses   = 4000
)

// Routes returns the shortest path of fields to this type from each of the nearest resources and
// functions that have a page, at most limit of them. A path's first field belongs to the resource or
// function. A type that lies very deep has none.
func (m *Member) Routes(limit int) [][]*Field {
	var routes [][]*Field
	queue, seen := []*routeStep{{member: m}}, map[*Member]bool{m: true}
	usesLeft := maxRouteUses
	for i := 0; i < len(queue) && queue[i].length < maxRouteLength && usesLeft > 0; i++ {
		uses := queue[i].member.UsedBy
		uses = uses[:min(len(uses), usesLeft)]
		usesLeft -= len(uses)
		for _, use := range uses {
			if use.Field == nil || use.By.Omitted || seen[use.By] {
				continue
			}
			seen[use.By] = true
			step := &routeStep{member: use.By, field: use.Field, next: queue[i], length: queue[i].length + 1}
			if use.By.Kind == KindType {
				queue = append(queue, step)
				continue
			}
			routes = append(routes, step.fields())
			if len(routes) == limit {
				return routes
			}
		}
	}
	return routes
}

// routeStep is a member on the way to a type. Its field leads to the next step.
type routeStep struct {
	member *Member
	field  *Field
	next   *routeStep
	length int // the number of fields from here to the type
}

func (s *routeStep) fields() []*Field {
	fields := make([]*Field, 0, s.length)
	for ; s.field != nil; s = s.next {
		fields = append(fields, s.field)
	}
	return fields
}
