package python

import (
	"cmp"
	"strings"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// dictSuffix turns the name of an input class into that of its TypedDict.
const dictSuffix = "Dict"

func safeName(name string) string { return pygen.EnsureKeywordSafe(lang.Identifier(name)) }

func (p *printer) snake(name string) string {
	return p.snakeNames.Get(name, func(name string) string { return lang.Identifier(pygen.PyName(name)) })
}

func (p *printer) Locate(m *model.Member) lang.Location {
	module, ok := p.settings.Of(m.Package).ModuleNameOverrides[m.Module]
	if !ok {
		module = strings.ReplaceAll(strings.ToLower(m.Module), ".", "_")
	}
	at := lang.Location{Module: lang.Dotted(module, safeName)}
	switch {
	case m.Receiver != nil:
		at.Name = p.snake(m.Name)
	case m.Kind == model.KindFunction:
		at.Name = p.snake(lang.Title(m.Name))
	default:
		at.Name = safeName(lang.Title(m.Name))
	}
	return at
}

// callName is the name of one form of a function.
func (p *printer) callName(m *model.Member, c lang.Call) string {
	if c == lang.ViaOutput {
		return p.Name(m) + "_output"
	}
	return p.Name(m)
}

// distribution is the name that pip installs.
func (p *printer) distribution(pkg *model.Package) string {
	return cmp.Or(p.settings.Of(pkg).PackageName, pygen.PyPack(pkg.Info.Namespace, pkg.Name))
}

// topModule is the name that a program imports.
func (p *printer) topModule(pkg *model.Package) string { return safeName(p.distribution(pkg)) }

// alias is what a program calls the top module.
func alias(pkg *model.Package) string { return safeName(pkg.Name) }

// class names the class that a named type has at a position.
func (p *printer) class(m *model.Member, u lang.Use) string {
	name := p.Name(m)
	if !lang.IsObject(m) {
		return name
	}
	legacy := p.IsLegacy(m.Package)
	// A type that only methods take has no Args class, whatever their annotations say.
	hasArgsClass := p.UsedAs(m, lang.InResourceInput) || !p.UsedAs(m, lang.InFunctionInput)
	switch {
	case !u.Input && legacy && p.UsedAs(m, lang.InFunction):
		return name + "Result"
	case u.Input && (legacy || u.Args && hasArgsClass):
		return name + "Args"
	}
	return name
}

// inputUses lists the positions for which the SDK has an input class of an object.
func (p *printer) inputUses(m *model.Member) []lang.Use {
	var uses []lang.Use
	if p.UsedAs(m, lang.InResourceInput) {
		uses = append(uses, lang.Use{Home: m, Input: true, Args: true, AcceptsOutputs: true})
	}
	plain := lang.Use{Home: m, Input: true}
	if p.UsedAs(m, lang.InFunctionInput) && (len(uses) == 0 || p.class(m, plain) != p.class(m, uses[0])) {
		uses = append(uses, plain)
	}
	return uses
}

func (p *printer) inputNames(m *model.Member) []lang.Name {
	var names []lang.Name
	for _, u := range p.inputUses(m) {
		what := "input"
		if !u.Args {
			what = "function input"
		}
		names = append(names, lang.Name{What: what + " class", Text: p.class(m, u)})
		if p.hasDicts(m) {
			names = append(names, lang.Name{What: what + " dict", Text: p.class(m, u) + dictSuffix})
		}
	}
	return names
}

// argsClass names the class of a resource's arguments, which gives way to an object type's.
func (p *printer) argsClass(m *model.Member) string {
	at := p.Location(m)
	taken := p.inputClasses.Get(m.Package, p.findInputClasses)
	if taken[lang.Location{Module: at.Module, Name: at.Name + "Args"}] {
		return at.Name + "InitArgs"
	}
	return at.Name + "Args"
}

func (p *printer) findInputClasses(pkg *model.Package) map[lang.Location]bool {
	classes := map[lang.Location]bool{}
	for _, t := range pkg.Types {
		for _, u := range p.inputUses(t) {
			classes[lang.Location{Module: p.Location(t).Module, Name: p.class(t, u)}] = true
		}
	}
	return classes
}

func (p *printer) QualifiedName(m *model.Member, form lang.Form) string {
	qualifier := func(m *model.Member) string { return alias(m.Package) + "." + lang.WithDot(p.Location(m).Module) }
	switch u := p.ObjectUse(m); {
	case !lang.IsObject(m):
		return qualifier(m) + p.MainName(m)
	case u.Input && form == lang.DictForm && p.hasDicts(m):
		return qualifier(m) + p.class(m, u) + dictSuffix
	case u.Input:
		return qualifier(m) + p.class(m, u)
	case p.UsedAs(m, lang.InOutput):
		return qualifier(m) + "outputs." + p.class(m, u)
	}
	return qualifier(returnedBy(m)) + p.Name(m)
}

func (p *printer) PackageNames() []lang.Name {
	return []lang.Name{{What: "PyPI package", Text: p.distribution(p.Package)}, {What: "import", Text: p.topModule(p.Package)}}
}

func (p *printer) OtherNames(m *model.Member) []lang.Name {
	switch {
	case m.Kind == model.KindResource:
		return []lang.Name{{What: "arguments class", Text: p.argsClass(m)}}
	case m.Kind == model.KindFunction && m.HasResult():
		return []lang.Name{{What: "Output form", Text: p.callName(m, lang.ViaOutput)}}
	case p.UsedAs(m, lang.InOutput):
		return append(p.inputNames(m), lang.Name{What: "output class", Text: p.class(m, lang.Use{})})
	}
	return p.inputNames(m)
}

func (p *printer) FieldName(f *model.Field) string {
	name := p.snake(f.Name)
	isParameter := f.Side == model.SideState || f.Side == model.SideInput && f.Owner.Kind == model.KindResource
	if isParameter {
		return pygen.InitParamName(name)
	}
	return name
}

func (p *printer) NameEnumValue(m *model.Member, v *model.EnumValue) string {
	if m.EnumKind == model.Boolean {
		return ""
	}
	return p.EnumNameBy(pygen.DocLanguageHelper{}.GetEnumName, m, v)
}
