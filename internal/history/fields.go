package history

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

func fieldsOn(m *model.Member, side model.Side) []*model.Field {
	switch {
	case side == model.SideInput:
		return m.Inputs
	case side == model.SideOutput:
		return m.Outputs
	case side == model.SideState:
		return m.State
	case side == model.SideField:
		return m.Fields
	case m.IsProvider:
		return m.Package.Config
	}
	return nil
}

// findField returns the counterpart in m of a field of another version, or nil.
func findField(m *model.Member, f *model.Field) *model.Field {
	if f.Side == model.SideOutput && m.ID != nil && f.Name == m.ID.Name {
		return m.ID
	}
	list := fieldsOn(m, f.Side)
	i, found := slices.BinarySearchFunc(list, f.Name, func(f *model.Field, name string) int { return strings.Compare(f.Name, name) })
	if m.Positional { // its inputs are not sorted
		i = slices.IndexFunc(list, func(other *model.Field) bool { return other.Name == f.Name })
		found = i >= 0
	}
	if !found {
		return nil
	}
	return list[i]
}

func (c *comparer) fields(before, after *model.Member, sides []model.Side) {
	start := len(c.changes)
	for _, side := range sides {
		way := flowOf(before)
		if side == model.SideOutput {
			way = output
		} else if side != model.SideField {
			way = input
		}
		for _, f := range fieldsOn(before, side) {
			if findField(after, f) == nil {
				c.add(Change{Member: after, Field: f}, Removed, true, "", "")
			}
		}
		for _, f := range fieldsOn(after, side) {
			c.field(Change{Member: after, Field: f}, findField(before, f), way)
		}
	}
	if len(c.changes) > start {
		c.changes = c.changes[:start+len(mergeSides(c.changes[start:]))]
	}
}

// mergeSides makes one change, in place, of those that a member's same-named fields share.
func mergeSides(changes []Change) []Change {
	type key struct {
		kind                Kind
		name, before, after string
	}
	merged, index := changes[:0], map[key]int{}
	for _, c := range changes {
		k := key{c.Kind, c.Field.Name, c.Old, c.New}
		i, seen := index[k]
		if !seen {
			i, index[k] = len(merged), len(merged)
			merged = append(merged, c)
		}
		merged[i].Sides = append(merged[i].Sides, c.Field.Side)
		merged[i].Breaking = merged[i].Breaking || c.Breaking
	}
	slices.SortStableFunc(merged, func(a, b Change) int { return strings.Compare(a.Field.Name, b.Field.Name) })
	return merged
}

func (c *comparer) field(at Change, before *model.Field, way flow) {
	after, in, out := at.Field, way&input != 0, way&output != 0
	if before == nil {
		c.add(at, Added, in && mustGive(after), "", "")
		return
	}
	if !sameType(before.Type, after.Type, in) && c.canonical(before.Type, in) != c.canonical(after.Type, in) || before.Const != after.Const {
		breaking := in && !c.fieldFits(before, after, true) || out && !c.fieldFits(after, before, false)
		a, b := spellField(before, after, in)
		c.add(at, Retyped, breaking, a, b)
	}
	demanded := in && mustGive(after) && !mustGive(before)
	if after.Required && !before.Required {
		c.add(at, Required, demanded, "", "")
	} else if before.Required && !after.Required {
		c.add(at, Optional, out, "", "")
	}
	if a, b := defaultOf(before), defaultOf(after); a != b && after.Side != model.SideOutput {
		c.add(at, Default, demanded && before.Required, a, b)
	}
	c.flag(at, Secret, before.Secret, after.Secret)
	c.flag(at, Replaces, before.Replaces, after.Replaces)
	c.doc(at, before.Doc, after.Doc)
}

// mustGive reports whether a program has to set an input. An SDK fills in one that has a default.
func mustGive(f *model.Field) bool { return f.Required && f.Default == nil && len(f.Env) == 0 }

// defaultOf lists the places that a default comes from, in the order that they are tried.
func defaultOf(f *model.Field) string {
	var parts []string
	for _, name := range f.Env {
		parts = append(parts, "$"+name)
	}
	if f.Default != nil {
		parts = append(parts, literal(f.Default))
	}
	return strings.Join(parts, " or ")
}

func (c *comparer) fieldFits(from, to *model.Field, asInput bool) bool {
	return c.fits(from.Type, to.Type, asInput) && (to.Const == nil || to.Const == from.Const)
}

// spellField spells two types by their members' names, or by tokens if that cannot tell them apart.
func spellField(before, after *model.Field, asInput bool) (a, b string) {
	for _, name := range []func(*model.Type) string{shortName, fullName} {
		text := func(f *model.Field) string {
			if f.Const != nil {
				return spell(f.Type, asInput, name) + " = " + literal(f.Const)
			}
			return spell(f.Type, asInput, name)
		}
		if a, b = text(before), text(after); a != b {
			break
		}
	}
	return a, b
}
