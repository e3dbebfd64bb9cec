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

	// Modules has the modules that have a page. It is sorted by path, so the root comes first.
	Modules []*Module

	members     map[Kind]map[string]*Member // by token
	moduleNames []string                    // of every module, omitted or not, as URLs spell them
	memberCount int
	moduleOf    func(token string) string
	// moduleRenames gives a module's name in URLs, where it is not the name in its tokens.
	moduleRenames map[string]string
}

// Title is the name to show to readers.
func (p *Package) Title() string {
	if p.Info.DisplayName != "" {
		return p.Info.DisplayName
	}
	return p.Name
}

// Member finds a resource, the provider, a function, a method or a type. It returns nil if there is none.
func (p *Package) Member(kind Kind, token string) *Member { return p.members[kind][token] }

// MemberCount is the number of members, with the provider and the methods.
func (p *Package) MemberCount() int { return p.memberCount }

// Members yields the provider, the resources, the functions and the types, omitted ones included.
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

// Shown yields the members that have a page, in the order of Members.
func (p *Package) Shown() iter.Seq[*Member] {
	return func(yield func(*Member) bool) {
		for m := range p.Members() {
			if !m.Omitted && !yield(m) {
				return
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

	// These have pages, and are sorted by name. The root's resources include the provider.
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
	Index   int // from 0 to below Package.MemberCount, for tables of members
	Token   string
	Name    string  // the last part of the token; a method's own name; "Provider" for the provider
	Module  string  // as TokenToModule gives it, such as "helm.sh/v4"; "" for the root
	Parent  *Module // the module whose page lists it
	Path    string  // of its page, from the package's root, such as "api-docs/helm/v4/chart/"
	Anchor  string  // a method's id on that page

	// Omitted means that the member has no page, so nothing may link to Path. The SDKs still have it.
	Omitted bool

	// Fields are sorted by name, except positional inputs. A method's inputs lack __self__.
	Inputs, Outputs []*Field
	State           []*Field // the state inputs of a resource's static get
	Fields          []*Field // of an object type
	ListInputs      []*Field // what narrows a listing of existing resources; no SDK has them

	// ID is the output that the engine gives a custom resource. It is nil if the schema declares its own.
	ID *Field

	IsProvider, IsComponent bool
	HasState                bool // the schema gives stateInputs, even if empty
	Listable                bool // the schema gives listInputs, even if empty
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
	// FieldObjects lists the object types that Fields name. A walk through them need not visit every field.
	FieldObjects []*Type
}

// HasResult reports whether a function returns anything.
func (m *Member) HasResult() bool { return m.HasOutputs || m.Returns != nil }

// IsEnum reports whether the member is an enum type.
func (m *Member) IsEnum() bool { return len(m.Values) > 0 }

// IsCustom reports whether the member is a resource with an id and a static get.
func (m *Member) IsCustom() bool { return m.Kind == KindResource && !m.IsComponent && !m.IsProvider }

// AllFields yields the member's own inputs, outputs, state inputs and object fields.
// It leaves out ListInputs, which are no part of an SDK.
func (m *Member) AllFields() iter.Seq[*Field] {
	return eachField(m.Inputs, m.Outputs, m.State, m.Fields)
}

// pageFields yields every field that the member's page shows, apart from those of its methods.
func (m *Member) pageFields() iter.Seq[*Field] {
	return eachField(m.Inputs, m.Outputs, m.State, m.Fields, m.ListInputs, m.FieldsOn(SideConfig))
}

func eachField(lists ...[]*Field) iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for _, list := range lists {
			for _, f := range list {
				if !yield(f) {
					return
				}
			}
		}
	}
}

// FieldsOn returns one of the member's lists of fields. The provider has the configuration keys.
func (m *Member) FieldsOn(side Side) []*Field {
	switch side {
	case SideInput:
		return m.Inputs
	case SideOutput:
		return m.Outputs
	case SideState:
		return m.State
	case SideField:
		return m.Fields
	case SideList:
		return m.ListInputs
	}
	if m.IsProvider {
		return m.Package.Config
	}
	return nil
}

// Place is the member's place in its schema.
func (m *Member) Place() diag.Place {
	if m.IsProvider {
		return diag.Place{File: m.Package.File, Path: "#/provider"}
	}
	return diag.Place{File: m.Package.File, Path: "#/" + string(m.Kind) + "s/" + m.Token}
}
