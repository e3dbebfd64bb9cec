package lang

import (
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

// catalog is what the languages of one package share. It learns everything on first use.
type catalog struct {
	pkg  *model.Package
	opts Options

	sections  memo.Map[*model.Package, *settings]
	externals memo.Map[*model.Type, *model.Type]
	standIns  memo.Map[standIn, *model.Package]
}

func (c *catalog) settings(p *model.Package) *settings { return c.sections.Get(p, readSettings) }

var anyType = &model.Type{Kind: model.Any}

// resolve does away with the External and Dangling kinds. An external type gets the kind and the
// Member of what it names, and keeps its Ref.
func (c *catalog) resolve(t *model.Type) *model.Type {
	switch {
	case t.Kind == model.External:
		return c.externals.Get(t, c.resolveExternal)
	case t.Kind == model.Dangling && t.Elem != nil:
		return t.Elem
	case t.Kind == model.Dangling:
		return anyType
	}
	return t
}

func (c *catalog) resolveExternal(t *model.Type) *model.Type {
	resolved := &model.Type{Kind: model.Object, Plain: t.Plain, Ref: t.Ref}
	if p := c.otherPackage(t.Ref); p != nil {
		resolved.Member = p.Member(t.Ref.Kind, t.Ref.Token)
	}
	if resolved.Member == nil {
		resolved.Member = c.guessMember(t.Ref)
	}
	if resolved.Member.IsEnum() {
		resolved.Kind = model.Enum
	} else if t.Ref.Kind == model.KindResource {
		resolved.Kind = model.Resource
	}
	return resolved
}

func (c *catalog) otherPackage(ref *model.Ref) *model.Package {
	if c.opts.Referenced != nil {
		return c.opts.Referenced(ref)
	}
	if c.opts.Packages == nil {
		return nil
	}
	return c.opts.Packages(ref.Package)
}

// standIn is all that a reference tells of a package.
type standIn struct {
	name, version string
	bridged       bool
}

// guessMember makes up a member without fields, in a package with Pulumi's usual names.
func (c *catalog) guessMember(ref *model.Ref) *model.Member {
	name := ref.Name()
	p := c.otherPackage(ref)
	if p == nil {
		// Only bridged providers repeat the name in the module, as in "aws:ec2/subnet:Subnet".
		bridged := strings.HasSuffix(strings.ToLower(ref.Token), strings.ToLower("/"+name+":"+name))
		p = c.standIns.Get(standIn{ref.Package, ref.Version, bridged}, guessPackage)
	}
	return &model.Member{
		Kind: ref.Kind, Package: p, Token: ref.Token, Name: name, Module: ref.Module(),
		IsProvider: strings.HasPrefix(ref.Token, "pulumi:providers:"),
	}
}

func guessPackage(s standIn) *model.Package {
	p := &model.Package{Name: s.name, Version: s.version}
	p.Info.Repository = "https://github.com/pulumi/pulumi-" + s.name
	if s.bridged {
		section := schema.RawMessage(`{"compatibility":"` + bridgeMode + `"}`)
		p.Info.Language = map[string]schema.RawMessage{"python": section, "nodejs": section, "csharp": section}
	}
	return p
}

func isGuessed(m *model.Member) bool { return m.Package.Member(m.Kind, m.Token) != m }
