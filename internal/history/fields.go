package history

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// fields compares a member's fields on some of its sides.
func (c *comparer) fields(before, after *model.Member, sides ...model.Side) {
	start := len(c.step.Changes)
	for _, side := range sides {
		var removed []*model.Field
		for _, f := range before.FieldsOn(side) {
			if findField(after, f) == nil {
				removed = append(removed, f)
			}
		}
		successors := fieldSuccessors(before, after, removed)
		for _, f := range removed {
			c.add(target{member: after, field: f}, Change{Kind: Removed, Breaking: true, Old: f.Deprecation, Successor: successors[f]})
		}
		way := flowOn(before, side)
		for _, f := range after.FieldsOn(side) {
			c.field(findField(before, f), target{member: after, field: f}, way)
		}
	}
	if len(c.step.Changes) > start {
		c.step.Changes = append(c.step.Changes[:start], mergeSides(c.step.Changes[start:])...)
	}
}

// mergeSides makes one change of those that a member's fields of one name share.
func mergeSides(changes []Change) []Change {
	type likeness struct {
		kind                           Kind
		field, before, after, language string
	}
	var merged []Change
	index := map[likeness]int{}
	for _, c := range changes {
		like := likeness{c.Kind, c.Field, c.Old, c.New, c.Language}
		if c.Kind == Removed {
			like.before = "" // The sides need not give the same reason for deprecation.
		}
		i, seen := index[like]
		if !seen {
			index[like] = len(merged)
			merged = append(merged, c)
			continue
		}
		merged[i].Sides = append(merged[i].Sides, c.Sides...)
		merged[i].Breaking = merged[i].Breaking || c.Breaking
	}
	slices.SortStableFunc(merged, func(a, b Change) int { return strings.Compare(a.Field, b.Field) })
	return merged
}

// field compares two versions of a field. The older is nil if the field is new.
func (c *comparer) field(before *model.Field, to target, way flow) {
	after := to.field
	if after.IsSensitive() && (before == nil || !before.IsSensitive()) {
		key := KeyOf(to.member)
		c.step.newSecrets[key] = append(c.step.newSecrets[key], after.Name)
	}
	if before == nil {
		c.add(to, Change{Kind: Added, Breaking: way.has(input) && mustBeGiven(after)})
		return
	}
	to.olderField = before
	c.names.compareField(before, to)
	c.names.compareRequiredLists(before, to, way)
	c.fieldType(before, to, way)
	c.noteDependencyMoves(before.Type, after.Type)
	demanded := way.has(input) && mustBeGiven(after) && !mustBeGiven(before)
	switch {
	case after.Required && !before.Required:
		c.add(to, Change{Kind: Required, Breaking: demanded})
	case before.Required && !after.Required:
		c.add(to, Change{Kind: Optional, Breaking: way.has(output)})
	}
	sameDefault := before.SameDefault(after) && slices.Equal(before.Env, after.Env)
	if !sameDefault && after.Side != model.SideOutput {
		c.add(to, Change{Kind: Default, Breaking: demanded && before.Required, Old: defaultText(before, after), New: defaultText(after, before)})
	}
	c.flag(to, Secret, before.Secret, after.Secret)
	if to.member.Kind != model.KindFunction { // Bridged functions carry the mark, but replace nothing.
		c.flag(to, Replaces, before.Replaces, after.Replaces)
	}
	c.doc(to, before.DocBeside(after), after.DocBeside(before))
}

func (c *comparer) fieldType(before *model.Field, to target, way flow) {
	after := to.field
	oldConst, newConst := before.Const, after.Const
	sameConst := model.PlainValue(oldConst) == model.PlainValue(newConst)
	if sameConst && (sameType(before.Type, after.Type, way) || c.canonical(before.Type, way) == c.canonical(after.Type, way)) {
		return
	}
	acceptsLess := !c.fits(before.Type, after.Type, input) || newConst != nil && !sameConst
	promisesLess := !c.fits(after.Type, before.Type, output) || oldConst != nil && !sameConst
	change := Change{Kind: Retyped, Breaking: way.has(input) && acceptsLess || way.has(output) && promisesLess}
	// Types are spelled by their members' names, or by tokens if that cannot tell them apart.
	for _, name := range []func(*model.Type) string{shortName, fullName} {
		change.Old = spell(before.Type, way, name) + constText(oldConst)
		change.New = spell(after.Type, way, name) + constText(newConst)
		if change.Old != change.New {
			break
		}
	}
	c.add(to, change)
}

func constText(value any) string {
	if value == nil {
		return ""
	}
	return " = " + model.ValueText(value)
}

// mustBeGiven reports whether a program has to set an input. An SDK fills in one that has a default.
func mustBeGiven(f *model.Field) bool { return f.Required && !f.HasDefault() && len(f.Env) == 0 }

// defaultText lists the places that a default comes from, in the order that they are tried. The value
// is hidden if either version of the field hides it.
func defaultText(f, otherVersion *model.Field) string {
	var parts []string
	for _, name := range f.Env {
		parts = append(parts, "$"+name)
	}
	switch {
	case !f.HasDefault():
	case f.IsSensitive() || otherVersion.IsSensitive():
		parts = append(parts, secretValue)
	default:
		parts = append(parts, model.ValueText(f.Default))
	}
	return strings.Join(parts, " or ")
}
