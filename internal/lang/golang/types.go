package golang

import (
	"cmp"
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var (
	leaves = lang.Leaves{
		model.Any: "interface{}", model.JSON: "interface{}", model.String: "string", model.Integer: "int",
		model.Number: "float64", model.Boolean: "bool", model.Asset: "pulumi.AssetOrArchive", model.Archive: "pulumi.Archive",
	}
	// wrapperStems begin the names of the types that take or give Outputs, such as pulumi.StringArrayInput.
	wrapperStems = lang.Leaves{
		model.Any: "pulumi.", model.JSON: "pulumi.", model.String: "pulumi.String", model.Integer: "pulumi.Int",
		model.Number: "pulumi.Float64", model.Boolean: "pulumi.Bool", model.Asset: "pulumi.AssetOrArchive", model.Archive: "pulumi.Archive",
	}
)

// KnowsUnion is false where the generator may see an enum through its plain twin alone.
func (p *printer) KnowsUnion(union *model.Type, u lang.Use) bool {
	return !u.Args || p.RelaxedEnum(union) == nil || !p.HasPlainTwin(union)
}

// Narrow gives the primitive of an enum among the variants, or else interface{}. In a plain union, the generator
// does not see an enum that takes an Output.
func (p *printer) Narrow(union *model.Type, u lang.Use) *model.Type {
	isHidden := func(variant *model.Type) bool { return variant.Kind == model.Enum && u.TakesOutput(variant) }
	if union.Plain && !u.InWrapper && !isRequiredState(u) && slices.ContainsFunc(union.Options, isHidden) {
		return lang.AnyType
	}
	return cmp.Or(p.RelaxedEnum(union), lang.AnyType)
}

// isRequiredState reports whether the level is a required state input, which takes an Output even if it is plain.
func isRequiredState(u lang.Use) bool { return u.State && u.AcceptsOutputs && !u.Optional && !u.Nested }

// isPointer reports whether the level is optional, and its type has no nil of its own to say that it is unset.
func isPointer(t *model.Type, u lang.Use) bool {
	switch t.Kind {
	case model.String, model.Integer, model.Number, model.Boolean, model.Object, model.Enum:
		return u.Optional
	}
	return false
}

// wrapperSuffix ends the name of the type that takes or gives an Output.
func wrapperSuffix(t *model.Type, u lang.Use) string {
	suffix := "Input"
	if u.Output {
		suffix = "Output"
	}
	if isPointer(t, u) {
		return "Ptr" + suffix
	}
	return suffix
}

func (p *printer) OpenType(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	if !u.InWrapper && (u.Output || isRequiredState(u) || u.TakesOutput(t)) {
		u.InWrapper, u.Suffix = true, wrapperSuffix(t, u)
	}
	if u.InWrapper {
		return p.openWrapped(w, t, u)
	}
	if isPointer(t, u) || t.Kind == model.Resource {
		w.Text("*")
	}
	switch {
	case u.IsID:
		w.Text("pulumi.ID")
	case t.Kind == model.Array:
		w.Text("[]")
	case t.Kind == model.Map:
		w.Text("map[string]")
	case t.Kind == model.Object && u.Args:
		p.writeNamed(w, t, u, "Args")
	case t.Member != nil:
		p.writeNamed(w, t, u, "")
	default:
		w.Text(leaves[t.Kind])
	}
	return u.Below()
}

// openWrapped spells all the levels as one name. A collection only adds to the suffix of its element.
func (p *printer) openWrapped(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	inner := u.Below()
	switch {
	case u.IsID:
		w.Text("pulumi.IDOutput")
	case t.Kind == model.Array:
		inner.Suffix = "Array" + u.Suffix
	case t.Kind == model.Map:
		inner.Suffix = "Map" + u.Suffix
	case t.Member != nil:
		p.writeNamed(w, t, u, u.Suffix)
	case lang.IsUntyped(t) && u.Suffix == "Output":
		w.Text("pulumi.AnyOutput")
	default:
		w.Text(wrapperStems[t.Kind], u.Suffix)
	}
	return inner
}

func (p *printer) writeNamed(w *lang.Writer, t *model.Type, u lang.Use, suffix string) {
	m := t.Member
	if w.InProgram {
		w.Text(p.Refer(w, m))
	} else if !u.Short && p.Location(m).Module != p.Location(u.Home).Module {
		w.Text(p.packageName(m), ".")
	}
	w.Link(t, p.Name(m), suffix)
}
