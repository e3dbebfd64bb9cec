package model

import (
	"iter"
	"strings"
)

// TypeKind is the shape of a type.
type TypeKind uint8

// The shapes.
const (
	Any TypeKind = iota
	String
	Integer
	Number
	Boolean
	Asset
	Archive
	JSON
	Array    // of Elem
	Map      // from strings to Elem
	Union    // of Options; Elem is its default primitive, if it has one
	Object   // Member
	Enum     // Member
	Resource // Member
	External // Ref, in another package; Elem is as for Dangling
	Dangling // Ref, which this package lacks; Elem is the primitive that the schema gives beside it, if any
)

var primitiveNames = map[TypeKind]string{
	Any: "any", String: "string", Integer: "integer", Number: "number", Boolean: "boolean",
	Asset: "asset", Archive: "archive", JSON: "json",
}

// Type is the type of a field. Whether it may be absent is the field's business.
type Type struct {
	Kind TypeKind
	// Plain means that, as an input, this level of the type takes no Output.
	Plain bool

	Elem          *Type
	Options       []*Type
	Discriminator string
	Mapping       map[*Member]string // the discriminator value of each variant, where the schema gives it
	Member        *Member
	Ref           *Ref
}

// Ref names a member that this package does not define.
type Ref struct {
	Package, Version string
	Kind             Kind
	Token            string // "pulumi:providers:NAME" for a provider
}

// Name is the last part of the token.
func (r *Ref) Name() string { return tokenName(r.Token) }

// Module guesses the module without the package's schema. Bridged providers write "ec2/subnet" for
// the module "ec2": the last part repeats the name.
func (r *Ref) Module() string {
	parts := strings.Split(r.Token, ":")
	if len(parts) != 3 || parts[0] == "pulumi" {
		return ""
	}
	module := parts[1]
	if i := strings.LastIndex(module, "/"); i >= 0 && strings.EqualFold(module[i+1:], parts[2]) {
		module = module[:i]
	}
	if module == "index" {
		return ""
	}
	return module
}

// Path is where the member's page lies below its package's root, by the same guess as Module.
func (r *Ref) Path() string {
	return sectionOf(r.Kind) + modulePath(r.Module()) + Slug(r.Name()) + "/"
}

// ModulePath is where the page of the member's module lies.
func (r *Ref) ModulePath() string { return sectionOf(KindResource) + modulePath(r.Module()) }

// Named yields the objects, enums, resources and references in the type, left to right.
func (t *Type) Named() iter.Seq[*Type] {
	return func(yield func(*Type) bool) { t.named(yield) }
}

func (t *Type) named(yield func(*Type) bool) bool {
	switch {
	case t.Member != nil || t.Ref != nil:
		return yield(t)
	case t.Kind == Array || t.Kind == Map:
		return t.Elem.named(yield)
	}
	for _, option := range t.Options {
		if !option.named(yield) {
			return false
		}
	}
	return true
}

// Innermost is the type below all the lists and maps of a type.
func (t *Type) Innermost() *Type {
	for t.Kind == Array || t.Kind == Map {
		t = t.Elem
	}
	return t
}

// String spells the type in no language, with tokens for names: "list<map<a:b:C>>".
func (t *Type) String() string {
	switch {
	case t.Member != nil:
		return t.Member.Token
	case t.Ref != nil:
		return t.Ref.Token
	case t.Kind == Array:
		return "list<" + t.Elem.String() + ">"
	case t.Kind == Map:
		return "map<" + t.Elem.String() + ">"
	case t.Kind == Union:
		options := make([]string, len(t.Options))
		for i, option := range t.Options {
			options[i] = option.String()
		}
		return strings.Join(options, " | ")
	}
	return primitiveNames[t.Kind]
}

func tokenName(token string) string {
	if strings.HasPrefix(token, providerPrefix) {
		return "Provider"
	}
	return token[strings.LastIndex(token, ":")+1:]
}
