package match

import (
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
)

// Variant returns the object, array or map type that a node has where a type is expected. It returns nil
// if the node has no such type, or if a union leaves it in doubt.
func Variant(node *snippet.Node, expected *model.Type, names Names) *model.Type {
	return (&walker{names: names}).variant(node, expected)
}

func (w *walker) variant(node *snippet.Node, expected *model.Type) *model.Type {
	if expected == nil {
		return nil
	}
	switch expected.Kind {
	case model.Array:
		if node.Kind == snippet.List {
			return expected
		}
		// C# converts one object to a list, and Java's builders and HCL's blocks take elements one by one.
		if node.Kind == snippet.Dict && node.Text != "" && len(node.Items) > 0 && expected.Elem.Kind == model.Object {
			return expected.Elem
		}
	case model.Map:
		if node.Kind == snippet.Dict {
			return expected
		}
	case model.Object:
		if node.Kind == snippet.Dict || w.isClassOf(node, expected.Member) {
			return expected
		}
	case model.External:
		member := w.names.External(expected.Ref)
		if member != nil && member.Kind == model.KindType && !member.IsEnum() {
			return w.variant(node, &model.Type{Kind: model.Object, Member: member})
		}
	case model.Union:
		return w.onlyVariant(node, expected)
	}
	return nil
}

func (w *walker) isClassOf(node *snippet.Node, object *model.Member) bool {
	return node.Kind == snippet.Call && w.names.Callee(node.Text) == Callee{Member: object, Role: Object}
}

func (w *walker) onlyVariant(node *snippet.Node, union *model.Type) *model.Type {
	var found *model.Type
	for _, option := range union.Options {
		if option.Kind == model.Any || option.Kind == model.JSON {
			return nil
		}
		variant := w.variant(node, option)
		if variant == nil || variant.Kind == model.Object && !w.fits(node, variant.Member, union) {
			continue
		}
		if found != nil {
			return nil
		}
		found = variant
	}
	return found
}

// fits reports whether an object has every key of a literal, and the constants that the literal gives.
func (w *walker) fits(node *snippet.Node, object *model.Member, union *model.Type) bool {
	for _, item := range node.Items {
		if item.Key == nil {
			continue
		}
		field := w.field(Callee{Member: object, Role: Object}, node, item)
		if field == nil {
			return false
		}
		constant, isConstant := field.Const.(string)
		if !isConstant && field.Name == union.Discriminator {
			constant, isConstant = union.Mapping[object]
		}
		if isConstant && item.Value.Kind == snippet.String && item.Value.Text != constant {
			return false
		}
	}
	return true
}
