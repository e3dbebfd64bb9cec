package search

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// maxNamesakes is how many fields of one name a search finds by that name alone. Resources' fields come
// first. A query that also names the owner finds any of the others, through the parts of fields.
const maxNamesakes = 12

// keyed is a member or a field under one of its names.
type keyed struct {
	key      string
	position int    // before sorting, which keeps resources ahead of types
	entry    *entry // the member, or the field's owner
	field    *field
}

func (x *index) sortedByKey() []keyed {
	all := make([]keyed, 0, 2*len(x.members))
	add := func(name string, others []string, k keyed) {
		for _, spelling := range append([]string{name}, others...) {
			k.key, k.position = keyOf(spelling), len(all)
			all = append(all, k)
		}
	}
	type namesake struct {
		name    string
		isValue bool
	}
	counts := map[namesake]int{}
	for _, m := range x.members {
		e := x.byMember[m]
		add(e.name, e.otherNames, keyed{entry: e})
		previous := ""
		for f := range x.fieldsOf(e) {
			if name := (namesake{f.name, m.IsEnum()}); f.name != previous && counts[name] < maxNamesakes {
				counts[name]++
				add(f.name, f.otherNames, keyed{entry: e, field: new(f)})
			}
			previous = f.name
		}
	}
	slices.SortFunc(all, func(a, b keyed) int {
		if order := strings.Compare(a.key, b.key); order != 0 {
			return order
		}
		return a.position - b.position
	})
	return all
}

// cutNames cuts the sorted names evenly, but never within one key. So the last parts may be empty.
func (x *index) cutNames() []int {
	var starts []int
	for at := 0; at < len(x.keyed) && len(starts) < x.nameParts; {
		starts = append(starts, at)
		at += len(x.keyed)/x.nameParts + 1
		for at < len(x.keyed) && x.keyed[at].key == x.keyed[at-1].key {
			at++
		}
	}
	return starts
}

func (x *index) cutFields() []int {
	var starts []int
	rows := 0
	for id, e := range x.entries[:len(x.members)] {
		if len(starts) < x.fieldParts && rows >= len(starts)*rowsPerField {
			starts = append(starts, id)
		}
		rows += countFields(e.member)
	}
	return starts
}

// cut returns one of the runs into which starts cuts a list.
func cut[T any](list []T, starts []int, i int) []T {
	switch {
	case i >= len(starts):
		return nil
	case i == len(starts)-1:
		return list[starts[i]:]
	}
	return list[starts[i]:starts[i+1]]
}

func (x *index) head() *head {
	h := &head{part: part{Stamp: x.stamp}, Places: x.places, FieldStarts: x.fieldStarts, HasText: len(x.written) > 0}
	if x.version != nil {
		h.Package = x.version.Title()
	}
	isWhole := x.nameParts == 0
	for _, e := range x.entries {
		if e.member == nil || !isWhole && e.member.Kind != model.KindType {
			h.Entries.add(e, e.summary, "")
		}
	}
	if isWhole {
		x.addNames(&h.part, x.keyed)
		x.addFields(&h.part, x.entries[:len(x.members)])
	}
	for _, start := range x.nameStarts {
		h.NameStarts = append(h.NameStarts, x.keyed[start].key)
	}
	return h
}

func (x *index) names(i int) *part {
	p := &part{Stamp: x.stamp}
	x.addNames(p, cut(x.keyed, x.nameStarts, i))
	return p
}

func (x *index) addNames(p *part, names []keyed) {
	added := make(map[*entry]bool, len(names))
	for _, k := range names {
		if k.field == nil && !added[k.entry] {
			added[k.entry] = true
			m := k.entry.member
			p.Entries.add(k.entry, x.site.MemberSummary(x.version, m).Text, x.site.VaryingSummary(x.version, m))
		}
	}
	for _, k := range names {
		if k.field == nil {
			continue
		}
		p.Named.add(*k.field)
		// The head has every owner but the types.
		if !added[k.entry] && k.entry.member.Kind == model.KindType {
			added[k.entry] = true
			p.Entries.add(k.entry, "", "")
		}
	}
}

func (x *index) fields(i int) *part {
	p := &part{Stamp: x.stamp}
	x.addFields(p, cut(x.entries[:len(x.members)], x.fieldStarts, i))
	return p
}

func (x *index) addFields(p *part, owners []*entry) {
	for _, owner := range owners {
		for f := range x.fieldsOf(owner) {
			p.Fields.add(f)
		}
	}
}

func (x *index) text() *part {
	p := &part{Stamp: x.stamp}
	for _, e := range x.entries {
		if e.passage != "" {
			p.Passages.ID = append(p.Passages.ID, e.id)
			p.Passages.Text = append(p.Passages.Text, e.passage)
		}
	}
	return p
}
