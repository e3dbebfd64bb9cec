package model

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/render/diag"
)

const providerPrefix = "pulumi:providers:"

// loader links one schema. Pulumi's binder is not used: it stops at the first reference to a package
// that it cannot load and at some faults, and it binds every object twice.
type loader struct {
	pkg *Package

	mu       sync.Mutex
	problems diag.List
	// links wait until every member is decoded, because only then is a type known to be an enum.
	links   []*Type
	methods map[*Member]map[string]string

	docs      memo.Map[[2]string, Doc]
	languages memo.Map[string, map[string]schema.RawMessage]
}

// Load reads a schema, which must be well-formed JSON. A version that is not empty overrides the
// schema's own. The list holds every fault found; if one is an error, the package is nil.
func Load(file string, data []byte, version string) (*Package, diag.List) {
	l := &loader{
		pkg:     &Package{File: file, members: map[memberKey]*Member{}},
		methods: map[*Member]map[string]string{},
	}
	var spec schema.PartialPackageSpec
	if l.decode("#", data, &spec) && l.describe(spec.PackageInfoSpec, version) {
		l.loadMembers(&spec)
	}
	problems := l.problems.Sorted()
	if problems.Err() != nil {
		return nil, problems
	}
	placeMembers(l.pkg)
	for m := range l.pkg.Members() {
		placeAnchors(m)
	}
	recordUses(l.pkg)
	return l.pkg, problems
}

func (l *loader) report(severity diag.Severity, kind, path, hint, format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.problems = append(l.problems, diag.Diagnostic{
		Severity: severity, Kind: kind, Place: diag.Place{File: l.pkg.File, Path: path},
		Message: fmt.Sprintf(format, args...), Hint: hint,
	})
}

func (l *loader) errorf(path, format string, args ...any) {
	l.report(diag.Error, "invalid schema", path, "", format, args...)
}

// describe reads what the schema says about the package itself.
func (l *loader) describe(info schema.PackageInfoSpec, version string) bool {
	p := l.pkg
	p.Name, p.Version, p.Info = info.Name, strings.TrimPrefix(cmp.Or(version, info.Version), "v"), info
	p.Info.Language = cloneRaw(info.Language)
	p.readCompatibility()
	if p.Name == "" {
		l.errorf("#/name", "the package has no name")
		return false
	}
	if _, err := semver.ParseTolerant(p.Version); err != nil && p.Version != "" {
		l.report(diag.Warning, "invalid version", "#/version", "add @VERSION to the source",
			"%q is not a version number, so none is shown", p.Version)
		p.Version = ""
	}
	bare := schema.PartialPackageSpec{PackageInfoSpec: schema.PackageInfoSpec{Name: p.Name}}
	if info.Meta != nil {
		bare.Meta = &schema.MetadataSpec{ModuleFormat: info.Meta.ModuleFormat}
	}
	ref, err := schema.ImportPartialSpec(bare, nil, schema.NewNullLoader())
	if err != nil {
		l.errorf("#/meta/moduleFormat", "%q is not a regular expression", bare.Meta.ModuleFormat)
		return false
	}
	p.moduleOf = ref.TokenToModule
	return true
}

func (l *loader) loadMembers(spec *schema.PartialPackageSpec) {
	p := l.pkg
	var jobs []func()
	declare := func(kind Kind, raw map[string]rawJSON, load func(*Member, rawJSON)) []*Member {
		list := make([]*Member, 0, len(raw))
		for _, token := range slices.Sorted(maps.Keys(raw)) {
			m := &Member{Kind: kind, Package: p, Token: token, Name: tokenName(token)}
			p.members[memberKey{kind, token}] = m
			list = append(list, m)
			jobs = append(jobs, func() {
				if strings.Count(token, ":") != 2 || m.Name == "" {
					l.errorf(m.Place().Path, "a token has the form package:module:Name")
				}
				m.Module = p.moduleOf(token)
				load(m, raw[token])
			})
		}
		return list
	}
	p.Resources = declare(KindResource, spec.Resources, l.resource)
	p.Functions = declare(KindFunction, spec.Functions, l.function)
	p.Types = declare(KindType, spec.Types, l.namedType)
	if spec.ExtensionParameterization == nil {
		token := providerPrefix + strings.ReplaceAll(p.Name, ":", "-")
		p.Provider = declare(KindResource, map[string]rawJSON{token: spec.Provider}, l.resource)[0]
		p.Provider.IsProvider = true
		jobs = append(jobs, func() { l.config(spec.Config) })
	}

	var wg sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		wg.Go(func() {
			for i := first; i < len(jobs); i += workers {
				jobs[i]()
			}
		})
	}
	wg.Wait()

	for _, t := range l.links {
		if t.Member.IsEnum() {
			t.Kind = Enum
		}
	}
	for m := range p.Members() {
		l.attachMethods(m)
	}
	p.Functions = slices.DeleteFunc(p.Functions, func(m *Member) bool { return m.Receiver != nil })
}

func (l *loader) attachMethods(m *Member) {
	tokens := l.methods[m]
	for _, name := range slices.Sorted(maps.Keys(tokens)) {
		method := l.pkg.Member(KindFunction, tokens[name])
		switch path := m.Place().Path + "/methods/" + name; {
		case method == nil:
			l.report(diag.Warning, "dangling reference", path, "", "the package has no function %q", tokens[name])
		case method.Receiver != nil:
			l.errorf(path, "%q is already a method of %q", method.Token, method.Receiver.Token)
		default:
			method.Receiver, method.Name, method.Module = m, name, m.Module
			method.Inputs = slices.DeleteFunc(method.Inputs, func(f *Field) bool { return f.Name == "__self__" })
			m.Methods = append(m.Methods, method)
		}
	}
}
