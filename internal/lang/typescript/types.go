package typescript

import (
	"cmp"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var leaves = lang.Leaves{
	model.Any: "any", model.JSON: "any", model.String: "string", model.Integer: "number", model.Number: "number",
	model.Boolean: "boolean", model.Asset: "pulumi.asset.Asset | pulumi.asset.Archive", model.Archive: "pulumi.asset.Archive",
}

// KnowsUnion is false where variants may differ only in which of their levels take an Output.
func (p *printer) KnowsUnion(union *model.Type, u lang.Use) bool {
	return !u.Args || !lang.HasUnionVariant(union) && !lang.HasLikeCollections(union) && !p.HasPlainTwin(union)
}

func (p *printer) Narrow(union *model.Type, u lang.Use) *model.Type {
	if !u.Input && p.settings.Own.DisableUnionOutputTypes {
		return cmp.Or(union.Elem, lang.AnyType)
	}
	return union
}

func (p *printer) OpenType(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	inner := u.Below()
	switch {
	case u.Output && u.Optional && !p.IsKubernetesMode(p.Package):
		w.Open("pulumi.Output<", " | undefined>")
	case u.Output:
		w.Open("pulumi.Output<", ">")
	case u.Optional && !u.Input && !lang.IsUntyped(t):
		w.Open("", " | undefined")
	case u.TakesOutput(t) && !lang.IsUntyped(t):
		w.Open("pulumi.Input<", ">")
		inner.Bare = t.Kind == model.Union
	}
	switch constant, isConstant := u.Constant.(string); {
	case t.Kind == model.Array && p.needsParentheses(t.Elem, inner):
		w.Open("(", ")[]")
	case t.Kind == model.Array:
		w.Open("", "[]")
	case t.Kind == model.Map:
		w.Open("{[key: string]: ", "}")
	case t.Member != nil:
		p.writeNamed(w, t, u)
	case t.Kind == model.String && isConstant:
		w.Quoted(constant)
	case lang.IsLeaf(t):
		w.Text(leaves[t.Kind])
	}
	return inner
}

// needsParentheses reports whether the element of a list is spelled as a bare union.
func (p *printer) needsParentheses(elem *model.Type, u lang.Use) bool {
	elem = p.Spelled(elem, u)
	return (elem.Kind == model.Union || elem.Kind == model.Asset) && !u.TakesOutput(elem)
}

func (p *printer) writeNamed(w *lang.Writer, t *model.Type, u lang.Use) {
	m := t.Member
	if u.Short {
		w.Link(t, p.class(m, u))
		return
	}
	switch foreign := m.Package != p.Package; {
	case foreign && t.Kind == model.Object:
		w.Text(alias(m.Package), ".", typesNamespace(u))
	case foreign:
		w.Text(alias(m.Package), ".")
	case t.Kind == model.Object && u.Input:
		w.Text("inputs.")
	case t.Kind == model.Object:
		w.Text("outputs.")
	case t.Kind == model.Enum:
		w.Text("enums.")
	}
	if module := p.Location(m).Module; module != "" {
		w.Text(module, ".")
	}
	w.Link(t, p.class(m, u))
}
