package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// flow is the directions in which values of a type travel.
type flow uint8

const (
	input flow = 1 << iota
	output
)

func (f flow) has(direction flow) bool { return f&direction != 0 }

// flowOn gives the flow of the fields on one side of a member.
func flowOn(older *model.Member, side model.Side) flow {
	switch side {
	case model.SideField:
		return flowOf(older)
	case model.SideOutput:
		return output
	}
	return input
}

// flowOf judges by the older type, which is what programs use. It assumes both ways for a type that
// nothing here reaches, since another package may.
func flowOf(older *model.Member) flow {
	in, out := older.UsedIn(model.InInput), older.UsedIn(model.InOutput)
	switch {
	case in == out:
		return input | output
	case in:
		return input
	}
	return output
}

// sameType is the quick test that nearly every field passes.
func sameType(a, b *model.Type, way flow) bool {
	switch {
	case a.Kind != b.Kind || way.has(input) && a.Plain != b.Plain:
		return false
	case a.Kind == model.Array || a.Kind == model.Map:
		return sameType(a.Elem, b.Elem, way)
	case a.Kind == model.Union:
		return slices.EqualFunc(a.Options, b.Options, func(a, b *model.Type) bool { return sameType(a, b, way) })
	}
	return a.String() == b.String()
}

// fits reports whether every value of one type is a value of another.
func (c *comparer) fits(from, to *model.Type, way flow) bool {
	switch {
	case way.has(input) && to.Plain && !from.Plain:
		return false
	case to.Kind == model.Any:
		return true
	case from.Kind == model.Union:
		return !slices.ContainsFunc(from.Options, func(option *model.Type) bool { return !c.fits(within(from, option), to, way) })
	case to.Kind == model.Union:
		return slices.ContainsFunc(to.Options, func(option *model.Type) bool { return c.fits(from, option, way) })
	case from.Kind == model.Array || from.Kind == model.Map:
		return from.Kind == to.Kind && c.fits(from.Elem, to.Elem, way)
	case from.Kind == model.Enum && to.Kind == from.Member.EnumKind:
		return true
	}
	return c.canonical(from, output) == c.canonical(to, output)
}

// within returns an option that is plain if its union is.
func within(union, option *model.Type) *model.Type {
	t := *option
	t.Plain = t.Plain || union.Plain
	return &t
}

// canonical spells a type of either version in the newer one's tokens, so that a rename changes no type.
func (c *comparer) canonical(t *model.Type, way flow) string {
	return spell(t, way, func(t *model.Type) string {
		if t.Member != nil && t.Member.Package == c.older {
			t = &model.Type{Kind: t.Kind, Member: cmp.Or(c.renames[t.Member], find(c.newer, t.Member), t.Member)}
		}
		return fullName(t)
	})
}

// fullName tells a resource from a type with the same token.
func fullName(t *model.Type) string {
	if t.Kind == model.Resource || t.Ref != nil && t.Ref.Kind == model.KindResource {
		return "resource " + t.String()
	}
	return t.String()
}

func shortName(t *model.Type) string {
	if t.Member != nil {
		return t.Member.Name
	}
	return t.String()
}

// spell sorts a union's options, whose order means nothing. Only an input can be plain.
func spell(t *model.Type, way flow, name func(*model.Type) string) string {
	var text string
	switch t.Kind {
	case model.Array:
		text = "list<" + spell(t.Elem, way, name) + ">"
	case model.Map:
		text = "map<" + spell(t.Elem, way, name) + ">"
	case model.Union:
		options := make([]string, len(t.Options))
		for i, option := range t.Options {
			options[i] = spell(option, way, name)
		}
		slices.Sort(options)
		text = strings.Join(options, " | ")
	default:
		text = name(t)
	}
	if way.has(input) && t.Plain {
		return "plain " + text
	}
	return text
}
