package history

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/docgen/docgen/internal/model"
)

type comparer struct {
	older, newer *model.Package
	// renames maps older resources to the newer ones that they became.
	renames         map[*model.Member]*model.Member
	names           *nameComparer
	dependencyMoves map[dependencyMove]bool
	step            *Step
}

// Compare returns what changed from older to newer. It leaves out the members that neither has a page for.
func Compare(older, newer Version) *Step {
	return compareWith(older, newer, findRenames(older.pkg, newer.pkg))
}

func compareWith(older, newer Version, renames map[*model.Member]*model.Member) *Step {
	if older.options.Committed.ShowsAnything() != newer.options.Committed.ShowsAnything() {
		// What only one side shows of its SDKs would pass for a change.
		older, newer = older.withoutCommitted(), newer.withoutCommitted()
	}
	c := &comparer{
		older: older.pkg, newer: newer.pkg, renames: renames, dependencyMoves: map[dependencyMove]bool{},
		step: &Step{Package: newer.pkg.Name, From: older.name, To: newer.name, newSecrets: Secrets{}},
	}
	c.names = &nameComparer{comparer: c}
	c.names.comparePackage(older, newer)
	c.doc(target{}, model.Doc{Description: c.older.Info.Description}, model.Doc{Description: c.newer.Info.Description})
	c.members()
	c.addDependencyMoves()
	sortChanges(c.step.Changes)
	c.step.Changes = slices.Clip(c.step.Changes)
	return c.step
}

// target is the thing that a change is about: the package, a member, or a field or a value of a member.
type target struct {
	member *model.Member
	field  *model.Field
	value  *model.EnumValue
	// olderField is set if both versions have the field.
	olderField *model.Field
}

// add records a change. Its caller sets what happened, and add fills in what it happened to.
func (c *comparer) add(to target, change Change) {
	if m := to.member; m != nil {
		change.Member, change.Module, change.Path = describe(m), m.Parent.Name, m.Place().Path
	}
	if f := to.field; f != nil {
		change.Field, change.Anchor, change.Sides, change.Path = f.Name, f.Anchor, []model.Side{f.Side}, f.Place().Path
		change.defaults = [2]any{cmp.Or(to.olderField, f).Default, f.Default}
	}
	if v := to.value; v != nil {
		change.Value, change.Anchor = v.Value, v.Anchor
	}
	c.step.Changes = append(c.step.Changes, change)
}

// flag records that something was turned on or off, if it was.
func (c *comparer) flag(to target, kind Kind, before, after bool) {
	if before != after {
		c.add(to, Change{Kind: kind, Old: strconv.FormatBool(before), New: strconv.FormatBool(after)})
	}
}

func (c *comparer) members() {
	formerly := map[*model.Member]*model.Member{}
	successors := newSuccessorFinder(c.older, c.newer)
	for before := range c.older.Members() {
		after := c.renames[before]
		switch {
		case find(c.newer, before) != nil:
		case after != nil:
			merged := find(c.older, after) != nil || formerly[after] != nil
			if !merged {
				formerly[after] = before
			}
			c.renamed(before, after, Change{merged: merged})
		case !before.Omitted:
			c.add(target{member: before}, Change{Kind: Removed, Breaking: true, Old: before.Deprecation, Successor: successors.of(before)})
		}
	}
	for after := range c.newer.Members() {
		c.member(cmp.Or(find(c.older, after), formerly[after]), after)
	}
}

func (c *comparer) renamed(before, after *model.Member, change Change) {
	if before.Omitted && after.Omitted {
		return
	}
	change.Kind, change.Breaking, change.Former = Renamed, true, describe(before)
	change.Old, change.New = change.Former.FullName(), describe(after).FullName()
	if change.Old == change.New {
		change.Old, change.New = before.Token, after.Token
	}
	c.add(target{member: after}, change)
}

// member compares two versions of a member. The older is nil if the member is new.
func (c *comparer) member(before, after *model.Member) {
	to := target{member: after}
	switch {
	case after.Omitted && (before == nil || before.Omitted):
		return
	case before == nil:
		c.add(to, Change{Kind: Added})
		return
	}
	c.doc(to, before.Doc, after.Doc)
	if shape(before) != shape(after) {
		c.add(to, Change{Kind: Retyped, Breaking: true, Old: shape(before), New: shape(after)})
		if after.Kind == model.KindType {
			return // Its fields or values have nothing in common.
		}
	}
	c.names.compareMember(before, after)
	switch {
	case after.IsEnum():
		c.values(before, after)
	case after.Kind == model.KindFunction:
		c.function(before, after)
	case after.Kind == model.KindType:
		c.fields(before, after, model.SideField)
	default:
		c.fields(before, after, model.SideInput, model.SideOutput, model.SideState, model.SideConfig, model.SideList)
		c.aliases(before, after)
		c.methods(before, after)
	}
}

func shape(m *model.Member) string {
	switch {
	case m.IsEnum():
		return (&model.Type{Kind: m.EnumKind}).String() + " enum"
	case m.Kind == model.KindType:
		return "object"
	case m.IsComponent:
		return "component"
	}
	return string(m.Kind)
}

// aliases finds those that were dropped. A stack that still has a resource of such a type would replace it.
func (c *comparer) aliases(before, after *model.Member) {
	for _, alias := range before.Aliases {
		translated := tokenIn(c.newer, c.older, alias)
		kept := translated == after.Token || slices.Contains(after.Aliases, alias) || slices.Contains(after.Aliases, translated)
		if !kept {
			c.add(target{member: after}, Change{Kind: AliasDropped, Breaking: true, Old: alias})
		}
	}
}

func (c *comparer) methods(before, after *model.Member) {
	for _, m := range before.Methods {
		if method(after, m.Name) == nil {
			c.add(target{member: m}, Change{Kind: Removed, Breaking: true, Old: m.Deprecation})
		}
	}
	for _, m := range after.Methods {
		c.member(method(before, m.Name), m)
	}
}
