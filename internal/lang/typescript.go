package lang

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/docgen/docgen/internal/model"
)

type typescriptPrinter struct{ *sdk }

var (
	typescriptLeaves = leaves{
		model.Any: "any", model.JSON: "any", model.String: "string", model.Integer: "number", model.Number: "number",
		model.Boolean: "boolean", model.Asset: "pulumi.asset.Asset | pulumi.asset.Archive", model.Archive: "pulumi.asset.Archive",
	}
	typescriptKeywords = wordSet(`await break case catch class const continue debugger default delete do else enum
		export extends false finally for function if implements import in instanceof interface new null package
		private protected public return super switch this throw true try typeof var void while with yield`)
)

func typescriptWord(name string) string {
	name = identifier(name)
	return pick(typescriptKeywords[name], "_", "") + name
}

func (p *typescriptPrinter) locate(m *model.Member) place {
	module := mapped(p.settings(m.Package).nodejs.ModuleToPackage, m.Module)
	if m.Kind == model.KindFunction {
		return place{dotted(strings.ToLower(module), typescriptWord), camel(m.Name)}
	}
	// Folders are in lower case, but the namespaces that hold object types are not.
	isObject := m.Kind == model.KindType && !m.IsEnum()
	return place{dotted(pick(isObject, module, strings.ToLower(module)), typescriptWord), title(m.Name)}
}

func (p *typescriptPrinter) npmName(pkg *model.Package) string {
	return cmp.Or(p.settings(pkg).nodejs.PackageName, "@"+cmp.Or(pkg.Info.Namespace, "pulumi")+"/"+pkg.Name)
}

func typescriptAlias(pkg *model.Package) string { return typescriptWord(camel(pkg.Name)) }

func (p *typescriptPrinter) class(m *model.Member, u use) string {
	legacy := isLegacy(p.settings(m.Package).nodejs.Compatibility)
	if m.Kind == model.KindType && !m.IsEnum() && u.args && (!legacy || usedAs(m, inOutputFormInput)) {
		return p.Name(m) + "Args"
	}
	return p.Name(m)
}

func (p *typescriptPrinter) qualifiedName(m *model.Member) string {
	qualifier, u := typescriptAlias(m.Package)+".", use{}
	if m.Kind == model.KindType && !m.IsEnum() {
		u = p.objectUse(m)
		qualifier += pick(u.input, "types.input.", "types.output.")
	}
	return qualifier + dot(p.place(m).module) + p.class(m, u)
}

func (p *typescriptPrinter) names(m *model.Member) []string {
	switch {
	case m.Kind == model.KindResource:
		return []string{p.Name(m) + "Args"}
	case m.Kind == model.KindType:
		return []string{p.class(m, p.objectUse(m))}
	case p.usualCall(m) == viaOutput:
		return []string{p.Name(m) + "Output"}
	}
	return nil
}

func (p *typescriptPrinter) fieldName(f *model.Field) string {
	if f.Name == identifier(f.Name) || f.Name != "" && f.Name[0] == '$' && "_"+f.Name[1:] == identifier(f.Name) {
		return f.Name
	}
	return quote(f.Name)
}

func (p *typescriptPrinter) enumName(m *model.Member, v *model.EnumValue) string {
	return enumNamer(nodejs.DocLanguageHelper{}.GetEnumName).name(m, v, p.Name(m))
}

func (p *typescriptPrinter) install(w *writer) {
	w.text("npm install ", p.pinned(p.npmName(p.pkg), "@"))
}

func (p *typescriptPrinter) refer(w *writer, m *model.Member) string {
	return w.alias(typescriptAlias(m.Package), p.npmName(m.Package)) + "." + dot(p.place(m).module)
}

func (p *typescriptPrinter) importLine(w *writer, c claim) {
	w.keyword("import")
	w.text(" * as ", c.name, " from ")
	w.quoted(c.path)
	w.text(";")
}

func (p *typescriptPrinter) narrow(union *model.Type, u use) *model.Type {
	if !u.input && p.settings(p.pkg).nodejs.DisableUnionOutputTypes {
		return cmp.Or(union.Elem, anyType)
	}
	return union
}

func (p *typescriptPrinter) openType(w *writer, t *model.Type, u use) level {
	l := level{inner: u.below(), separator: " | "}
	switch {
	case u.output:
		w.text("pulumi.Output<")
		absent := u.optional && p.settings(p.pkg).nodejs.Compatibility != kubernetesMode
		l.closing = pick(absent, " | undefined>", ">")
	case u.takesOutput(t) && !isUntyped(t):
		w.text("pulumi.Input<")
		l.closing, l.inner.bare = ">", t.Kind == model.Union
	}
	switch text, isText := u.constant.(string); {
	case t.Kind == model.Array:
		elem := p.spelled(t.Elem, l.inner)
		loose := (elem.Kind == model.Union || elem.Kind == model.Asset) && !l.inner.takesOutput(elem)
		w.text(pick(loose, "(", ""))
		l.closing = pick(loose, ")[]", "[]") + l.closing
	case t.Kind == model.Map:
		w.text("{[key: string]: ")
		l.closing = "}" + l.closing
	case t.Kind == model.Union:
	case t.Member != nil:
		p.named(w, t, u)
	case t.Kind == model.String && isText:
		w.quoted(text)
	default:
		w.text(typescriptLeaves[t.Kind])
	}
	return l
}

func (p *typescriptPrinter) named(w *writer, t *model.Type, u use) {
	m := t.Member
	foreign := m.Package != p.pkg
	if foreign {
		w.text(typescriptAlias(m.Package), ".")
	}
	switch {
	case t.Kind == model.Object && foreign:
		w.text(pick(u.input, "types.input.", "types.output."))
	case t.Kind == model.Object:
		w.text(pick(u.input, "inputs.", "outputs."))
	case t.Kind == model.Enum && !foreign:
		w.text("enums.")
	}
	if module := p.place(m).module; module != "" {
		w.text(module, ".")
	}
	w.link(t, p.class(m, u))
}

func (p *typescriptPrinter) constructor(w *writer, m *model.Member) {
	optional := !anyRequired(m.Inputs) || p.settings(p.pkg).nodejs.Compatibility == kubernetesMode
	w.keyword("new")
	w.text(" ")
	w.funcName(p.Name(m))
	w.params(param{before: "name: string"}, typescriptArgs(p.Name(m)+"Args", optional),
		param{before: "opts?: pulumi." + pick(m.IsProvider, "ResourceOptions", optionsType(m))})
}

func typescriptArgs(class string, optional bool) param {
	return param{before: pick(optional, "args?: ", "args: "), after: class}
}

func (p *typescriptPrinter) lookup(w *writer, m *model.Member) {
	params := []param{{before: "name: string"}, {before: "id: pulumi.Input<pulumi.ID>"}}
	if m.HasState {
		params = append(params, param{before: "state?: " + p.Name(m) + "State"})
	}
	w.keyword("static")
	w.text(" ")
	w.funcName("get")
	w.params(append(params, param{before: "opts?: pulumi.CustomResourceOptions"})...)
	w.text(": ", p.Name(m))
}

func (p *typescriptPrinter) function(w *writer, m *model.Member, c call) {
	class, form := upperFirst(p.Name(m)), pick(c == direct, "", "Output")
	var params []param
	switch {
	case m.Positional:
		for _, f := range m.Inputs {
			params = append(params, param{before: typescriptWord(f.Name) + pick(f.Required, ": ", "?: "), t: f.Type, use: p.inputUse(m, c)})
		}
	case len(m.Inputs) > 0 || m.HasInputs && c == direct:
		params = append(params, typescriptArgs(class+form+"Args", !anyRequired(m.Inputs)))
	}
	w.keyword("function")
	w.text(" ")
	w.funcName(p.Name(m), form)
	w.params(append(params, param{before: "opts?: pulumi.Invoke" + form + "Options"})...)
	w.text(": ", pick(c == direct, "Promise<", "pulumi.Output<"))
	w.result(m, class+"Result", "void")
	w.text(">")
}

func (p *typescriptPrinter) method(w *writer, m *model.Member) {
	class := p.Name(m.Receiver) + "." + title(m.Name)
	var params []param
	if len(m.Inputs) > 0 {
		params = append(params, typescriptArgs(class+"Args", !anyRequired(m.Inputs)))
	}
	w.funcName(p.Name(m))
	w.params(params...)
	w.text(": ")
	switch f := liftedResult(m, p.settings(p.pkg).nodejs.LiftSingleValueMethodReturns); {
	case f != nil:
		w.typ(f.Type, use{home: m, output: true}.of(f))
	case m.HasResult():
		w.text(pick(m.ReturnsPlain, "Promise<", "pulumi.Output<"))
		w.result(m, class+"Result", "")
		w.text(">")
	default:
		w.text("void")
	}
}

func (p *typescriptPrinter) program(w *writer, steps []*step) {
	for i, s := range steps {
		m := s.member
		u, c := w.stepUse(s)
		w.text(pick(i > 0, "\n\n", ""))
		if m.Kind == model.KindResource || m.HasResult() {
			w.keyword("const")
			w.text(" ", s.variable, " = ")
		}
		switch {
		case s.existing:
			w.text(p.refer(w, m), p.Name(m), ".get(")
			w.literals(existingName, existingID)
		case m.Kind == model.KindFunction:
			w.text(p.refer(w, m), p.Name(m), pick(c == direct, "(", "Output("))
		default:
			w.keyword("new")
			w.text(" ", p.refer(w, m), p.Name(m), "(")
			w.quoted(placeholderName)
			w.text(pick(len(s.args.items) > 0, ", ", ""))
		}
		if m.Positional {
			w.arguments(s.args, u)
		} else if len(s.args.items) > 0 {
			w.value(s.args, u)
		}
		w.text(");")
	}
}

func (p *typescriptPrinter) openValue(w *writer, v *value, u use) level {
	l := level{inner: u}
	switch m := v.t.Member; v.t.Kind {
	case model.Array, model.Map, model.JSON:
		l.closing = w.braces(v, " ")
	case model.Object:
		w.text("{")
		l.closing = "}"
	case model.Enum:
		w.enumValue(v, func() string { return p.refer(w, m) + p.Name(m) + "." })
	case model.Resource:
		w.text(v.step.variable)
	case model.Asset, model.Archive:
		w.keyword("new")
		w.wrapped(" "+w.alias("pulumi", "@pulumi/pulumi")+".asset."+v.fileClass(), v.scalar)
	default:
		w.literal(v.scalar)
	}
	return l
}

func (p *typescriptPrinter) openField(w *writer, object *value, i int, _ use) string {
	w.line(p.fieldName(object.items[i].field), ": ")
	return ","
}
