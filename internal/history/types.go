package history

import (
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

// flowOf judges by the older type, which is what programs use. It assumes both ways for a type that
// nothing here reaches, since another package may.
func flowOf(older *model.Member) flow {
	switch in, out := older.UsedIn(model.InInput), older.UsedIn(model.InOutput); {
	case in == out:
		return input | output
	case in:
		return input
	}
	return output
}

// sameType is the quick test that nearly every field passes.
func sameType(a, b *model.Type, asInput bool) bool {
	switch {
	case a.Kind != b.Kind || asInput && a.Plain != b.Plain:
		return false
	case a.Kind == model.Array || a.Kind == model.Map:
		return sameType(a.Elem, b.Elem, asInput)
	case a.Kind == model.Union:
		return slices.EqualFunc(a.Options, b.Options, func(a, b *model.Type) bool { return sameType(a, b, asInput) })
	}
	return a.String() == b.String()
}

// fits reports whether every value of one type is a value of another.
func (c *comparer) fits(from, to *model.Type, asInput bool) bool {
	switch {
	case asInput && to.Plain && !from.Plain:
		return false
	case to.Kind == model.Any:
		return true
	case from.Kind == model.Union:
		return !slices.ContainsFunc(from.Options, func(option *model.Type) bool { return !c.fits(within(from, option), to, asInput) })
	case to.Kind == model.Union:
		return slices.ContainsFunc(to.Options, func(option *model.Type) bool { return c.fits(from, option, asInput) })
	case from.Kind == model.Array || from.Kind == model.Map:
		return from.Kind == to.Kind && c.fits(from.Elem, to.Elem, asInput)
	case from.Kind == model.Enum && to.Kind == from.Member.EnumKind:
		return true
	}
	return c.canonical(from, false) == c.canonical(to, false)
}

// within returns an option that is plain if its union is.
func within(union, option *model.Type) *model.Type {
	t := *option
	t.Plain = t.Plain || union.Plain
	return &t
}

// canonical spells a type so that a renamed resource equals its successor.
func (c *comparer) canonical(t *model.Type, asInput bool) string {
	return spell(t, asInput, func(t *model.Type) string {
		if t.Kind == model.Resource && c.successors[t.Member.Token] != nil {
			t = &model.Type{Kind: model.Resource, Member: c.successors[t.Member.Token]}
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
func spell(t *model.Type, asInput bool, name func(*model.Type) string) string {
	var text string
	switch t.Kind {
	case model.Array:
		text = "list<" + spell(t.Elem, asInput, name) + ">"
	case model.Map:
		text = "map<" + spell(t.Elem, asInput, name) + ">"
	case model.Union:
		options := make([]string, len(t.Options))
		for i, option := range t.Options {
			options[i] = spell(option, asInput, name)
		}
		slices.Sort(options)
		text = strings.Join(options, " | ")
	default:
		text = name(t)
	}
	if asInput && t.Plain {
		return "plain " + text
	}
	return text
}
