// Package model turns a schema into an immutable package: members, fields, URLs, anchors and uses.
package model

import (
	"iter"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/render/diag"
)

// Package is one version of one Pulumi package. Nothing in it changes after Load.
type Package struct {
	Name    string
	Version string // without a leading v; "" if neither the schema nor its source has one
	File    string // the source, as diagnostics name it
	Info    schema.PackageInfoSpec

	// Compatibility is the mode that each language section declares, by the section's key, such as "nodejs".
	Compatibility map[string]Compatibility

	Provider *Member // nil only for an extension, which uses its base package's provider
	Config   []*Field

	// These are sorted by token. Resources lacks the provider, and Functions lacks methods.
	Resources, Functions, Types []*Member

	// Modules is sorted by path, so the root comes first.
	Modules []*Module

	members  map[memberKey]*Member
	moduleOf func(token string) string
	// moduleRenames gives a module's name in URLs, where it is not the name in its tokens.
	moduleRenames map[string]string
}

type memberKey struct {
	kind  Kind
	token string
}

// Title is the name to show to readers.
func (p *Package) Title() string {
	if p.Info.DisplayName != "" {
		return p.Info.DisplayName
	}
	return p.Name
}

// Member finds a resource, the provider, a function, a method or a type. It returns nil if there is none.
func (p *Package) Member(kind Kind, token string) *Member { return p.members[memberKey{kind, token}] }

// Members yields everything that has a page: the provider, resources, functions and types.
func (p *Package) Members() iter.Seq[*Member] {
	return func(yield func(*Member) bool) {
		if p.Provider != nil && !yield(p.Provider) {
			return
		}
		for _, list := range [][]*Member{p.Resources, p.Functions, p.Types} {
			for _, m := range list {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// Module is a folder of the reference.
type Module struct {
	Name     string // such as "helm/v4"; "" for the root
	Path     string // from the package's root, such as "api-docs/helm/v4/"
	Parent   *Module
	Children []*Module

	// These are sorted by name. The root's resources include the provider.
	Resources, Functions, Types []*Member
}

// Kind is the section of the schema that a member comes from.
type Kind string

// The kinds of member. Their values are the data-kind page hook.
const (
	KindResource Kind = "resource"
	KindFunction Kind = "function"
	KindType     Kind = "type"
)

// Doc is the Markdown that describes something.
type Doc struct {
	Description string
	// Deprecated is set by a deprecationMessage, or by a description that says so.
	Deprecated bool
	// Deprecation is the reason, which Description does not repeat. It may be empty.
	Deprecation string
}

// Member is a resource, a function, a method, an object type or an enum.
type Member struct {
	Doc
	Kind    Kind
	Package *Package
	Token   string
	Name    string  // the last part of the token; a method's own name; "Provider" for the provider
	Module  string  // as TokenToModule gives it, such as "helm.sh/v4"; "" for the root
	Parent  *Module // the module whose page lists it
	Path    string  // of its page, from the package's root, such as "api-docs/helm/v4/chart/"
	Anchor  string  // a method's id on that page

	// Fields are sorted by name, except positional inputs. A method's inputs lack __self__.
	Inputs, Outputs []*Field
	State           []*Field // the state inputs of a resource's static get
	Fields          []*Field // of an object type

	// ID is the output that the engine gives a custom resource. It is nil if the schema declares its own.
	ID *Field

	IsProvider, IsComponent bool
	HasState                bool // the schema gives stateInputs, even if empty
	Methods                 []*Member
	Aliases                 []string // tokens

	Receiver     *Member // the resource, if this is a method
	HasInputs    bool    // the schema gives the function inputs, even if empty
	HasOutputs   bool    // the function returns an inline object, whose fields are Outputs
	Returns      *Type   // the function's result, if it is not an inline object
	ReturnsPlain bool    // a method's result is not wrapped in an Output
	Positional   bool    // multiArgumentInputs
	OutputOnly   bool    // "plain": false, so the function has no direct form

	Values   []*EnumValue // non-empty for an enum
	EnumKind TypeKind     // the primitive that an enum's values have

	IsOverlay        bool
	OverlayLanguages []string // as the schema spells them ("nodejs"); empty means all
	Language         map[string]schema.RawMessage

	// UsedBy lists the fields, and the function results, whose type names this member.
	UsedBy []Use
	usage  Usage
}

// HasResult reports whether a function returns anything.
func (m *Member) HasResult() bool { return m.HasOutputs || m.Returns != nil }

// IsEnum reports whether the member is an enum type.
func (m *Member) IsEnum() bool { return len(m.Values) > 0 }

// IsCustom reports whether the member is a resource with an id and a static get.
func (m *Member) IsCustom() bool { return m.Kind == KindResource && !m.IsComponent && !m.IsProvider }

// AllFields yields the member's own inputs, outputs, state inputs and object fields.
func (m *Member) AllFields() iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for _, list := range [][]*Field{m.Inputs, m.Outputs, m.State, m.Fields} {
			for _, f := range list {
				if !yield(f) {
					return
				}
			}
		}
	}
}

// Place is the member's place in its schema.
func (m *Member) Place() diag.Place {
	if m.IsProvider {
		return diag.Place{File: m.Package.File, Path: "#/provider"}
	}
	return diag.Place{File: m.Package.File, Path: "#/" + string(m.Kind) + "s/" + m.Token}
}

// Side is the list that a field belongs to.
type Side uint8

// The sides.
const (
	SideInput Side = iota
	SideOutput
	SideState
	SideField // of an object type, which may serve as input, output or both
	SideConfig
)

// Field is a property of a member, or a configuration key.
type Field struct {
	Doc
	Name   string
	Anchor string  // its id on its owner's page
	Owner  *Member // the provider, for a configuration key
	Type   *Type

	Default, Const any // nil, or a bool, float64 or string
	Env            []string
	Language       map[string]schema.RawMessage

	Side     Side
	Required bool
	Secret   bool
	Replaces bool // replaceOnChanges or willReplaceOnChanges
}

// Place is the field's place in its schema.
func (f *Field) Place() diag.Place {
	place, list := f.Owner.Place(), "properties"
	switch {
	case f.Side == SideConfig:
		place.Path, list = "#/config", "variables"
	case f.Side == SideState:
		list = "stateInputs/properties"
	case f.Owner.Kind == KindFunction && f.Side == SideInput:
		list = "inputs/properties"
	case f.Owner.Kind == KindFunction:
		list = "outputs/properties"
	case f.Side == SideInput:
		list = "inputProperties"
	}
	place.Path += "/" + list + "/" + f.Name
	return place
}

// EnumValue is one value of an enum.
type EnumValue struct {
	Doc
	Name   string // often empty; SDKs then derive a name from Value
	Value  any    // a bool, float64 or string
	Anchor string
}
