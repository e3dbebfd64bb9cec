package model

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/render/diag"
)

const providerPrefix = "pulumi:providers:"

// Load reads a schema, which must be well-formed JSON. A version that is not empty overrides the
// schema's own. The list holds every problem found; if one is an error, the package is nil.
//
// Pulumi's binder is not used: it stops at the first reference to a package that it cannot load and
// at some faults, and it binds every object twice.
func Load(file string, data []byte, version string) (*Package, diag.List) {
	return LoadPart(file, data, version, Part{})
}

// LoadPart is like Load, but marks the members outside a part of the package as Omitted.
func LoadPart(file string, data []byte, version string, part Part) (*Package, diag.List) {
	p := &Package{File: file, members: map[Kind]map[string]*Member{}}
	r := newReader(p)
	var spec schema.PartialPackageSpec
	if r.decode("#", data, &spec) && r.describe(spec.PackageInfoSpec, version) {
		r.readMembers(&spec)
	}
	problems := r.problems.Sorted()
	if problems.Err() != nil {
		return nil, problems
	}
	placeMembers(p)
	// These two set different fields, and nothing else can run until both are done.
	var group sync.WaitGroup
	group.Go(func() { placeAnchors(p) })
	recordUses(p)
	group.Wait()
	omitOutside(p, part)
	return p, problems
}

// describe reads what the schema says about the package itself, and reports whether that is enough to go on.
func (r *reader) describe(info schema.PackageInfoSpec, version string) bool {
	p := r.pkg
	p.Name = info.Name
	p.Version = strings.TrimPrefix(cmp.Or(version, info.Version), "v")
	p.Info = publishableInfo(info)
	p.readCompatibility()
	if p.Name == "" {
		r.errorf("#/name", "the package has no name")
		return false
	}
	if _, err := semver.ParseTolerant(p.Version); err != nil && p.Version != "" {
		r.report(diag.Warning, "invalid version", "#/version", "add @VERSION to the source",
			"%q is not a version number, so none is shown", p.Version)
		p.Version = ""
	}
	bare := schema.PartialPackageSpec{PackageInfoSpec: schema.PackageInfoSpec{Name: p.Name}}
	if info.Meta != nil {
		bare.Meta = &schema.MetadataSpec{ModuleFormat: info.Meta.ModuleFormat}
	}
	ref, err := schema.ImportPartialSpec(bare, nil, schema.NewNullLoader())
	if err != nil {
		r.errorf("#/meta/moduleFormat", "%q is not a regular expression", bare.Meta.ModuleFormat)
		return false
	}
	p.moduleOf = ref.TokenToModule
	return true
}

// unread is a member that is declared, so that others can refer to it, but whose JSON is not yet decoded.
type unread struct {
	member *Member
	json   rawJSON
}

func (r *reader) readMembers(spec *schema.PartialPackageSpec) {
	p := r.pkg
	var all []unread
	declare := func(kind Kind, specs map[string]rawJSON) []*Member {
		if p.members[kind] == nil {
			p.members[kind] = make(map[string]*Member, len(specs))
		}
		list := make([]*Member, 0, len(specs))
		for _, token := range slices.Sorted(maps.Keys(specs)) {
			m := &Member{Kind: kind, Package: p, Index: len(all), Token: token, Name: tokenName(token)}
			p.members[kind][token] = m
			list = append(list, m)
			all = append(all, unread{m, specs[token]})
		}
		return list
	}
	p.Resources = declare(KindResource, spec.Resources)
	p.Functions = declare(KindFunction, spec.Functions)
	p.Types = declare(KindType, spec.Types)
	if spec.ExtensionParameterization == nil {
		token := providerPrefix + strings.ReplaceAll(p.Name, ":", "-")
		p.Provider = declare(KindResource, map[string]rawJSON{token: spec.Provider})[0]
		p.Provider.IsProvider = true
		r.config(spec.Config)
	}
	p.memberCount = len(all)
	r.readInParallel(all)
	r.link()
}

// readInParallel gives each processor a reader of its own, and gathers what they found.
func (r *reader) readInParallel(all []unread) {
	helpers := make([]*reader, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for first := range helpers {
		helpers[first] = newReader(r.pkg)
		group.Go(func() {
			for i := first; i < len(all); i += len(helpers) {
				helpers[first].member(all[i].member, all[i].json)
			}
		})
	}
	group.Wait()
	for _, helper := range helpers {
		r.problems = append(r.problems, helper.problems...)
		r.namedTypes = append(r.namedTypes, helper.namedTypes...)
		maps.Copy(r.methods, helper.methods)
	}
}

// link does what has to wait until every member is read.
func (r *reader) link() {
	p := r.pkg
	for _, t := range r.namedTypes {
		if t.Member.IsEnum() {
			t.Kind = Enum
		}
	}
	if p.Provider != nil {
		// SDKs keep only a provider's string outputs, because the engine passes the rest as JSON text.
		p.Provider.Outputs = slices.DeleteFunc(p.Provider.Outputs, func(f *Field) bool { return !holdsString(f.Type) })
	}
	for m := range p.Members() {
		if tokens := r.methods[m]; tokens != nil {
			r.attachMethods(m, tokens)
		}
	}
	p.Functions = slices.DeleteFunc(p.Functions, func(m *Member) bool { return m.Receiver != nil })
}

func holdsString(t *Type) bool {
	switch t.Kind {
	case Enum:
		return t.Member.EnumKind == String
	case External, Dangling:
		return t.Elem != nil && t.Elem.Kind == String
	}
	return t.Kind == String
}

func (r *reader) attachMethods(m *Member, tokens map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(tokens)) {
		method := r.pkg.Member(KindFunction, tokens[name])
		path := m.Place().Path + "/methods/" + name
		switch {
		case method == nil:
			r.report(diag.Warning, "dangling reference", path, "", "the package has no function %q", tokens[name])
		case method.Receiver != nil:
			r.errorf(path, "%q is already a method of %q", method.Token, method.Receiver.Token)
		default:
			method.Receiver, method.Name, method.Module = m, name, m.Module
			method.Inputs = slices.DeleteFunc(method.Inputs, func(f *Field) bool { return f.Name == "__self__" })
			m.Methods = append(m.Methods, method)
		}
	}
}
