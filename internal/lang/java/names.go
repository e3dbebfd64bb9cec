package java

import (
	"cmp"
	"fmt"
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

func (p *printer) Locate(m *model.Member) lang.Location {
	packages := p.settings.Of(m.Package).Packages
	module := p.group(m.Package) + "." + lang.Mapped(packages, m.Package.Name)
	if m.Module != "" {
		module += "." + lang.Mapped(packages, m.Module)
	}
	at := lang.Location{Module: lang.Dotted(module, safeName), Name: className(m.Name)}
	if m.Kind == model.KindFunction {
		first, size := utf8.DecodeRuneInString(at.Name)
		at.Name = safeName(string(unicode.ToLower(first)) + at.Name[size:])
	}
	return at
}

// class is the package and the name of the class for a member. A module's functions share one.
func (p *printer) class(m *model.Member, u lang.Use) lang.Location {
	at := p.Location(m)
	switch {
	case m.Kind == model.KindFunction:
		module := lang.Mapped(p.settings.Of(m.Package).Packages, m.Module)
		at.Name = className(cmp.Or(module[strings.LastIndexAny(module, "./")+1:], m.Package.Name)) + "Functions"
	case m.IsEnum():
		at.Module += ".enums"
	case m.Kind == model.KindType && u.Input:
		at.Module += ".inputs"
		at.Name += argsSuffix(m, u)
	case m.Kind == model.KindType:
		at.Module += ".outputs"
	}
	return at
}

// argsSuffix ends the name of an object's class where its fields take Outputs.
func argsSuffix(m *model.Member, u lang.Use) string {
	if lang.IsObject(m) && u.Args {
		return "Args"
	}
	return ""
}

func (p *printer) QualifiedName(m *model.Member) string {
	at := p.class(m, p.ObjectUse(m))
	if m.Kind == model.KindFunction {
		return at.Module + "." + at.Name + "." + p.Name(m)
	}
	return at.Module + "." + at.Name
}

func (p *printer) OtherNames(m *model.Member) []string {
	switch m.Kind {
	case model.KindResource:
		return []string{p.Name(m) + "Args"}
	case model.KindFunction:
		return []string{p.Name(m) + "Plain"}
	}
	return []string{p.class(m, p.ObjectUse(m)).Name}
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
