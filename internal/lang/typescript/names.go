package typescript

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var keywords = lang.WordSet(`await break case catch class const continue debugger default delete do else enum
	export extends false finally for function if implements import in instanceof interface new null package
	private protected public return super switch this throw true try typeof var void while with yield`)

// callSuffixes end the names of a function's forms, and those of their arguments and options.
var callSuffixes = [...]string{lang.Direct: "", lang.ViaOutput: "Output"}

func safeName(name string) string {
	name = lang.Identifier(name)
	if keywords[name] {
		return "_" + name
	}
	return name
}

func (p *printer) Locate(m *model.Member) lang.Location {
	module := lang.Mapped(p.settings.Of(m.Package).ModuleToPackage, m.Module)
	// Folders are in lower case, but the namespaces that hold object types are not.
	if !lang.IsObject(m) {
		module = strings.ToLower(module)
	}
	at := lang.Location{Module: lang.Dotted(module, safeName), Name: lang.Title(m.Name)}
	if m.Kind == model.KindFunction {
		at.Name = lang.Camel(m.Name)
	}
	return at
}

func (p *printer) npmName(pkg *model.Package) string {
	return cmp.Or(p.settings.Of(pkg).PackageName, "@"+cmp.Or(pkg.Info.Namespace, "pulumi")+"/"+pkg.Name)
}

// alias is what a program calls the package.
func alias(pkg *model.Package) string { return safeName(lang.Camel(pkg.Name)) }

// class names the class or the interface that a named type has at a position.
func (p *printer) class(m *model.Member, u lang.Use) string {
	legacy := p.IsLegacy(m.Package)
	if lang.IsObject(m) && u.Args && (!legacy || p.UsedAs(m, lang.InOutputFormInput)) {
		return p.Name(m) + "Args"
	}
	return p.Name(m)
}

// typesNamespace is where a package exports its object types.
func typesNamespace(u lang.Use) string {
	if u.Input {
		return "types.input."
	}
	return "types.output."
}

func (p *printer) QualifiedName(m *model.Member, _ lang.Form) string {
	module := lang.WithDot(p.Location(m).Module)
	if !lang.IsObject(m) {
		return alias(m.Package) + "." + module + p.MainName(m)
	}
	u := p.ObjectUse(m)
	return alias(m.Package) + "." + typesNamespace(u) + module + p.class(m, u)
}

func (p *printer) PackageNames() []lang.Name {
	return []lang.Name{{What: "npm package", Text: p.npmName(p.Package)}}
}

func (p *printer) OtherNames(m *model.Member) []lang.Name {
	switch {
	case m.Kind == model.KindResource:
		return []lang.Name{{What: "arguments interface", Text: p.Name(m) + "Args"}}
	case m.Kind == model.KindType:
		return p.ClassNames(m, p.class)
	case p.UsualCall(m) == lang.ViaOutput:
		return []lang.Name{{What: "Output form", Text: p.Name(m) + callSuffixes[lang.ViaOutput]}}
	}
	return nil
}

// FieldName is the schema's name, in quotes unless it is an identifier. One may start with a dollar sign.
func (p *printer) FieldName(f *model.Field) string {
	if lang.IsArgument(f) {
		return safeName(f.Name)
	}
	probe := f.Name
	if rest, ok := strings.CutPrefix(probe, "$"); ok {
		probe = "_" + rest
	}
	if probe != lang.Identifier(probe) {
		return lang.Quote(f.Name)
	}
	return f.Name
}

func (p *printer) NameEnumValue(m *model.Member, v *model.EnumValue) string {
	return p.EnumNameBy(nodejs.DocLanguageHelper{}.GetEnumName, m, v)
}

func (p *printer) Refer(w *lang.Writer, m *model.Member) string {
	return w.Alias(alias(m.Package), p.npmName(m.Package)) + "." + lang.WithDot(p.Location(m).Module)
}

func (p *printer) WriteImportLine(w *lang.Writer, c lang.Claim) {
	w.Keyword("import")
	w.Text(" * as ", c.Name, " from ")
	w.Quoted(c.Path)
	w.Text(";")
}

// KnowsGuessed cannot name an object type in a module of several parts. Of the packages that have such modules,
// some end an input's name with Args and some do not.
func (p *printer) KnowsGuessed(m *model.Member) lang.Knowledge {
	if lang.IsObject(m) && lang.HasCompoundModule(m) {
		return lang.KnowsNothing
	}
	return p.Base.KnowsGuessed(m)
}
