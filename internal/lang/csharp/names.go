package csharp

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var keywords = lang.WordSet(`abstract as base bool break byte case catch char checked class const continue decimal
	default delegate do double else enum event explicit extern false finally fixed float for foreach goto if
	implicit in int interface internal is lock long namespace new null object operator out override params
	private protected public readonly ref return sbyte sealed short sizeof stackalloc static string struct
	switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual void volatile while`)

func (p *printer) namespace(pkg *model.Package, name string) string {
	namespace, ok := p.settings.Of(pkg).Namespaces[name]
	if !ok {
		return lang.Dotted(name, lang.Title)
	}
	return lang.Dotted(namespace, func(part string) string {
		if strings.Contains(part, "-") {
			return lang.Title(part)
		}
		return lang.Identifier(part)
	})
}

// root is the package's namespace and its name on NuGet, such as Pulumi.Kubernetes.
func (p *printer) root(pkg *model.Package) string {
	return p.roots.Get(pkg, func(pkg *model.Package) string {
		vendor := cmp.Or(p.settings.Of(pkg).RootNamespace, lang.Dotted(pkg.Info.Namespace, lang.Title), defaultRoot)
		if _, isMapped := p.settings.Of(pkg).Namespaces[pkg.Name]; vendor == defaultRoot && pkg.Name == "config" && !isMapped {
			return defaultRoot + ".Config_" // Pulumi.Config is a class of the runtime.
		}
		return lang.Dotted(vendor, lang.Identifier) + "." + cmp.Or(p.namespace(pkg, pkg.Name), "_")
	})
}

// alias is what a program calls the root namespace.
func (p *printer) alias(pkg *model.Package) string {
	root := p.root(pkg)
	return root[strings.LastIndexByte(root, '.')+1:]
}

func (p *printer) Locate(m *model.Member) lang.Location {
	at := lang.Location{Name: lang.Title(m.Name)}
	if m.Module != "" {
		at.Module = p.namespace(m.Package, m.Module)
	}
	switch {
	case m.Kind == model.KindResource && !m.IsProvider:
		at.Name = lang.Title(p.Renamed(m.Language, m.Name))
	case m.Kind == model.KindFunction && m.Receiver == nil && (at.Name == "Invoke" || at.Name == "InvokeAsync"):
		at.Name += "Function" // A class cannot share a name with its method.
	}
	return at
}

// sideNamespace holds the input classes or the output classes of a module.
func sideNamespace(u lang.Use) string {
	if u.Input {
		return "Inputs."
	}
	return "Outputs."
}

// qualifier is what stands between the root and the name of a member's class.
func (p *printer) qualifier(m *model.Member, u lang.Use) string {
	switch {
	case !lang.IsObject(m):
		return lang.WithDot(p.Location(m).Module)
	case u.Config:
		return "Config.Types."
	case p.IsKubernetesMode(m.Package):
		return p.typesNamespace(m, u)
	}
	return lang.WithDot(p.Location(m).Module) + sideNamespace(u)
}

// typesNamespace is where the Kubernetes compatibility mode keeps object types and resources' arguments.
func (p *printer) typesNamespace(m *model.Member, u lang.Use) string {
	module := p.Location(m).Module
	if module == "" {
		module = p.namespace(m.Package, "")
	}
	return "Types." + sideNamespace(u) + lang.WithDot(module)
}

// class names the class that a named type has at a position.
func (p *printer) class(m *model.Member, u lang.Use) string {
	name := p.Name(m)
	switch legacy := p.IsLegacy(m.Package); {
	case !lang.IsObject(m) || u.Config:
		return name
	case u.State:
		return name + "GetArgs"
	case legacy && u.Args && p.UsedAs(m, lang.InOutputFormInput):
		return name + "InputArgs"
	case u.Args || legacy && u.Input:
		return name + "Args"
	case legacy && p.UsedAs(m, lang.InFunction):
		return name + "Result"
	}
	return name
}

func (p *printer) QualifiedName(m *model.Member, _ lang.Form) string {
	u := p.ObjectUse(m)
	return p.alias(m.Package) + "." + p.qualifier(m, u) + p.class(m, u)
}

func (p *printer) PackageNames() []lang.Name {
	return []lang.Name{{What: "namespace", Text: p.root(p.Package)}}
}

// Module tells the object types of the Kubernetes compatibility mode apart, because they lie elsewhere.
func (p *printer) Module(m *model.Member) string {
	if lang.IsObject(m) && p.IsKubernetesMode(m.Package) {
		return "Types." + p.Location(m).Module
	}
	return p.Location(m).Module
}

func (p *printer) OtherNames(m *model.Member) []lang.Name {
	switch m.Kind {
	case model.KindResource:
		return []lang.Name{{What: "arguments class", Text: p.Name(m) + "Args"}}
	case model.KindType:
		return p.ClassNames(m, p.class)
	}
	return nil
}

func (p *printer) FieldName(f *model.Field) string {
	if !lang.IsArgument(f) {
		return p.Renamed(f.Language, lang.Title(strings.TrimPrefix(f.Name, "$")))
	}
	name := lang.Camel(f.Name)
	if keywords[name] {
		return "@" + name
	}
	return name
}

func (p *printer) NameEnumValue(m *model.Member, v *model.EnumValue) string {
	if m.EnumKind == model.Boolean {
		return ""
	}
	// The rule is TypeScript's, but for the names that the enum's struct needs itself.
	name := p.EnumNameBy(nodejs.DocLanguageHelper{}.GetEnumName, m, v)
	if name == p.Name(m) || name == "Equals" || name == "GetHashCode" || name == "ToString" {
		return name + "Value"
	}
	return name
}

func (p *printer) Refer(w *lang.Writer, m *model.Member) string {
	return w.Alias(p.alias(m.Package), p.root(m.Package)) + "."
}

func (p *printer) WriteImportLine(w *lang.Writer, c lang.Claim) {
	w.Keyword("using")
	if c.Name != c.Path {
		w.Text(" ", c.Name, " =")
	}
	w.Text(" ", c.Path, ";")
}

// KnowsGuessed leaves out the module. Most packages give theirs a namespace of their own, such as CloudTrail for cloudtrail.
func (p *printer) KnowsGuessed(m *model.Member) lang.Knowledge {
	if m.Module != "" {
		return lang.KnowsName
	}
	return lang.KnowsAll
}
