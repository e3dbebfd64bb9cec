package csharp

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var leaves = lang.Leaves{
	model.Any: "object", model.JSON: "System.Text.Json.JsonElement", model.String: "string", model.Integer: "int",
	model.Number: "double", model.Boolean: "bool", model.Asset: "AssetOrArchive", model.Archive: "Archive",
}

// KnowsUnion is false where the number of variants depends on which of them the generator spells alike.
// With fullyTypedUnions, a union may be an interface that the generator names.
func (p *printer) KnowsUnion(union *model.Type, u lang.Use) bool {
	if p.settings.Of(u.Home.Package).FullyTypedUnions {
		return false
	}
	return !lang.HasUnionVariant(union) && !lang.HasLikeCollections(union) && (!u.Args || !p.HasPlainTwin(union))
}

// Narrow gives a bare object for a union of three or more, which is not wrapped in an Input.
func (p *printer) Narrow(union *model.Type, u lang.Use) *model.Type {
	narrowed := p.NarrowToPair(union, u)
	if narrowed == lang.AnyType {
		return lang.PlainAnyType
	}
	return narrowed
}

// isMutable reports whether the level is an input's own list or map, which makes itself on first use.
func isMutable(t *model.Type, u lang.Use) bool { return u.Input && !u.Nested && lang.IsCollection(t) }

// isNullable reports whether the level's type ends in a question mark. In the Kubernetes compatibility mode,
// no output does.
func (p *printer) isNullable(t *model.Type, u lang.Use) bool {
	switch {
	case !u.Input && !u.Config && p.IsKubernetesMode(p.Package):
		return false
	case u.Argument:
		return u.Optional
	case isMutable(t, u), t.Kind == model.Array: // An ImmutableArray is a struct, whose default stands for none.
		return false
	}
	return u.Optional || u.Input && u.Secret
}

func (p *printer) OpenType(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	if u.Output {
		w.Open("Output<", ">")
	}
	if u.Argument && u.Optional && u.AcceptsOutputs {
		w.Open("Input<", ">?")
		u.AcceptsOutputs = false
	}
	if p.isNullable(t, u) {
		w.Open("", "?")
	}
	if generic := genericOpening(t, u); generic != "" {
		w.Open(generic, ">")
	}
	switch {
	case t.Kind == model.JSON && u.TakesOutput(t):
		w.Text("InputJson")
	case t.Kind == model.Enum && !u.Input && u.Home.IsProvider:
		w.Text("string") // The engine sends a provider's outputs as strings.
	case t.Member != nil:
		p.writeNamed(w, t, u)
	case lang.IsLeaf(t):
		w.Text(leaves[t.Kind])
	}
	inner := u.Below()
	// An Input stands for all the levels below it, except that an InputUnion stands only for its own variants.
	inner.Bare = t.Kind == model.Union && u.TakesOutput(t)
	inner.AcceptsOutputs = u.AcceptsOutputs && (t.Plain || t.Kind == model.Union)
	return inner
}

// genericOpening starts the generic class that holds a level. It is "" if the level has none.
func genericOpening(t *model.Type, u lang.Use) string {
	switch takesOutput := u.TakesOutput(t); {
	case t.Kind == model.Array && takesOutput:
		return "InputList<"
	case t.Kind == model.Array && isMutable(t, u):
		return "List<"
	case t.Kind == model.Array:
		return "ImmutableArray<"
	case t.Kind == model.Map && takesOutput:
		return "InputMap<"
	case t.Kind == model.Map && isMutable(t, u):
		return "Dictionary<string, "
	case t.Kind == model.Map:
		return "ImmutableDictionary<string, "
	case t.Kind == model.Union && takesOutput:
		return "InputUnion<"
	case t.Kind == model.Union:
		return "Union<"
	case t.Kind != model.JSON && takesOutput:
		return "Input<"
	}
	return ""
}

func (p *printer) writeNamed(w *lang.Writer, t *model.Type, u lang.Use) {
	m := t.Member
	switch {
	case u.Short:
		// The class stands alone.
	case w.InProgram:
		w.Text(p.Refer(w, m), p.qualifier(m, u))
	case t.Kind == model.Object && !u.Config && m.Package == p.Package && m.Module == u.Home.Module && !p.IsKubernetesMode(m.Package):
		w.Text(sideNamespace(u))
	default:
		w.Text(p.root(m.Package), ".", p.qualifier(m, u))
	}
	w.Link(t, p.class(m, u))
}
