package golang

import (
	"path"
	"slices"
	"strings"
	"sync"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// layout is where a package's members lie in its Go SDK.
type layout struct {
	importBase string
	// names gives the names of the members of each folder, which are settled when one is first asked for.
	names map[string]func() map[*model.Member]string
}

func (p *printer) layout(pkg *model.Package) *layout {
	return p.layouts.Get(pkg, func(pkg *model.Package) *layout {
		return &layout{importBase: p.importBase(pkg), names: p.namesByFolder(pkg)}
	})
}

func (p *printer) importBase(pkg *model.Package) string {
	if base := p.settings.Of(pkg).ImportBasePath; base != "" {
		return base
	}
	info := schema.PackageInfoSpec{Name: pkg.Name, Namespace: pkg.Info.Namespace, Repository: pkg.Info.Repository}
	if pkg.Info.Meta != nil {
		info.Meta = &schema.MetadataSpec{SupportPack: pkg.Info.Meta.SupportPack}
	}
	// The generator refuses a version that is not semantic, so the second try has none.
	for _, version := range []string{pkg.Version, ""} {
		info.Version = version
		ref, err := schema.ImportPartialSpec(schema.PartialPackageSpec{PackageInfoSpec: info}, nil, schema.NewNullLoader())
		if err == nil {
			return gogen.ExtractImportBasePath(ref)
		}
	}
	return pkg.Name
}

func (p *printer) folder(m *model.Member) string {
	return strings.ToLower(lang.Mapped(p.settings.Of(m.Package).ModuleToPackage, m.Module))
}

// importPath follows the package's importPathPattern, with which each module can be a Go module of its own.
func (p *printer) importPath(m *model.Member) string {
	base, folder := p.layout(m.Package).importBase, p.folder(m)
	pattern := p.settings.Of(m.Package).ImportPathPattern
	if pattern == "" || folder == "" {
		return path.Join(base, folder)
	}
	return strings.ReplaceAll(strings.ReplaceAll(pattern, "{module}", folder), "{baseImportPath}", base)
}

// takenNames holds the names that are in use in one folder.
type takenNames map[string]bool

func (taken takenNames) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return taken[name] })
}

func (taken takenNames) add(names ...string) {
	for _, name := range names {
		taken[name] = true
	}
}

// settle takes a name and the family of names that come with it. It tries the suffixes until they are all free.
func (taken takenNames) settle(family func(string) []string, base string, suffixes ...string) string {
	name, wanted := base, family(base)
	for _, suffix := range suffixes {
		if !taken.hasAny(wanted...) {
			break
		}
		name = base + suffix
		wanted = family(name)
	}
	taken.add(wanted...)
	return name
}

// settledName is the name that a member gets among the others of its folder, or "" if it has no part in that.
func (p *printer) settledName(m *model.Member) string {
	if names := p.layout(m.Package).names[p.folder(m)]; names != nil {
		return names()[m]
	}
	return ""
}

func (p *printer) namesByFolder(pkg *model.Package) map[string]func() map[*model.Member]string {
	members, resourceTokens := map[string][]*model.Member{}, map[string]bool{}
	for m := range pkg.Members() {
		folder := p.folder(m)
		members[folder] = append(members[folder], m)
		if m.Kind == model.KindResource {
			resourceTokens[strings.ToLower(m.Token)] = true
		}
	}
	names := make(map[string]func() map[*model.Member]string, len(members))
	for folder, inFolder := range members {
		names[folder] = sync.OnceValue(func() map[*model.Member]string { return p.settleNames(inFolder, resourceTokens) })
	}
	return names
}

// settleNames shares out the names of one Go package as the generator does: resources choose first,
// then types, then functions.
func (p *printer) settleNames(members []*model.Member, resourceTokens map[string]bool) map[*model.Member]string {
	names, taken := make(map[*model.Member]string, len(members)), make(takenNames, 4*len(members))
	for _, m := range members {
		switch m.Kind {
		case model.KindResource:
			names[m] = p.settleResource(taken, m)
		case model.KindType:
			names[m] = p.settleType(taken, m, resourceTokens)
		}
	}
	for _, m := range members {
		if m.Kind == model.KindFunction {
			names[m] = p.settleFunction(taken, m)
		}
	}
	return names
}

func (p *printer) settleResource(taken takenNames, m *model.Member) string {
	name := taken.settle(func(name string) []string { return p.resourceFamily(m, name) }, title(m.Name), "Resource", "Res")
	for _, method := range m.Methods {
		class := title(m.Name) + title(method.Name)
		taken.add(class + "Args")
		if method.HasOutputs {
			taken.add(class + "Result")
		}
	}
	return name
}

func (p *printer) settleType(taken takenNames, m *model.Member, resourceTokens map[string]bool) string {
	name := title(m.Name)
	if m.IsEnum() {
		return taken.settle(typeFamily, name, "Enum")
	}
	if resourceTokens[strings.ToLower(m.Token)] {
		name += "Type"
	}
	return taken.settle(typeFamily, name, "Type", "Typ")
}

func (p *printer) settleFunction(taken takenNames, m *model.Member) string {
	name := title(m.Name)
	if taken.hasAny(name, name+"Args", name+"Result") {
		if rest, ok := strings.CutPrefix(name, "Get"); ok {
			name = "Lookup" + rest
		} else if rest, ok := strings.CutPrefix(name, "New"); ok {
			name = "Create" + rest
		}
	}
	taken.add(name)
	if m.HasInputs && !m.Positional {
		taken.add(name + "Args")
	}
	if lang.ReturnsObject(m) {
		taken.add(name + "Result")
	}
	return name
}

func typeFamily(name string) []string { return []string{name, name + "Input", name + "Output"} }

func (p *printer) resourceFamily(m *model.Member, name string) []string {
	family := append(typeFamily(name), name+"Args", "New"+name)
	if m.IsCustom() {
		family = append(family, name+"State", "Get"+name)
	}
	if p.settings.Of(m.Package).GenerateResourceContainerTypes && !m.IsProvider {
		family = append(family, name+"Array", name+"Map")
	}
	return family
}
