package lang

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

type csharpPrinter struct {
	*sdk
	roots memo.Map[*model.Package, string]
}

var (
	csharpLeaves = leaves{
		model.Any: "object", model.JSON: "System.Text.Json.JsonElement", model.String: "string", model.Integer: "int",
		model.Number: "double", model.Boolean: "bool", model.Asset: "AssetOrArchive", model.Archive: "Archive",
	}
	csharpKeywords = wordSet(`abstract as base bool break byte case catch char checked class const continue decimal
		default delegate do double else enum event explicit extern false finally fixed float for foreach goto if
		implicit in int interface internal is lock long namespace new null object operator out override params
		private protected public readonly ref return sbyte sealed short sizeof stackalloc static string struct
		switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual void volatile while`)

	csharpName = param{before: "string name"}
)

func (p *csharpPrinter) namespace(pkg *model.Package, name string) string {
	if namespace, ok := p.settings(pkg).csharp.Namespaces[name]; ok {
		return dotted(namespace, func(part string) string { return pick(strings.Contains(part, "-"), title(part), identifier(part)) })
	}
	return dotted(name, title)
}

// root is the package's namespace and its name on NuGet, such as Pulumi.Kubernetes.
func (p *csharpPrinter) root(pkg *model.Package) string {
	return p.roots.Get(pkg, func(pkg *model.Package) string {
		vendor := cmp.Or(p.settings(pkg).csharp.RootNamespace, dotted(pkg.Info.Namespace, title), "Pulumi")
		return dotted(vendor, identifier) + "." + cmp.Or(p.namespace(pkg, pkg.Name), "_")
	})
}

func (p *csharpPrinter) alias(pkg *model.Package) string {
	root := p.root(pkg)
	return root[strings.LastIndexByte(root, '.')+1:]
}

func (p *csharpPrinter) locate(m *model.Member) place {
	at := place{name: title(m.Name)}
	if m.Module != "" {
		at.module = p.namespace(m.Package, m.Module)
	}
	switch {
	case m.Kind == model.KindResource && !m.IsProvider:
		at.name = title(renamed(m.Language, CSharp, m.Name))
	case m.Kind == model.KindFunction && m.Receiver == nil && (at.name == "Invoke" || at.name == "InvokeAsync"):
		at.name += "Function" // a class cannot share a name with its method
	}
	return at
}

func (p *csharpPrinter) isKubernetesMode(m *model.Member) bool {
	return p.settings(m.Package).csharp.Compatibility == kubernetesMode
}

// qualifier is what stands between the root and the name of a member's class.
func (p *csharpPrinter) qualifier(m *model.Member, u use) string {
	if m.Kind != model.KindType || m.IsEnum() {
		return dot(p.place(m).module)
	}
	side := pick(u.input, "Inputs.", "Outputs.")
	if p.isKubernetesMode(m) {
		return p.typesNamespace(m, side)
	}
	return dot(p.place(m).module) + side
}

func (p *csharpPrinter) typesNamespace(m *model.Member, side string) string {
	module := p.place(m).module
	if module == "" {
		module = p.namespace(m.Package, "")
	}
	return "Types." + side + dot(module)
}

func (p *csharpPrinter) class(m *model.Member, u use) string {
	name := p.Name(m)
	switch legacy := isLegacy(p.settings(m.Package).csharp.Compatibility); {
	case m.Kind != model.KindType || m.IsEnum():
		return name
	case u.state:
		return name + "GetArgs"
	case legacy && u.args && usedAs(m, inOutputFormInput):
		return name + "InputArgs"
	case u.args || legacy && u.input:
		return name + "Args"
	case legacy && usedAs(m, inFunction):
		return name + "Result"
	}
	return name
}

func (p *csharpPrinter) qualifiedName(m *model.Member) string {
	u := p.objectUse(m)
	return p.alias(m.Package) + "." + p.qualifier(m, u) + p.class(m, u)
}

func (p *csharpPrinter) names(m *model.Member) []string {
	switch m.Kind {
	case model.KindResource:
		return []string{p.Name(m) + "Args"}
	case model.KindType:
		return []string{p.class(m, p.objectUse(m)), p.class(m, pick(usedAs(m, inOutput), use{}, p.objectUse(m)))}
	}
	return nil
}

func (p *csharpPrinter) fieldName(f *model.Field) string {
	return renamed(f.Language, CSharp, title(strings.TrimPrefix(f.Name, "$")))
}

func (p *csharpPrinter) enumName(m *model.Member, v *model.EnumValue) string {
	if m.EnumKind == model.Boolean {
		return ""
	}
	// The rule is TypeScript's, but for the names that the enum's struct needs itself.
	name := enumNamer(nodejs.DocLanguageHelper{}.GetEnumName).name(m, v, p.Name(m))
	clashes := name == p.Name(m) || name == "Equals" || name == "GetHashCode" || name == "ToString"
	return name + pick(clashes, "Value", "")
}

func (p *csharpPrinter) install(w *writer) {
	w.text("dotnet add package ", shellWord(p.root(p.pkg)))
	if p.release() != "" {
		w.text(" --version ", shellWord(p.release()))
	}
}

func (p *csharpPrinter) refer(w *writer, m *model.Member) string {
	return w.alias(p.alias(m.Package), p.root(m.Package)) + "."
}

func (p *csharpPrinter) importLine(w *writer, c claim) {
	w.keyword("using")
	w.text(" ", pick(c.name == c.path, "", c.name+" = "), c.path, ";")
}

func (p *csharpPrinter) narrow(union *model.Type, u use) *model.Type { return p.narrowToPair(union, u) }

func (p *csharpPrinter) openType(w *writer, t *model.Type, u use) level {
	l := level{inner: u.below(), separator: ", "}
	lifted := u.takesOutput(t)
	// An input's own list or map makes itself on first use, and an ImmutableArray is a struct.
	mutable := u.input && !u.nested && isCollection(t)
	nullable := pick(u.optional && !mutable && t.Kind != model.Array, "?", "")
	l.inner.lift = u.lift && !lifted && t.Kind != model.Union
	if u.output {
		w.text("Output<")
	}
	generic := true
	switch {
	case t.Kind == model.Array:
		w.text(pick(lifted, "InputList<", pick(mutable, "List<", "ImmutableArray<")))
	case t.Kind == model.Map:
		w.text(pick(lifted, "InputMap<", pick(mutable, "Dictionary<string, ", "ImmutableDictionary<string, ")))
	case t.Kind == model.Union:
		w.text(pick(lifted, "InputUnion<", "Union<"))
	case t.Kind == model.JSON && lifted:
		w.text("InputJson")
		generic = false
	default:
		generic = lifted
		w.text(pick(lifted, "Input<", ""))
		if t.Member != nil {
			p.named(w, t, u)
		} else {
			w.text(csharpLeaves[t.Kind])
		}
	}
	l.closing = pick(generic, ">", "") + nullable + pick(u.output, ">", "")
	return l
}

func (p *csharpPrinter) named(w *writer, t *model.Type, u use) {
	m := t.Member
	switch {
	case w.inProgram:
		w.text(p.refer(w, m), p.qualifier(m, u))
	case t.Kind == model.Object && m.Package == p.pkg && m.Module == u.home.Module && !p.isKubernetesMode(m):
		w.text(pick(u.input, "Inputs.", "Outputs."))
	default:
		w.text(p.root(m.Package), ".", p.qualifier(m, u))
	}
	w.link(t, p.class(m, u))
}

func csharpParam(class, name string, optional bool) param {
	return param{before: class + pick(optional, "? ", " ") + name + pick(optional, " = null", "")}
}

func (p *csharpPrinter) constructor(w *writer, m *model.Member) {
	args := p.Name(m) + "Args"
	if p.isKubernetesMode(m) && !m.IsProvider {
		args = p.root(m.Package) + "." + p.typesNamespace(m, "Inputs.") + args
	}
	w.keyword("public")
	w.text(" ")
	w.funcName(p.Name(m))
	w.params(csharpName, csharpParam(args, "args", !anyRequired(m.Inputs) || p.isKubernetesMode(m)),
		csharpParam(optionsType(m), "options", true))
}

func (p *csharpPrinter) lookup(w *writer, m *model.Member) {
	params := []param{csharpName, {before: "Input<string> id"}}
	if m.HasState {
		params = append(params, csharpParam(p.Name(m)+"State", "state", true))
	}
	w.keyword("public static")
	w.text(" ", p.Name(m), " ")
	w.funcName("Get")
	w.params(append(params, csharpParam(optionsType(m), "options", true))...)
}

func (p *csharpPrinter) function(w *writer, m *model.Member, c call) {
	var params []param
	switch {
	case m.Positional:
		for _, f := range m.Inputs {
			name := camel(f.Name)
			name = " " + pick(csharpKeywords[name], "@", "") + name + pick(f.Required, "", " = null")
			params = append(params, param{t: f.Type, use: p.inputUse(m, c).of(f), after: name})
		}
	case len(m.Inputs) > 0 || m.HasInputs && c == direct:
		params = append(params, csharpParam(p.Name(m)+pick(c == direct, "Args", "InvokeArgs"), "args", !anyRequired(m.Inputs)))
	}
	head := func(params ...param) {
		w.keyword("public static")
		w.text(" ", pick(c == direct, "Task", "Output"), pick(m.HasResult(), "<", ""))
		w.result(m, p.Name(m)+"Result", "")
		w.text(pick(m.HasResult(), "> ", " "), p.Name(m), ".")
		w.funcName(pick(c == direct, "InvokeAsync", "Invoke"))
		w.params(params...)
	}
	head(append(params, csharpParam("InvokeOptions", pick(m.Positional, "invokeOptions", "options"), true))...)
	if c == viaOutput && !m.Positional {
		if len(params) > 0 {
			params[0] = csharpParam(p.Name(m)+"InvokeArgs", "args", false)
		}
		w.line()
		head(append(params, csharpParam("InvokeOutputOptions", "options", false))...)
	}
}

func (p *csharpPrinter) method(w *writer, m *model.Member) {
	class := p.Name(m.Receiver) + p.Name(m)
	var params []param
	if len(m.Inputs) > 0 {
		params = append(params, csharpParam(class+"Args", "args", !anyRequired(m.Inputs)))
	}
	w.keyword("public")
	w.text(" ")
	switch f := liftedResult(m, p.settings(p.pkg).csharp.LiftSingleValueMethodReturns); {
	case f != nil:
		w.typ(f.Type, use{home: m, output: true}.of(f))
	case m.HasResult():
		w.text("Output<")
		w.result(m, class+"Result", "")
		w.text(">")
	default:
		w.text("void")
	}
	w.text(" ")
	w.funcName(p.Name(m))
	w.params(params...)
}

func csharpUsing(w *writer, namespace string) { w.claim(namespace, namespace) }

func (p *csharpPrinter) program(w *writer, steps []*step) {
	csharpUsing(w, "Pulumi")
	waits := !steps[len(steps)-1].member.HasResult() && steps[len(steps)-1].member.Kind == model.KindFunction
	w.keyword("return await")
	w.text(" Deployment.RunAsync(", pick(waits, "async ", ""), "() =>\n{")
	w.depth++
	for _, s := range steps {
		m := s.member
		u, c := w.stepUse(s)
		name := p.refer(w, m) + p.qualifier(m, u) + p.Name(m)
		w.line()
		if c == direct {
			w.keyword("await")
			w.text(" ")
		} else {
			w.keyword("var")
			w.text(" ", s.variable, " = ")
		}
		switch {
		case s.existing:
			w.text(name, ".Get(")
			w.literals(existingName, existingID)
		case m.Kind == model.KindFunction:
			w.text(name, pick(c == direct, ".InvokeAsync(", ".Invoke("))
		default:
			w.keyword("new")
			w.text(" ", name, "(")
			w.quoted(placeholderName)
			w.text(pick(len(s.args.items) > 0, ", ", ""))
		}
		if m.Positional {
			u.nested = true // an argument takes no collection initializer
			w.arguments(s.args, u)
		} else if len(s.args.items) > 0 {
			w.keyword("new")
			w.text("() {")
			w.fields(s.args, u, "}")
		}
		w.text(");")
	}
	w.text("\n});")
}

func (p *csharpPrinter) openValue(w *writer, v *value, u use) level {
	l := level{inner: u.below()}
	switch m := v.t.Member; v.t.Kind {
	case model.Array, model.Map:
		l.closing = p.collection(w, v, u)
	case model.Object:
		w.keyword("new")
		w.text(" ")
		p.named(w, v.t, u)
		w.text(" {")
		l.closing = "}"
	case model.Enum:
		w.enumValue(v, func() string { return p.refer(w, m) + p.qualifier(m, u) + p.Name(m) + "." })
	case model.Resource:
		w.text(v.step.variable)
	case model.Asset, model.Archive:
		w.keyword("new")
		w.wrapped(" "+v.fileClass(), v.scalar)
	case model.JSON:
		csharpUsing(w, "System.Text.Json")
		w.wrapped("JsonDocument.Parse", placeholderJSON)
		w.text(".RootElement")
	default:
		w.literal(v.scalar)
	}
	return l
}

// collection opens an initializer for a property's own list or map. Those further in are immutable.
func (p *csharpPrinter) collection(w *writer, v *value, u use) (closing string) {
	isMap, isEmpty := v.t.Kind == model.Map, len(v.items) == 0
	if !u.nested && v.t == v.declared {
		w.text(pick(isEmpty, "{", pick(isMap, "{ { ", "{ ")))
		closing = pick(isMap && !isEmpty, " } }", " }")
	} else {
		csharpUsing(w, "System.Collections.Immutable")
		w.typ(v.t, use{input: true, args: u.args, nested: true})
		w.text(".Empty", pick(isEmpty, "", ".Add("))
		closing = pick(isEmpty, "", ")")
	}
	if isMap && !isEmpty {
		w.literal(v.scalar)
		w.text(", ")
	}
	return closing
}

func (p *csharpPrinter) openField(w *writer, object *value, i int, _ use) string {
	w.line(p.fieldName(object.items[i].field), " = ")
	return ","
}
