package lang

import (
	"cmp"
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/model"
)

type javaPrinter struct{ *sdk }

var (
	javaLeaves = leaves{
		model.Any: "Object", model.JSON: "JsonElement", model.String: "String", model.Integer: "Integer",
		model.Number: "Double", model.Boolean: "Boolean", model.Asset: "AssetOrArchive", model.Archive: "Archive",
	}
	javaKeywords = wordSet(`abstract assert boolean break byte case catch char class const continue default do double
		else enum extends false final finally float for goto if implements import instanceof int interface long native
		new null package private protected public return short static strictfp super switch synchronized this throw
		throws transient true try var void volatile while`)
	// javaInherited are the methods of Object and of builders that a field would clash with.
	javaInherited = wordSet("builder clone equals finalize getClass hashCode notify notifyAll toString wait")

	javaName = param{before: "String name"}
)

func javaWord(name string) string {
	name = strings.ReplaceAll(name, "-", "")
	if rest, ok := strings.CutPrefix(name, "$"); ok && rest == identifier(rest) {
		return name
	}
	name = identifier(name)
	return name + pick(javaKeywords[name], "_", "")
}

func javaClass(name string) string { return javaWord(upperFirst(name)) }

func (p *javaPrinter) group(pkg *model.Package) string {
	return strings.TrimSuffix(cmp.Or(p.settings(pkg).java.BasePackage, "com."+cmp.Or(pkg.Info.Namespace, "pulumi")), ".")
}

func (p *javaPrinter) locate(m *model.Member) place {
	packages := p.settings(m.Package).java.Packages
	path := p.group(m.Package) + "." + mapped(packages, m.Package.Name) + "." + pick(m.Module == "", "", mapped(packages, m.Module))
	at := place{dotted(path, javaWord), javaClass(m.Name)}
	if m.Kind == model.KindFunction {
		first, size := utf8.DecodeRuneInString(at.name)
		at.name = javaWord(string(unicode.ToLower(first)) + at.name[size:])
	}
	return at
}

// class is the package and the name of the class for a member. A module's functions share one.
func (p *javaPrinter) class(m *model.Member, u use) place {
	at := p.place(m)
	switch {
	case m.Kind == model.KindFunction:
		module := mapped(p.settings(m.Package).java.Packages, m.Module)
		at.name = javaClass(cmp.Or(module[strings.LastIndexAny(module, "./")+1:], m.Package.Name)) + "Functions"
	case m.IsEnum():
		at.module += ".enums"
	case m.Kind == model.KindType:
		at.module += pick(u.input, ".inputs", ".outputs")
		at.name += pick(u.args, "Args", "")
	}
	return at
}

func (p *javaPrinter) qualifiedName(m *model.Member) string {
	at := p.class(m, p.objectUse(m))
	return at.module + "." + at.name + pick(m.Kind == model.KindFunction, "."+p.Name(m), "")
}

func (p *javaPrinter) names(m *model.Member) []string {
	switch m.Kind {
	case model.KindResource:
		return []string{p.Name(m) + "Args"}
	case model.KindFunction:
		return []string{p.Name(m) + "Plain"}
	}
	return []string{p.class(m, p.objectUse(m)).name}
}

func (p *javaPrinter) fieldName(f *model.Field) string {
	name := javaWord(renamed(f.Language, Java, f.Name))
	isGetter := f.Side == model.SideOutput && f.Owner.Kind == model.KindResource && f != f.Owner.ID
	return name + pick(javaInherited[name] || isGetter && (name == "id" || name == "urn"), "_", "")
}

func (p *javaPrinter) enumName(m *model.Member, v *model.EnumValue) string {
	if m.EnumKind == model.Boolean {
		return ""
	}
	return enumNamer(func(e *schema.Enum, _ string) (string, error) {
		name := upperFirst(javaWord(codegen.ExpandShortEnumName(cmp.Or(e.Name, fmt.Sprint(e.Value)))))
		for strings.Contains(name, "__") {
			name = strings.ReplaceAll(name, "__", "_")
		}
		return pick(name == "_", "", name), nil
	}).name(m, v, p.Name(m))
}

func (p *javaPrinter) install(w *writer) {
	w.text("<dependency>",
		"\n    <groupId>", html.EscapeString(p.group(p.pkg)), "</groupId>",
		"\n    <artifactId>", html.EscapeString(p.pkg.Name), "</artifactId>",
		"\n    <version>", html.EscapeString(cmp.Or(p.release(), "[0,)")), "</version>",
		"\n</dependency>")
}

// javaImport returns a class's simple name, or its full name if another class has taken that.
func javaImport(w *writer, module, name string) string {
	path := module + "." + name
	return pick(name != "Main" && name != "String" && w.claim(name, path), name, path)
}

func (p *javaPrinter) imported(w *writer, m *model.Member, u use) string {
	at := p.class(m, u)
	return javaImport(w, at.module, at.name)
}

func (p *javaPrinter) refer(w *writer, m *model.Member) string {
	return p.imported(w, m, p.objectUse(m)) + "."
}

func (p *javaPrinter) importLine(w *writer, c claim) {
	w.keyword("import")
	w.text(" ", c.path, ";")
}

func (p *javaPrinter) narrow(union *model.Type, u use) *model.Type { return p.narrowToPair(union, u) }

func (p *javaPrinter) openType(w *writer, t *model.Type, u use) level {
	l := level{inner: u.below(), separator: ", "}
	l.inner.lift = false
	opened := 0
	open := func(when bool, text string) {
		if when {
			w.text(text)
			opened++
		}
	}
	open(u.output || u.takesOutput(t), "Output<")
	open(u.optional && !u.input && (u.output || !isCollection(t)), "Optional<")
	open(t.Kind == model.Array, "List<")
	open(t.Kind == model.Map, "Map<String, ")
	open(t.Kind == model.Union, "Either<")
	if t.Member != nil {
		w.link(t, p.Name(t.Member), pick(t.Kind == model.Object && u.args, "Args", ""))
	} else if t.Kind <= model.JSON {
		w.text(javaLeaves[t.Kind])
	}
	l.closing = ">>>"[:opened]
	return l
}

func (p *javaPrinter) constructor(w *writer, m *model.Member) {
	params := []param{javaName, {before: p.Name(m) + "Args args"}, {before: optionsType(m) + " options"}}
	for n := range params {
		w.text(pick(n > 0, "\n", ""))
		w.keyword("public")
		w.text(" ")
		w.funcName(p.Name(m))
		w.params(params[:n+1]...)
	}
}

func (p *javaPrinter) lookup(w *writer, m *model.Member) {
	params := []param{javaName, {before: "Output<String> id"}}
	if m.HasState {
		params = append(params, param{before: p.Name(m) + "State state"})
	}
	w.keyword("public static")
	w.text(" ", p.Name(m), " ")
	w.funcName("get")
	w.params(append(params, param{before: "CustomResourceOptions options"})...)
}

func (p *javaPrinter) function(w *writer, m *model.Member, c call) {
	class, form := javaClass(m.Name), pick(c == direct, "Plain", "")
	args := param{before: pick(m.HasInputs, class+form+"Args", "InvokeArgs") + " args"}
	overloads := [][]param{{}, {args}, {args, {before: "InvokeOptions options"}}, {args, {before: "InvokeOutputOptions options"}}}
	overloads = overloads[pick(anyRequired(m.Inputs), 1, 0):pick(c == direct, 3, 4)]
	if m.Positional {
		overloads = [][]param{nil}
		for _, f := range m.Inputs {
			overloads[0] = append(overloads[0], param{
				before: pick(f.Required, "", "@Nullable "), t: f.Type, use: p.inputUse(m, c), after: " " + javaWord(f.Name),
			})
		}
	}
	for i, params := range overloads {
		w.text(pick(i > 0, "\n", ""))
		w.keyword("public static")
		w.text(" ", pick(c == direct, "CompletableFuture<", "Output<"))
		w.result(m, class+"Result", "Void")
		w.text("> ", p.class(m, use{}).name, ".")
		w.funcName(p.Name(m), form)
		w.params(params...)
	}
}

func (p *javaPrinter) program(w *writer, steps []*step) {
	w.keyword("public class")
	w.text(" Main {\n    ")
	w.keyword("public static void")
	w.text(" main(String[] args) {\n        ", javaImport(w, "com.pulumi", "Pulumi"), ".run(ctx -> {")
	w.depth = 3
	for _, s := range steps {
		m := s.member
		u, _ := w.stepUse(s)
		w.line()
		w.keyword("var")
		w.text(" ", s.variable, " = ")
		argsPackage := p.place(m).module
		switch {
		case s.existing:
			w.text(p.imported(w, m, u), ".get(")
			w.quoted(existingName)
			w.wrapped(", "+javaImport(w, "com.pulumi.core", "Output")+".of", existingID)
			w.text(pick(m.HasState || isGuessed(m) && isLegacy(p.settings(m.Package).csharp.Compatibility), ", null, null", ", null"))
		case m.Kind == model.KindFunction:
			w.text(p.imported(w, m, u), ".", p.Name(m), "(")
			argsPackage += ".inputs"
		default:
			w.keyword("new")
			w.text(" ", p.imported(w, m, u), "(")
			w.quoted(placeholderName)
			w.text(pick(len(s.args.items) > 0, ", ", ""))
		}
		if m.Positional {
			w.arguments(s.args, u)
		} else if len(s.args.items) > 0 {
			w.text(javaImport(w, argsPackage, javaClass(m.Name)+"Args"), ".builder()")
			w.fields(s.args, u, javaBuild(s.args))
		}
		w.text(");")
	}
	w.text("\n        });\n    }\n}")
}

// javaBuild ends a builder, in line with its setters.
func javaBuild(object *value) string { return pick(object.isMultiline(), "    .build()", ".build()") }

func (p *javaPrinter) openValue(w *writer, v *value, u use) level {
	l := level{inner: u.below()}
	if either := p.spelled(v.declared, u); either.Kind == model.Union {
		w.text(javaImport(w, "com.pulumi.core", "Either"), pick(either.Options[1] == v.t, ".ofRight(", ".ofLeft("))
		l.closing = ")"
	}
	switch m := v.t.Member; v.t.Kind {
	case model.Array, model.Map:
		w.text(javaImport(w, "java.util", pick(v.t.Kind == model.Array, "List", "Map")), ".of(")
		if v.t.Kind == model.Map && len(v.items) > 0 {
			w.literal(v.scalar)
			w.text(", ")
		}
		l.closing += ")"
	case model.Object:
		w.text(p.imported(w, m, u), ".builder()")
		l.closing = javaBuild(v) + l.closing
	case model.Enum:
		w.enumValue(v, func() string { return p.imported(w, m, u) + "." })
	case model.Resource:
		w.text(v.step.variable)
	case model.Asset, model.Archive:
		w.keyword("new")
		w.wrapped(" "+javaImport(w, "com.pulumi.asset", v.fileClass()), v.scalar)
	case model.JSON:
		w.wrapped(javaImport(w, "com.google.gson", "JsonParser")+".parseString", placeholderJSON)
	case model.Number: // an int does not box to a Double
		number := formatNumber(v.scalar.(float64))
		w.emit(Token{Type: chroma.LiteralNumber}, number, pick(strings.ContainsAny(number, ".e"), "", ".0"))
	default:
		w.literal(v.scalar)
	}
	return l
}

func (p *javaPrinter) openField(w *writer, object *value, i int, _ use) string {
	w.line(".", p.fieldName(object.items[i].field), "(")
	return ")"
}
