package golang

import (
	"cmp"
	"go/token"
	"path"
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// callSuffixes end the names of a function's forms.
var callSuffixes = [...]string{lang.Direct: "", lang.ViaOutput: "Output"}

// exampleLocals would hide a package of the same name in an example.
var exampleLocals = lang.WordSet("ctx err main result error nil string true false")

func title(name string) string { return lang.Identifier(gogen.Title(name)) }

func safeName(name string) string {
	name = lang.Identifier(name)
	if token.IsKeyword(name) {
		return "_" + name
	}
	return name
}

func (p *printer) Locate(m *model.Member) lang.Location {
	return lang.Location{Module: p.importPath(m), Name: cmp.Or(p.settledName(m), title(m.Name))}
}

// packageName is what code calls the Go package of a member.
func (p *printer) packageName(m *model.Member) string {
	return p.packageNames.Get(p.Location(m).Module, func(importPath string) string {
		info, declared := p.settings.Of(m.Package), path.Base(p.folder(m))
		if p.folder(m) == "" {
			declared = cmp.Or(info.RootPackageName, path.Base(importPath))
		}
		name := cmp.Or(p.settings.Own.PackageImportAliases[importPath], info.PackageImportAliases[importPath], declared)
		return safeName(strings.ReplaceAll(name, "-", ""))
	})
}

func (p *printer) QualifiedName(m *model.Member, _ lang.Form) string {
	name := p.packageName(m) + "." + p.MainName(m)
	if p.UsedAs(m, p.ArgsUsage()) {
		return name + "Args"
	}
	return name
}

func (p *printer) Module(m *model.Member) string { return p.folder(m) }

func (p *printer) PackageNames() []lang.Name {
	base := p.layout(p.Package).importBase
	return []lang.Name{{What: "import path", Text: base}, {What: "package name", Text: cmp.Or(p.settings.Own.RootPackageName, path.Base(base))}}
}

func (p *printer) OtherNames(m *model.Member) []lang.Name {
	switch name := p.Name(m); {
	case m.Kind == model.KindResource:
		return []lang.Name{{What: "constructor", Text: "New" + name}, {What: "arguments struct", Text: name + "Args"}}
	case m.Kind == model.KindFunction && p.UsualCall(m) == lang.ViaOutput:
		return []lang.Name{{What: "Output form", Text: name + callSuffixes[lang.ViaOutput]}}
	case m.Kind == model.KindFunction:
		return nil
	case p.UsedAs(m, p.ArgsUsage()):
		return []lang.Name{
			{What: "struct", Text: name}, {What: "input struct", Text: name + "Args"}, {What: "input interface", Text: name + "Input"},
		}
	default:
		return []lang.Name{{What: "struct", Text: name}}
	}
}

func (p *printer) FieldName(f *model.Field) string {
	if f == f.Owner.ID {
		return "ID()"
	}
	if lang.IsArgument(f) {
		return parameterName(f)
	}
	name := title(f.Name)
	if p.isMethodName(f.Owner, name) {
		return name + "_"
	}
	return name
}

// parameterName names an input that a function takes by position.
func parameterName(f *model.Field) string {
	name := safeName(f.Name)
	if name == "ctx" || name == "args" || name == "opts" {
		return name + "Arg"
	}
	return name
}

// isMethodName reports whether the generator keeps the name for a method of the owner.
func (p *printer) isMethodName(owner *model.Member, name string) bool {
	switch name {
	case "ID", "URN", "GetProvider", "ElementType":
		return true
	}
	return owner.Kind == model.KindResource && strings.HasPrefix(name, "To") &&
		strings.TrimSuffix(name, "WithContext") == "To"+p.Name(owner)+"Output"
}

func (p *printer) NameEnumValue(m *model.Member, v *model.EnumValue) string {
	name := p.BareEnumName(gogen.DocLanguageHelper{}.GetEnumName, m, v)
	if name == "" {
		return ""
	}
	return p.Name(m) + name
}

func (p *printer) Refer(w *lang.Writer, m *model.Member) string {
	name := p.packageName(m)
	if exampleLocals[name] {
		name += "pkg"
	}
	return w.Alias(name, p.Location(m).Module) + "."
}

func (p *printer) WriteImportLine(w *lang.Writer, c lang.Claim) {
	w.Keyword("import")
	w.Text(" ")
	writeImportSpec(w, c)
}

func writeImportSpec(w *lang.Writer, c lang.Claim) {
	if c.Name != path.Base(c.Path) {
		w.Text(c.Name, " ")
	}
	w.Quoted(c.Path)
}
