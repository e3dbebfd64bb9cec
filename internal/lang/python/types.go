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

func (p *printer) Narrow(union *model.Type, u lang.Use) *model.Type {
	if u.Input {
		return union
	}
	if primitive := cmp.Or(p.RelaxedEnum(union), union.Elem); primitive != nil {
		return primitive
	}
	if union.Discriminator != "" {
		return union
	}
	return lang.AnyType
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
		w.Text(leaves[t.Kind])
	}
	return inner
}

func (p *printer) writeObject(w *lang.Writer, t *model.Type, u lang.Use) {
	switch {
	case !u.Input:
		p.writeNamed(w, t, u, "")
	case !p.hasDicts(t.Member):
		// Where there is no TypedDict, the arguments of a call take any mapping in its place.
		if u.Home.Kind != model.KindType && u.Home.Receiver == nil {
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
