package lang

import (
	"cmp"
	"go/token"
	"path"
	"slices"
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/model"
)

// goLayout is where a package's members lie in its Go SDK.
type goLayout struct {
	base  string
	names map[*model.Member]string
}

func goTitle(name string) string { return identifier(gogen.Title(name)) }

func goWord(name string) string {
	name = identifier(name)
	return pick(token.IsKeyword(name), "_", "") + name
}

func (p *goPrinter) layout(pkg *model.Package) *goLayout {
	return p.layouts.Get(pkg, func(pkg *model.Package) *goLayout {
		return &goLayout{base: p.importBase(pkg), names: p.settleNames(pkg)}
	})
}

func (p *goPrinter) importBase(pkg *model.Package) string {
	if base := p.settings(pkg).golang.ImportBasePath; base != "" {
		return base
	}
	info := schema.PackageInfoSpec{Name: pkg.Name, Namespace: pkg.Info.Namespace, Repository: pkg.Info.Repository}
	if pkg.Info.Meta != nil {
		info.Meta = &schema.MetadataSpec{SupportPack: pkg.Info.Meta.SupportPack}
	}
	for _, info.Version = range []string{pkg.Version, ""} {
		if ref, err := schema.ImportPartialSpec(schema.PartialPackageSpec{PackageInfoSpec: info}, nil, schema.NewNullLoader()); err == nil {
			return gogen.ExtractImportBasePath(ref)
		}
	}
	return pkg.Name
}

func (p *goPrinter) folder(m *model.Member) string {
	return strings.ToLower(mapped(p.settings(m.Package).golang.ModuleToPackage, m.Module))
}

func (p *goPrinter) locate(m *model.Member) place {
	layout := p.layout(m.Package)
	return place{path.Join(layout.base, p.folder(m)), cmp.Or(layout.names[m], goTitle(m.Name))}
}

// packageName is what code calls the Go package of a member.
func (p *goPrinter) packageName(m *model.Member) string {
	return p.packageNames.Get(p.place(m).module, func(importPath string) string {
		info, root := &p.settings(m.Package).golang, ""
		if importPath == p.layout(m.Package).base {
			root = info.RootPackageName
		}
		name := cmp.Or(p.settings(p.pkg).golang.PackageImportAliases[importPath], info.PackageImportAliases[importPath],
			root, path.Base(importPath))
		return goWord(strings.ReplaceAll(name, "-", ""))
	})
}

// settleNames shares out the names of each Go package as the generator does: resources choose first,
// then types, then functions.
func (p *goPrinter) settleNames(pkg *model.Package) map[*model.Member]string {
	names := make(map[*model.Member]string, len(pkg.Resources)+len(pkg.Types)+len(pkg.Functions))
	taken := make(map[place]bool, 7*len(pkg.Resources)+3*len(pkg.Types))
	anyTaken := func(folder string, names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return taken[place{folder, name}] })
	}
	take := func(folder string, names ...string) {
		for _, name := range names {
			taken[place{folder, name}] = true
		}
	}
	settle := func(m *model.Member, family func(string) []string, base string, suffixes ...string) {
		folder, name := p.folder(m), base
		wanted := family(name)
		for _, suffix := range suffixes {
			if anyTaken(folder, wanted) {
				name = base + suffix
				wanted = family(name)
			}
		}
		names[m] = name
		take(folder, wanted...)
	}

	containers := p.settings(pkg).golang.GenerateResourceContainerTypes
	resourceTokens := map[string]bool{}
	for m := range pkg.Members() {
		if m.Kind != model.KindResource {
			break
		}
		resourceTokens[strings.ToLower(m.Token)] = true
		settle(m, func(name string) []string { return goResourceFamily(m, name, containers) }, goTitle(m.Name), "Resource", "Res")
		for _, method := range m.Methods {
			class := goTitle(m.Name) + goTitle(method.Name)
			take(p.folder(m), class+"Args", pick(method.HasOutputs, class+"Result", ""))
		}
	}
	for _, m := range pkg.Types {
		switch name := goTitle(m.Name); {
		case m.IsEnum():
			settle(m, goTypeFamily, name, "Enum")
		case resourceTokens[strings.ToLower(m.Token)]:
			settle(m, goTypeFamily, name+"Type", "Type", "Typ")
		default:
			settle(m, goTypeFamily, name, "Type", "Typ")
		}
	}
	for _, m := range pkg.Functions {
		folder, name := p.folder(m), goTitle(m.Name)
		if anyTaken(folder, []string{name, name + "Args", name + "Result"}) {
			if rest, ok := strings.CutPrefix(name, "Get"); ok {
				name = "Lookup" + rest
			} else if rest, ok := strings.CutPrefix(name, "New"); ok {
				name = "Create" + rest
			}
		}
		names[m] = name
		_, isObject := resultFields(m)
		take(folder, name, pick(m.HasInputs && !m.Positional, name+"Args", ""), pick(isObject, name+"Result", ""))
	}
	return names
}

func goTypeFamily(name string) []string { return []string{name, name + "Input", name + "Output"} }

func goResourceFamily(m *model.Member, name string, containers bool) []string {
	family := append(goTypeFamily(name), name+"Args", "New"+name)
	if m.IsCustom() {
		family = append(family, name+"State", "Get"+name)
	}
	if containers && !m.IsProvider {
		family = append(family, name+"Array", name+"Map")
	}
	return family
}

func (p *goPrinter) qualifiedName(m *model.Member) string {
	name := p.packageName(m) + "." + p.Name(m)
	return name + pick(m.Kind == model.KindType && !m.IsEnum() && usedAs(m, inResourceInput|inOutputFormInput), "Args", "")
}

func (p *goPrinter) names(m *model.Member) []string {
	switch name := p.Name(m); {
	case m.Kind == model.KindResource:
		return []string{"New" + name, name + "Args"}
	case m.Kind == model.KindFunction && p.usualCall(m) == viaOutput:
		return []string{name + "Output"}
	case usedAs(m, inResourceInput|inOutputFormInput):
		return []string{name + "Args", name + "Input"}
	}
	return nil
}

func (p *goPrinter) fieldName(f *model.Field) string {
	if f == f.Owner.ID {
		return "ID()"
	}
	name := goTitle(f.Name)
	switch name {
	case "ID", "URN", "GetProvider", "ElementType":
		return name + "_"
	}
	if f.Owner.Kind == model.KindResource && strings.HasPrefix(name, "To") &&
		strings.TrimSuffix(name, "WithContext") == "To"+p.Name(f.Owner)+"Output" {
		return name + "_"
	}
	return name
}

func (p *goPrinter) enumName(m *model.Member, v *model.EnumValue) string {
	name := enumNamer(gogen.DocLanguageHelper{}.GetEnumName).name(m, v, p.Name(m))
	return pick(name == p.Name(m), "", name)
}
