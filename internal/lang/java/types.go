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
func (p *printer) KnowsUnion(union *model.Type, _ lang.Use) bool {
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
