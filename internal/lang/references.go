package lang

import (
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// These stand for a type that a language cannot spell. The plain one takes no Output, wherever it stands.
var (
	AnyType      = &model.Type{Kind: model.Any}
	PlainAnyType = &model.Type{Kind: model.Any, Plain: true}
)

// Resolve does away with the External and Dangling kinds. An external type gets the kind and the
// Member of what it names, and keeps its Ref.
func (b *Base) Resolve(t *model.Type) *model.Type {
	switch {
	case t.Kind == model.External:
		return b.externals.Get(t, b.resolveExternal)
	case t.Kind == model.Dangling && t.Elem != nil:
		return t.Elem
	case t.Kind == model.Dangling:
		return AnyType
	}
	return t
}

func (b *Base) resolveExternal(t *model.Type) *model.Type {
	resolved := &model.Type{Kind: model.Object, Plain: t.Plain, Ref: t.Ref, Member: b.referencedMember(t.Ref)}
	if resolved.Member.IsEnum() {
		resolved.Kind = model.Enum
	} else if t.Ref.Kind == model.KindResource {
		resolved.Kind = model.Resource
	}
	return resolved
}

// referencedMember finds what a reference names. If the site lacks it, it makes up a member without fields.
func (b *Base) referencedMember(ref *model.Ref) *model.Member {
	pkg := b.referencedPackage(ref)
	if m := pkg.Member(ref.Kind, ref.Token); m != nil {
		return m
	}
	return &model.Member{
		Kind: ref.Kind, Package: pkg, Token: ref.Token, Name: ref.Name(), Module: ref.Module(),
		Index: guessedIndex, IsProvider: strings.HasPrefix(ref.Token, "pulumi:providers:"),
	}
}

// referencedPackage finds the package that a reference names, or makes up an empty one.
func (b *Base) referencedPackage(ref *model.Ref) *model.Package {
	if b.Options.Referenced != nil {
		if pkg := b.Options.Referenced(ref); pkg != nil {
			return pkg
		}
	}
	return &model.Package{Name: ref.Package, Version: ref.Version}
}

// guessedIndex is the Index of a member that its package does not hold.
const guessedIndex = -1

// IsGuessed reports whether the member was made up from a reference, so that no page may show its names.
func IsGuessed(m *model.Member) bool { return m.Index == guessedIndex }
