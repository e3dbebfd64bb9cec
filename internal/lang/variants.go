package lang

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// Generators drop the variants of a union that they spell alike, and each wraps what remains in its own way.
// This file finds the shapes of union in which that decides the type.

// HasUnionVariant reports whether a variant of the union is a union itself.
func HasUnionVariant(union *model.Type) bool {
	return slices.ContainsFunc(union.Options, func(variant *model.Type) bool { return variant.Kind == model.Union })
}

// HasLikeCollections reports whether the union has two lists or maps that a generator may spell alike. They are
// the same, or one holds a union, which may be spelled as some other type is.
func HasLikeCollections(union *model.Type) bool {
	count, holdsUnion := 0, false
	for _, variant := range union.Options {
		if IsCollection(variant) {
			count++
			holdsUnion = holdsUnion || variant.Innermost().Kind == model.Union
		}
	}
	if count < 2 {
		return false
	}
	distinct := map[string]bool{}
	for _, variant := range union.Options {
		if IsCollection(variant) {
			distinct[variant.String()] = true
		}
	}
	return holdsUnion || len(distinct) < count
}

// HasPlainTwin reports whether the union lists one type twice, as a plain variant and as one that takes an Output.
func (b *Base) HasPlainTwin(union *model.Type) bool {
	if !slices.ContainsFunc(union.Options, func(variant *model.Type) bool { return variant.Plain }) {
		return false
	}
	isPlain := map[string]bool{}
	for _, variant := range union.Options {
		spelling := b.Resolve(variant).String()
		if wasPlain, seen := isPlain[spelling]; seen && wasPlain != variant.Plain {
			return true
		}
		isPlain[spelling] = variant.Plain
	}
	return false
}
