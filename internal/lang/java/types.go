package java

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var leaves = lang.Leaves{
	model.Any: "Object", model.JSON: "JsonElement", model.String: "String", model.Integer: "Integer",
	model.Number: "Double", model.Boolean: "Boolean", model.Asset: "AssetOrArchive", model.Archive: "Archive",
}

// KnowsUnion is false where the number of variants depends on which of them the generator spells alike.
// With fullyTypedUnions, a union may be an interface that the generator names.
func (p *printer) KnowsUnion(union *model.Type, u lang.Use) bool {
	if p.settings.Of(u.Home.Package).FullyTypedUnions {
		return false
	}
	return !lang.HasUnionVariant(union) && !lang.HasLikeCollections(union)
}

func (p *printer) Narrow(union *model.Type, u lang.Use) *model.Type { return p.NarrowToPair(union, u) }

func (p *printer) OpenType(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	if u.Output || u.TakesOutput(t) {
		w.Open("Output<", ">")
	}
	if u.Optional && !u.Input && (u.Output || !lang.IsCollection(t)) {
		w.Open("Optional<", ">")
	}
	switch {
	case t.Kind == model.Array:
		w.Open("List<", ">")
	case t.Kind == model.Map:
		w.Open("Map<String, ", ">")
	case t.Kind == model.Union:
		w.Open("Either<", ">")
	case t.Member != nil:
		w.Link(t, p.Name(t.Member), argsSuffix(t.Member, u))
	default:
		w.Text(leaves[t.Kind])
	}
	inner := u.Below()
	inner.AcceptsOutputs = false
	return inner
}
