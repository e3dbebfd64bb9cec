package lang

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// telling is how much an optional field tells of its owner. An example shows the most telling ones.
type telling int

const (
	tellsNothing telling = iota
	otherComposite
	aSwitch
	aScalar
	hasDefault
	anEnum
	hasRequiredFields
	isTheName
)

// tells ranks an optional field.
func (b *builder) tells(f *model.Field) telling {
	t := b.Resolve(f.Type)
	leaf := t
	for IsCollection(leaf) {
		leaf = b.Resolve(leaf.Elem)
	}
	isComposite := leaf.Kind == model.Object || leaf.Kind == model.Union || leaf.Kind == model.Resource
	switch {
	case !isWorthSetting(f), !b.canWrite(f), isComposite && (b.isLong() || b.recurses(t)):
		return tellsNothing
	case f.Name == "name":
		return isTheName
	case t.Kind == model.Object && AnyRequired(t.Member.Fields):
		return hasRequiredFields
	case t.Kind == model.Enum:
		return anEnum
	case f.Default != nil:
		return hasDefault
	case isComposite:
		return otherComposite
	case leaf.Kind == model.Boolean:
		return aSwitch
	}
	return aScalar
}

// isWorthSetting reports whether a program has a reason to set an optional field.
func isWorthSetting(f *model.Field) bool { return !f.Deprecated && f.Const == nil }

// mostTelling returns the first of the most telling fields among those that are eligible, or nil.
func (b *builder) mostTelling(fields []*model.Field, isEligible func(*model.Field) bool) *model.Field {
	var best *model.Field
	most := tellsNothing
	for _, f := range fields {
		if rank := b.tells(f); rank > most && isEligible(f) {
			best, most = f, rank
		}
	}
	return best
}

func anyField(*model.Field) bool { return true }

// allInputs leaves out only what no program should set, and what no example can write.
func (b *builder) allInputs(m *model.Member) []*model.Field {
	return keep(m.Inputs, func(f *model.Field) bool { return f.Required || m.Positional || isWorthSetting(f) && b.canWrite(f) })
}

func requiredInputs(m *model.Member) []*model.Field {
	return keep(m.Inputs, func(f *model.Field) bool { return f.Required || m.Positional })
}

// mainInputs are the required inputs, or else those that say most. A schema does not say which inputs
// exclude each other, so a function gets one, and a resource gets one that names it and one that does not.
func (b *builder) mainInputs(m *model.Member) []*model.Field {
	if required := requiredInputs(m); len(required) > 0 {
		return required
	}
	var chosen [2]*model.Field
	if m.Kind == model.KindFunction {
		chosen[0] = b.mostTelling(m.Inputs, anyField)
	} else {
		chosen[0] = b.mostTelling(m.Inputs, b.givesName)
		chosen[1] = b.mostTelling(m.Inputs, func(f *model.Field) bool {
			return !b.givesName(f) && !strings.Contains(strings.ToLower(f.Name), "name")
		})
	}
	return keep(m.Inputs, func(f *model.Field) bool { return f == chosen[0] || f == chosen[1] })
}

// givesName reports whether the input is the name, or an object of optional fields that holds it.
func (b *builder) givesName(f *model.Field) bool {
	isName := func(f *model.Field) bool { return f.Name == "name" }
	if t := b.Resolve(f.Type); t.Kind == model.Object {
		return !AnyRequired(t.Member.Fields) && slices.ContainsFunc(t.Member.Fields, isName)
	}
	return isName(f)
}

func keep(fields []*model.Field, isWanted func(*model.Field) bool) []*model.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(f *model.Field) bool { return !isWanted(f) })
}

// variant prefers what fits the given scalar, then an object with a constant, then an enum, then whatever
// does not recurse. HCL takes a constant for a discriminator, and then refuses any value but an object.
func (b *builder) variant(union *model.Type, given any) *model.Type {
	rank := func(t *model.Type) int {
		t = b.Resolve(t)
		hasConstant := t.Kind == model.Object && slices.ContainsFunc(t.Member.Fields, func(f *model.Field) bool { return f.Const != nil })
		return score(fits(t, given), hasConstant && !b.recurses(t), t.Kind == model.Enum, !b.recurses(t))
	}
	return b.Resolve(slices.MaxFunc(union.Options, func(x, y *model.Type) int { return rank(x) - rank(y) }))
}

// chooseEnumValue prefers the given scalar, then a value that is not deprecated, then one that is not empty.
func chooseEnumValue(enum *model.Member, given any) *model.EnumValue {
	preferences := []func(*model.EnumValue) bool{
		func(v *model.EnumValue) bool { return isSameValue(v.Value, given) },
		func(v *model.EnumValue) bool { return !v.Deprecated && v.Value != "" },
		func(v *model.EnumValue) bool { return !v.Deprecated },
	}
	if given == nil {
		preferences = preferences[1:]
	}
	for _, isPreferred := range preferences {
		if i := slices.IndexFunc(enum.Values, isPreferred); i >= 0 {
			return enum.Values[i]
		}
	}
	return enum.Values[0]
}

func isSameValue(a, b any) bool { return model.PlainValue(a) == model.PlainValue(b) }

// score ranks a candidate by its merits. Each merit outweighs all that follow it.
func score(merits ...bool) int {
	total := 0
	for _, merit := range merits {
		total *= 2
		if merit {
			total++
		}
	}
	return total
}

// fits reports whether a schema's default or constant is a value of the type.
func fits(t *model.Type, scalar any) bool {
	if t.Kind == model.Enum && scalar != nil {
		return slices.ContainsFunc(t.Member.Values, func(v *model.EnumValue) bool { return isSameValue(v.Value, scalar) })
	}
	switch scalar := scalar.(type) {
	case string:
		return t.Kind == model.String
	case bool:
		return t.Kind == model.Boolean
	case model.Numeral:
		return t.Kind == model.Number || t.Kind == model.Integer && scalar.IsInt32()
	}
	return false
}
