package java

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var (
	keywords = lang.WordSet(`abstract assert boolean break byte case catch char class const continue default do double
		else enum extends false final finally float for goto if implements import instanceof int interface long native
		new null package private protected public return short static strictfp super switch synchronized this throw
		throws transient true try var void volatile while`)
	// inherited are the methods of Object and of builders that a field would clash with.
	inherited = lang.WordSet("builder clone equals finalize getClass hashCode notify notifyAll toString wait")
)

func safeName(name string) string {
	name = strings.ReplaceAll(name, "-", "")
	if rest, ok := strings.CutPrefix(name, "$"); ok && rest == lang.Identifier(rest) {
		return name
	}
	name = lang.Identifier(name)
	if keywords[name] {
		return name + "_"
	}
	return name
}

func className(name string) string { return safeName(lang.UpperFirst(name)) }

// group is the package's Maven group, with which its Java packages begin.
func (p *printer) group(pkg *model.Package) string {
	return strings.TrimSuffix(cmp.Or(p.settings.Of(pkg).BasePackage, "com."+cmp.Or(pkg.Info.Namespace, "pulumi")), ".")
}

// packageName makes a legal name of each part between dots. So a slash becomes an underscore.
func packageName(dotted string) string {
	parts := strings.FieldsFunc(dotted, func(r rune) bool { return r == '.' })
	for i, part := range parts {
		parts[i] = safeName(part)
	}
	return strings.Join(parts, ".")
}

// root is the Java package of the root module.
func (p *printer) root(pkg *model.Package) string {
	return packageName(p.group(pkg) + "." + lang.Mapped(p.settings.Of(pkg).Packages, pkg.Name))
}

func (p *printer) Module(m *model.Member) string {
	if m.Module == "" {
		return ""
	}
	return packageName(lang.Mapped(p.settings.Of(m.Package).Packages, m.Module))
}

func (p *printer) PackageNames() []lang.Name {
	return []lang.Name{
		{What: "Maven artifact", Text: p.group(p.Package) + ":" + p.Package.Name},
		{What: "package", Text: p.root(p.Package)},
	}
}

func (p *printer) Locate(m *model.Member) lang.Location {
	at := lang.Location{Module: strings.TrimSuffix(p.root(m.Package)+"."+p.Module(m), "."), Name: className(m.Name)}
	if m.Kind == model.KindFunction {
		first, size := utf8.DecodeRuneInString(m.Name)
		at.Name = safeName(string(unicode.ToLower(first)) + m.Name[size:])
	}
	return at
}

// resultClass names the class of a function's inline result, which gives way to an object type of its module.
func (p *printer) resultClass(m *model.Member) string {
	name := className(m.Name)
	if p.typeNames.Get(m.Package, findTypeNames)[lang.Location{Module: m.Module, Name: name + "Result"}] {
		return name + "InvokeResult"
	}
	return name + "Result"
}

// findTypeNames finds the object types that could be taken for a result, by their modules in the schema.
func findTypeNames(pkg *model.Package) map[lang.Location]bool {
	names := map[lang.Location]bool{}
	for _, t := range pkg.Types {
		if lang.IsObject(t) && strings.HasSuffix(t.Name, "Result") {
			names[lang.Location{Module: t.Module, Name: className(t.Name)}] = true
		}
	}
	return names
}

// class is the package and the name of the class for a member. A module's functions share one.
func (p *printer) class(m *model.Member, u lang.Use) lang.Location {
	at := p.Location(m)
	switch {
	case m.Kind == model.KindFunction:
		at.Name = className(cmp.Or(m.Module, m.Package.Name) + "Functions")
	case m.IsEnum():
		at.Module += ".enums"
	case m.Kind == model.KindType && (u.Input || u.Config && isNamedByConfig(m)):
		at.Module += ".inputs"
		at.Name += argsSuffix(m, u)
	case m.Kind == model.KindType:
		at.Module += ".outputs"
	}
	return at
}

// isNamedByConfig reports whether a configuration key has the type itself. Its class then lies among the inputs,
// and those of its fields among the outputs.
func isNamedByConfig(m *model.Member) bool {
	return slices.ContainsFunc(m.UsedBy, func(use model.Use) bool { return use.Field != nil && use.Field.Side == model.SideConfig })
}

// argsSuffix ends the name of an object's class where its fields take Outputs.
func argsSuffix(m *model.Member, u lang.Use) string {
	if lang.IsObject(m) && u.Args {
		return "Args"
	}
	return ""
}

func (p *printer) QualifiedName(m *model.Member, _ lang.Form) string {
	at := p.class(m, p.ObjectUse(m))
	if m.Kind == model.KindFunction {
		return at.Module + "." + at.Name + "." + p.Name(m)
	}
	return at.Module + "." + at.Name
}

func (p *printer) OtherNames(m *model.Member) []lang.Name {
	switch m.Kind {
	case model.KindResource:
		return []lang.Name{{What: "arguments class", Text: p.Name(m) + "Args"}}
	case model.KindType:
		return p.ClassNames(m, func(m *model.Member, u lang.Use) string { return p.class(m, u).Name })
	}
	names := []lang.Name{{What: "direct form", Text: p.Name(m) + calls[lang.Direct].suffix}}
	if m.HasOutputs {
		names = append(names, lang.Name{What: "result class", Text: p.resultClass(m)})
	}
	return names
}

func (p *printer) FieldName(f *model.Field) string {
	name := safeName(p.Renamed(f.Language, f.Name))
	isGetter := f.Side == model.SideOutput && f.Owner.Kind == model.KindResource && f != f.Owner.ID
	if inherited[name] || isGetter && (name == "id" || name == "urn") {
		return name + "_"
	}
	return name
}

func (p *printer) NameEnumValue(m *model.Member, v *model.EnumValue) string {
	if m.EnumKind == model.Boolean {
		return ""
	}
	written := cmp.Or(v.Name, fmt.Sprint(lang.SchemaEnum(m, v).Value))
	name := lang.UpperFirst(safeName(codegen.ExpandShortEnumName(written)))
	for strings.Contains(name, "__") {
		name = strings.ReplaceAll(name, "__", "_")
	}
	if name == "_" {
		return ""
	}
	return name
}

// importClass returns a class's simple name, or its full name if another class has taken that.
func importClass(w *lang.Writer, module, name string) string {
	full := module + "." + name
	if name == "Main" || name == "String" || !w.Claim(name, full) {
		return full
	}
	return name
}

func (p *printer) importMember(w *lang.Writer, m *model.Member, u lang.Use) string {
	at := p.class(m, u)
	return importClass(w, at.Module, at.Name)
}

func (p *printer) Refer(w *lang.Writer, m *model.Member) string {
	return p.importMember(w, m, p.ObjectUse(m)) + "."
}

func (p *printer) WriteImportLine(w *lang.Writer, c lang.Claim) {
	w.Keyword("import")
	w.Text(" ", c.Path, ";")
}

// KnowsGuessed leaves out a module of several parts, which the other package may map to any package.
func (p *printer) KnowsGuessed(m *model.Member) lang.Knowledge {
	if lang.HasCompoundModule(m) {
		return lang.KnowsName
	}
	return lang.KnowsAll
}
