package lang

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

type pythonPrinter struct {
	*sdk
	snakeNames   memo.Map[string, string]
	inputClasses memo.Map[*model.Package, map[place]bool]
}

var pythonLeaves = leaves{
	model.Any: "Any", model.JSON: "Any", model.String: "str", model.Integer: "int", model.Number: "float",
	model.Boolean: "bool", model.Asset: "Union[pulumi.Asset, pulumi.Archive]", model.Archive: "pulumi.Archive",
}

func pythonWord(name string) string { return python.EnsureKeywordSafe(identifier(name)) }

func (p *pythonPrinter) snake(name string) string {
	return p.snakeNames.Get(name, func(name string) string { return identifier(python.PyName(name)) })
}

func (p *pythonPrinter) locate(m *model.Member) place {
	module, ok := p.settings(m.Package).python.ModuleNameOverrides[m.Module]
	if !ok {
		module = strings.ReplaceAll(strings.ToLower(m.Module), ".", "_")
	}
	at := place{dotted(module, pythonWord), pythonWord(title(m.Name))}
	if m.Kind == model.KindFunction {
		at.name = p.snake(pick(m.Receiver == nil, title(m.Name), m.Name))
	}
	return at
}

// distribution is the name that pip installs and that a program imports.
func (p *pythonPrinter) distribution(pkg *model.Package) string {
	return cmp.Or(p.settings(pkg).python.PackageName, python.PyPack(pkg.Info.Namespace, pkg.Name))
}

func (p *pythonPrinter) topModule(pkg *model.Package) string { return pythonWord(p.distribution(pkg)) }

func pythonAlias(pkg *model.Package) string { return pythonWord(pkg.Name) }

// hasDicts reports whether the object's input classes have TypedDicts that this package's SDK takes.
func (p *pythonPrinter) hasDicts(m *model.Member) bool {
	setting := cmp.Or(p.opts.InputTypes, p.settings(p.pkg).python.InputTypes)
	return m.Package == p.pkg && !m.IsOverlay && setting != python.InputTypesSettingClasses
}

// class names the class that a named type has at a position.
func (p *pythonPrinter) class(m *model.Member, u use) string {
	name := p.Name(m)
	if m.Kind != model.KindType || m.IsEnum() {
		return name
	}
	legacy := isLegacy(p.settings(m.Package).python.Compatibility)
	switch {
	case !u.input && legacy && usedAs(m, inFunction):
		return name + "Result"
	// A type that only methods take has no Args class, whatever their annotations say.
	case u.input && (legacy || u.args && (usedAs(m, inResourceInput) || !usedAs(m, inFunctionInput))):
		return name + "Args"
	}
	return name
}

// inputUses lists the positions for which the SDK has an input class of an object.
func (p *pythonPrinter) inputUses(m *model.Member) []use {
	var uses []use
	if usedAs(m, inResourceInput) {
		uses = append(uses, use{home: m, input: true, args: true, lift: true})
	}
	if plain := (use{home: m, input: true}); usedAs(m, inFunctionInput) {
		if len(uses) == 0 || p.class(m, plain) != p.class(m, uses[0]) {
			uses = append(uses, plain)
		}
	}
	return uses
}

func (p *pythonPrinter) inputNames(m *model.Member) []string {
	var names []string
	for _, u := range p.inputUses(m) {
		names = append(names, p.class(m, u))
		if p.hasDicts(m) {
			names = append(names, p.class(m, u)+"Dict")
		}
	}
	return names
}

// argsClass names the class of a resource's arguments, which gives way to an object type's.
func (p *pythonPrinter) argsClass(m *model.Member) string {
	taken := p.inputClasses.Get(m.Package, func(pkg *model.Package) map[place]bool {
		taken := map[place]bool{}
		for _, t := range pkg.Types {
			for _, u := range p.inputUses(t) {
				taken[place{p.place(t).module, p.class(t, u)}] = true
			}
		}
		return taken
	})
	at := p.place(m)
	return at.name + pick(taken[place{at.module, at.name + "Args"}], "InitArgs", "Args")
}

func (p *pythonPrinter) qualifiedName(m *model.Member) string {
	qualifier := pythonAlias(m.Package) + "." + dot(p.place(m).module)
	if m.Kind != model.KindType || m.IsEnum() {
		return qualifier + p.Name(m)
	}
	u := p.objectUse(m)
	return qualifier + pick(u.input, "", "outputs.") + p.class(m, u)
}

func (p *pythonPrinter) names(m *model.Member) []string {
	switch {
	case m.Kind == model.KindResource:
		return []string{p.argsClass(m)}
	case m.Kind == model.KindFunction && m.HasResult():
		return []string{p.Name(m) + "_output"}
	case usedAs(m, inOutput):
		return append(p.inputNames(m), p.class(m, use{}))
	}
	return p.inputNames(m)
}

func (p *pythonPrinter) fieldName(f *model.Field) string {
	name := p.snake(f.Name)
	isParameter := f.Side == model.SideState || f.Side == model.SideInput && f.Owner.Kind == model.KindResource
	if isParameter {
		return python.InitParamName(name)
	}
	return name
}

func (p *pythonPrinter) enumName(m *model.Member, v *model.EnumValue) string {
	if m.EnumKind == model.Boolean {
		return ""
	}
	return enumNamer(python.DocLanguageHelper{}.GetEnumName).name(m, v, p.Name(m))
}

func (p *pythonPrinter) install(w *writer) {
	w.text("pip install ", p.pinned(p.distribution(p.pkg), "=="))
}

func (p *pythonPrinter) refer(w *writer, m *model.Member) string {
	return w.alias(pythonAlias(m.Package), p.topModule(m.Package)) + "." + dot(p.place(m).module)
}

func (p *pythonPrinter) importLine(w *writer, c claim) {
	w.keyword("import")
	w.text(" ", c.path)
	if c.name != c.path {
		w.text(" as ", c.name)
	}
}

// importType names the classes, since which of them exist is what a reader cannot guess.
func (p *pythonPrinter) importType(m *model.Member) Code {
	module := strings.TrimSuffix(p.topModule(m.Package)+"."+p.place(m).module, ".")
	return p.code(func(w *writer) {
		from := func(module string, names ...string) {
			w.text(pick(len(w.buf) > 0, "\n", ""))
			w.keyword("from")
			w.text(" ", module, " ")
			w.keyword("import")
			w.text(" ", strings.Join(names, ", "))
		}
		if m.IsEnum() {
			from(module, p.Name(m))
		}
		if names := p.inputNames(m); len(names) > 0 {
			from(module, names...)
		}
		if usedAs(m, inOutput) {
			from(module+".outputs", p.class(m, use{}))
		}
	})
}

func (p *pythonPrinter) narrow(union *model.Type, u use) *model.Type {
	if u.input {
		return union
	}
	return cmp.Or(p.relaxedEnum(union), union.Elem, pick(union.Discriminator != "", union, anyType))
}

func (p *pythonPrinter) openType(w *writer, t *model.Type, u use) level {
	l := level{inner: u.below(), separator: ", "}
	l.inner.lift = u.lift && u.args // a function's Output form lifts only the outermost level
	opened := 0
	open := func(when bool, text string) {
		if when {
			w.text(text)
			opened++
		}
	}
	open(u.output, "pulumi.Output[")
	open(u.optional, "Optional[")
	open(u.takesOutput(t) && !isUntyped(t), "pulumi.Input[")
	switch t.Kind {
	case model.Array:
		open(true, "Sequence[")
	case model.Map:
		open(true, "Mapping[str, ")
	case model.Union:
		open(true, "Union[")
		l.inner.bare = u.takesOutput(t)
	case model.Object:
		hasDicts := u.input && p.hasDicts(t.Member)
		// Where there is no TypedDict, the arguments of a call take any mapping in its place.
		isArgument := u.home.Kind != model.KindType && u.home.Receiver == nil
		open(u.input && !hasDicts && isArgument, "pulumi.InputType[")
		open(hasDicts && u.form == AnyForm, "Union[")
		if hasDicts && u.form == AnyForm {
			p.named(w, t, u, "")
			w.text(", ")
		}
		p.named(w, t, u, pick(hasDicts && u.form != ClassForm, "Dict", ""))
	case model.Enum, model.Resource:
		p.named(w, t, u, "")
	default:
		w.text(pythonLeaves[t.Kind])
	}
	l.closing = "]]]]]"[:opened]
	return l
}

func (p *pythonPrinter) named(w *writer, t *model.Type, u use, suffix string) {
	m := t.Member
	switch module := p.place(m).module; {
	case m.Package != p.pkg:
		w.text(p.topModule(m.Package), ".", dot(module))
	case module != p.place(u.home).module:
		w.text(cmp.Or(module, pythonAlias(m.Package)), ".")
	}
	w.text(pick(t.Kind == model.Object && !u.input, "outputs.", ""))
	w.link(t, p.class(m, u), suffix)
}
