package python

import (
	"cmp"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var leaves = lang.Leaves{
	model.Any: "Any", model.JSON: "Any", model.String: "str", model.Integer: "int", model.Number: "float",
	model.Boolean: "bool", model.Asset: "Union[pulumi.Asset, pulumi.Archive]", model.Archive: "pulumi.Archive",
}

func (p *printer) OpenType(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	inner := u.Below()
	inner.AcceptsOutputs = u.AcceptsOutputs && u.Args // A function's Output form wraps only the outermost level.
	if u.Output {
		w.Open("pulumi.Output[", "]")
	}
	if u.Optional {
		w.Open("Optional[", "]")
	}
	if u.TakesOutput(t) && !lang.IsUntyped(t) {
		w.Open("pulumi.Input[", "]")
	}
	switch t.Kind {
	case model.Array:
		w.Open("Sequence[", "]")
	case model.Map:
		w.Open("Mapping[str, ", "]")
	case model.Union:
		w.Open("Union[", "]")
		inner.Bare = u.TakesOutput(t)
	case model.Object:
		p.writeObject(w, t, u)
	case model.Enum, model.Resource:
		p.writeNamed(w, t, u, "")
	default:
		p.writeLeaf(w, t, u)
	}
	return inner
}

// writeLeaf spells a constant as a Literal, which takes no float. The published SDKs in the Kubernetes
// compatibility mode have the primitive instead.
func (p *printer) writeLeaf(w *lang.Writer, t *model.Type, u lang.Use) {
	takesLiteral := t.Kind == model.String || t.Kind == model.Integer || t.Kind == model.Boolean
	if u.Constant == nil || !takesLiteral || p.IsKubernetesMode(p.Package) {
		w.Text(leaves[t.Kind])
		return
	}
	w.Open("Literal[", "]")
	w.Literal(u.Constant)
}

func (p *printer) writeObject(w *lang.Writer, t *model.Type, u lang.Use) {
	switch {
	case u.Result && !p.UsedAs(t.Member, lang.InOutput):
		w.Link(t, p.Name(t.Member)) // The class lies beside the function.
	case !u.Input:
		p.writeNamed(w, t, u, "")
	case !p.hasDicts(t.Member):
		// Where there is no TypedDict, the arguments of a call take any mapping in its place.
		if u.Home.Kind != model.KindType && u.Home.Receiver == nil && !u.Short {
			w.Open("pulumi.InputType[", "]")
		}
		p.writeNamed(w, t, u, "")
	case u.Form == lang.ClassForm:
		p.writeNamed(w, t, u, "")
	case u.Form == lang.DictForm:
		p.writeNamed(w, t, u, dictSuffix)
	default:
		w.Open("Union[", "]")
		p.writeNamed(w, t, u, "")
		w.Text(", ")
		p.writeNamed(w, t, u, dictSuffix)
	}
}

func (p *printer) writeNamed(w *lang.Writer, t *model.Type, u lang.Use, suffix string) {
	m := t.Member
	if u.Short {
		w.Link(t, p.class(m, u), suffix)
		return
	}
	switch module := p.Location(m).Module; {
	case m.Package != p.Package:
		w.Text(p.topModule(m.Package), ".", lang.WithDot(module))
	case module != p.Location(u.Home).Module:
		w.Text(cmp.Or(module, alias(m.Package)), ".")
	}
	if t.Kind == model.Object && !u.Input {
		w.Text("outputs.")
	}
	w.Link(t, p.class(m, u), suffix)
}
