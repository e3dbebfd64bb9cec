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

// referencedPackage finds the package that a reference names, or makes up one with Pulumi's usual names.
func (b *Base) referencedPackage(ref *model.Ref) *model.Package {
	if b.Options.Referenced != nil {
		if pkg := b.Options.Referenced(ref); pkg != nil {
			return pkg
		}
	}
	// Only bridged providers repeat the name in the module, as in "aws:ec2/subnet:Subnet".
	bridged := strings.HasSuffix(strings.ToLower(ref.Token), strings.ToLower("/"+ref.Name()+":"+ref.Name()))
	return b.standIns.Get(standIn{ref.Package, ref.Version, bridged}, b.guessPackage)
}

// standIn is all that a reference tells of a package.
type standIn struct {
	name, version string
	bridged       bool
}

func (b *Base) guessPackage(s standIn) *model.Package {
	pkg := &model.Package{Name: s.name, Version: s.version}
	pkg.Info.Repository = "https://github.com/pulumi/pulumi-" + s.name
	if s.bridged {
		pkg.Compatibility = map[string]model.Compatibility{b.language.Section: model.TFBridge20}
	}
	return pkg
}

// guessedIndex is the Index of a member that its package does not hold.
const guessedIndex = -1

// IsGuessed reports whether the member was made up from a reference, so that its fields are unknown.
func IsGuessed(m *model.Member) bool { return m.Index == guessedIndex }

// KnowsGuessed trusts a module unless it has a dot, as "networking.k8s.io/v1" does. A package gives such a
// module another name.
func (b *Base) KnowsGuessed(m *model.Member) Knowledge {
	if strings.Contains(m.Module, ".") {
		return KnowsName
	}
	return KnowsAll
}

// HasCompoundModule reports whether the member's module has several parts, as "core/v1" does. In some
// languages only the package's own settings tell how those are spelled.
func HasCompoundModule(m *model.Member) bool { return strings.ContainsAny(m.Module, "./") }

// externalKnowledge is how much is known of the name of a type from another package.
func (b *Base) externalKnowledge(t *model.Type) Knowledge {
	m := b.Resolve(t).Member
	if isStandIn := m.Package.MemberCount() == 0; isStandIn {
		return b.printer.KnowsGuessed(m)
	}
	return KnowsAll
}
