package lang

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// IsObject reports whether the member is an object type.
func IsObject(m *model.Member) bool { return m.Kind == model.KindType && !m.IsEnum() }

// IsArgument reports whether the field is an input that its function takes by position.
func IsArgument(f *model.Field) bool { return f.Owner.Positional && f.Side == model.SideInput }

// ResultFields are the fields of a function's result, whether it is inline or a named object.
func ResultFields(m *model.Member) []*model.Field {
	if m.Returns != nil && m.Returns.Kind == model.Object {
		return m.Returns.Member.Fields
	}
	return m.Outputs
}

// ReturnsObject reports whether a function's result is an object, inline or named.
func ReturnsObject(m *model.Member) bool {
	return m.HasOutputs || m.Returns != nil && m.Returns.Kind == model.Object
}

// SingleResult is the one field of a method's result, or nil. With liftSingleValueMethodReturns, the method
// returns that field in place of the object.
func SingleResult(m *model.Member) *model.Field {
	if fields := ResultFields(m); len(fields) == 1 && !m.ReturnsPlain {
		return fields[0]
	}
	return nil
}

// AnyRequired reports whether the schema requires one of the fields.
func AnyRequired(fields []*model.Field) bool {
	return slices.ContainsFunc(fields, func(f *model.Field) bool { return f.Required })
}

// OptionsClass names a resource's options, in the languages that tell components from the rest.
func OptionsClass(m *model.Member) string {
	if m.IsComponent {
		return "ComponentResourceOptions"
	}
	return "CustomResourceOptions"
}

// ClassNames lists the classes that the SDK has for an object type, as a function names them by position.
func (b *Base) ClassNames(m *model.Member, class func(*model.Member, Use) string) []Name {
	var names []Name
	switch u := b.ObjectUse(m); {
	case u.Args:
		names = append(names, Name{"input class", class(m, u)})
	case u.Input:
		names = append(names, Name{"function input class", class(m, u)})
	case u.Config:
		names = append(names, Name{"configuration class", class(m, u)})
	}
	if b.UsedAs(m, InOutput) {
		names = append(names, Name{"output class", class(m, Use{})})
	}
	return names
}
