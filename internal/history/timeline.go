package history

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// Timeline dates the parts of a package, and follows its members through renames. It knows only what
// its steps say, so a page agrees with the list of changes. Versions are numbered from 0 for the
// oldest, and step N leads to version N+1. It is safe for concurrent use.
type Timeline struct {
	// Each list of events has the oldest first.
	dates map[thing][]event // when a thing was added or deprecated
	// arrivals has the renames and the suggested successions that lead to a thing, and departures those that lead from a member.
	arrivals   map[thing][]event
	departures map[Key][]event
}

// thing is a member, or a field or a value of one.
type thing struct {
	member Key
	field  string
	side   model.Side
	value  any
}

type event struct {
	*Change
	version int // the first that has the change
}

// NewTimeline indexes the steps between a package's versions.
func NewTimeline(oldestFirst []*Step) *Timeline {
	t := &Timeline{dates: map[thing][]event{}, arrivals: map[thing][]event{}, departures: map[Key][]event{}}
	for i, step := range oldestFirst {
		for j := range step.Changes {
			if step.Changes[j].Member != nil {
				t.record(event{&step.Changes[j], i + 1})
			}
		}
	}
	return t
}

func (t *Timeline) record(e event) {
	isFurtherName := e.Kind == Added && e.New != "" // of an enum value that is not new
	switch {
	case e.Kind == Added && !isFurtherName || e.Kind == Deprecated:
		for _, changed := range e.things(e.Member.Key, e.Field) {
			t.dates[changed] = append(t.dates[changed], e)
		}
	case e.Former != nil:
		t.arrivals[thing{member: e.Member.Key}] = append(t.arrivals[thing{member: e.Member.Key}], e)
		t.departures[e.Former.Key] = append(t.departures[e.Former.Key], e)
	case e.Successor != nil:
		for _, successor := range e.things(e.Successor.Member.Key, e.Successor.Field) {
			t.arrivals[successor] = append(t.arrivals[successor], e)
		}
		if !e.isPart() {
			t.departures[e.Member.Key] = append(t.departures[e.Member.Key], e)
		}
	}
}

// things names the field on each of the event's sides, or else its value or its member.
func (e event) things(member Key, field string) []thing {
	if len(e.Sides) == 0 {
		return []thing{{member: member, value: model.PlainValue(e.Value)}}
	}
	var all []thing
	for _, side := range e.Sides {
		all = append(all, thing{member: member, field: field, side: side})
	}
	return all
}

// Since is the past of a member, a field or a value. Its numbers are versions, of which 0 stands for
// none: nothing is known of what the oldest version has.
type Since struct {
	// Added is 0 for a part that arrived with its owner, and Deprecated for a thing that arrived deprecated.
	Added, Deprecated int
	// Predecessors lists what the thing was called or may replace, with the latest first.
	Predecessors []Predecessor
}

// Predecessor is a Renamed change that led to a thing, or a Removed one that suggests it as the successor.
type Predecessor struct {
	*Change
	Version int
}

// Member gives the past of a resource, function, method or type of one version.
func (t *Timeline) Member(version int, m *model.Member) Since {
	return t.since(version, thing{member: KeyOf(m)}, m.Doc)
}

// Field gives the past of a field or a configuration key.
func (t *Timeline) Field(version int, f *model.Field) Since {
	return t.since(version, thing{member: KeyOf(f.Owner), field: f.Name, side: f.Side}, f.Doc)
}

// Value gives the past of a value of the enum m.
func (t *Timeline) Value(version int, m *model.Member, v *model.EnumValue) Since {
	return t.since(version, thing{member: KeyOf(m), value: model.PlainValue(v.Value)}, v.Doc)
}

// since walks back to where a thing or its owner was last added, so what left and came back dates from
// its return. Where the owner was renamed, it goes on under the former name.
func (t *Timeline) since(version int, it thing, doc model.Doc) Since {
	var since Since
	for version > 0 {
		owner := Key{Kind: it.member.Kind, Token: it.member.Token}
		added := t.lastDate(it, Added, version)
		began := max(added, t.lastDate(thing{member: it.member}, Added, version), t.lastDate(thing{member: owner}, Added, version))
		rename := t.lastRename(owner, version)
		first := max(began, rename.version)
		if deprecated := t.lastDate(it, Deprecated, version); doc.Deprecated && since.Deprecated == 0 && deprecated >= first {
			since.Deprecated = deprecated
		}
		for _, e := range slices.Backward(t.arrivals[it]) {
			if first <= e.version && e.version <= version {
				since.Predecessors = append(since.Predecessors, Predecessor{e.Change, e.version})
			}
		}
		if began == first {
			if added == began {
				since.Added = added
			}
			break
		}
		version, it.member.Token = rename.version-1, rename.Former.Key.Token
	}
	return since
}

// lastDate returns the latest version, up to a limit, in which a thing had a kind of change. It is 0 if there is none.
func (t *Timeline) lastDate(it thing, kind Kind, limit int) int {
	for _, e := range slices.Backward(t.dates[it]) {
		if e.Kind == kind && e.version <= limit {
			return e.version
		}
	}
	return 0
}

// lastRename returns the latest rename, up to a version, by which a resource got its key. Its version is 0 if there is none.
func (t *Timeline) lastRename(key Key, limit int) event {
	for _, e := range slices.Backward(t.arrivals[thing{member: key}]) {
		if e.Former != nil && !e.merged && e.version <= limit {
			return e
		}
	}
	return event{}
}
