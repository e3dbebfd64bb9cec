// Package history says what changed between versions of a package. What it returns is plain data that
// holds on to no package, so a site can have the history of many more versions than fit in memory.
package history

import (
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// Kind is what happened. Its values appear in the JSON format.
type Kind string

// The kinds of change.
const (
	Added        Kind = "added"
	Removed      Kind = "removed"
	Renamed      Kind = "renamed"
	Deprecated   Kind = "deprecated"
	Undeprecated Kind = "undeprecated"
	Retyped      Kind = "retyped"
	Required     Kind = "required"
	Optional     Kind = "optional"
	Default      Kind = "default"
	Secret       Kind = "secret"        // New is "true" or "false"
	Replaces     Kind = "replaces"      // New is "true" or "false"
	Signature    Kind = "signature"     // how a function is called, or what it returns
	PythonDicts  Kind = "python-dicts"  // New is "true" or "false"
	SDKName      Kind = "sdk-name"      // a name in one language; New is empty if the language lost the member
	SDKSetting   Kind = "sdk-setting"   // a key of one language's section, which NameOf names
	Dependency   Kind = "dependency"    // the major version of the package that NameOf names
	AliasDropped Kind = "alias-dropped" // Old is the alias
	Reworded     Kind = "reworded"
)

// Change is one difference between two versions. It names things as the newer version does, unless
// they were removed.
type Change struct {
	Kind     Kind
	Breaking bool

	// Module is the module's name as pages show it, or "" for the root.
	Module string
	// Member is nil for a change to the package or to a module.
	Member *Member
	// Field or Value narrows the change to a part of Member, whose id on the page is Anchor.
	Field  string
	Value  any
	Anchor string
	// Sides lists the lists in which a field of that name changed alike.
	Sides []model.Side

	// Old and New are the two types, defaults, names or texts. For Deprecated, New is the reason. For
	// Removed, Old is the reason for which the thing was deprecated, if it was.
	Old, New string
	// Language and NameOf say which name an SDKName is about, such as "Python" and "module".
	Language, NameOf string
	// Former is what a renamed resource was.
	Former *Member
	// Successor suggests what replaces a removed member or field. It may be nil.
	Successor *Successor
	// Path is the JSON path in the newer schema of what changed, or of what held it.
	Path string

	// merged means that a renamed resource went into one that existed already, which keeps its own history.
	merged bool
	// alsoType means that this stands for two changes: one to a resource, and one to the type of the same token.
	alsoType bool
	// defaults are those of the two versions of a field, which Old and New may state.
	defaults [2]any
}

// Key identifies a member across the versions of a package.
type Key struct {
	Kind  model.Kind
	Token string
	// Method is the name of a method of the resource that Kind and Token give.
	Method string
}

// KeyOf returns a member's key.
func KeyOf(m *model.Member) Key {
	if m.Receiver != nil {
		return Key{Kind: model.KindResource, Token: m.Receiver.Token, Method: m.Name}
	}
	return Key{Kind: m.Kind, Token: m.Token}
}

// In returns the member that has the key in a package, or nil.
func (k Key) In(p *model.Package) *model.Member {
	m := p.Member(k.Kind, k.Token)
	switch {
	case m == nil || m.Receiver != nil:
		return nil
	case k.Method != "":
		return method(m, k.Method)
	}
	return m
}

// Member is what a change keeps of a model.Member.
type Member struct {
	Key   Key
	Token string
	// Noun is "resource", "provider", "function", "method", "type" or "enum".
	Noun    string
	Package string
	Module  string
	// Name is the member's name, after its resource's if it is a method.
	Name string
	// Path and Anchor are as in the model.
	Path, Anchor string
}

func describe(m *model.Member) *Member {
	d := &Member{
		Key: KeyOf(m), Token: m.Token, Noun: string(m.Kind), Package: m.Package.Name,
		Module: m.Parent.Name, Name: m.Name, Path: m.Path, Anchor: m.Anchor,
	}
	switch {
	case m.IsProvider:
		d.Noun = "provider"
	case m.Receiver != nil:
		d.Noun, d.Name = "method", m.Receiver.Name+"."+m.Name
	case m.IsEnum():
		d.Noun = "enum"
	}
	return d
}

// FullName is the member's name after its module's, such as "helm/v4 Chart".
func (m *Member) FullName() string { return strings.TrimPrefix(m.Module+" "+m.Name, " ") }

// Successor is a guess, on strong evidence, at what replaces something that was removed.
type Successor struct {
	Member *Member
	// Field and Anchor are set if a field was removed.
	Field, Anchor string
	// isNamesake means that only its token tells the member from the removed one.
	isNamesake bool
}

// Name is the successor's name in a sentence.
func (s *Successor) Name() string {
	switch {
	case s.Field != "":
		return s.Field
	case s.isNamesake:
		return s.Member.Token
	}
	return s.Member.FullName()
}

// isPart reports whether the change is to a field or an enum value, and not to a whole member.
func (c Change) isPart() bool { return len(c.Sides) > 0 || c.Value != nil }

// Count is the number of changes that c stands for. It is 2 for some changes of Step.Groups, and otherwise 1.
func (c Change) Count() int {
	if c.alsoType {
		return 2
	}
	return 1
}
