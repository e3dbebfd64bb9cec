package lang

import (
	"cmp"
	"path"
	"strings"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

const goRuntime = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

type goPrinter struct {
	*sdk
	layouts      memo.Map[*model.Package, *goLayout]
	packageNames memo.Map[string, string]
}

var (
	goLeaves = leaves{
		model.Any: "interface{}", model.JSON: "interface{}", model.String: "string", model.Integer: "int",
		model.Number: "float64", model.Boolean: "bool", model.Asset: "pulumi.AssetOrArchive", model.Archive: "pulumi.Archive",
	}
	// goStems begin the names of the types that take or give Outputs, such as pulumi.StringArrayInput.
	goStems = leaves{
		model.Any: "pulumi.", model.JSON: "pulumi.", model.String: "pulumi.String", model.Integer: "pulumi.Int",
		model.Number: "pulumi.Float64", model.Boolean: "pulumi.Bool", model.Asset: "pulumi.AssetOrArchive", model.Archive: "pulumi.Archive",
	}
	// goLocals would hide a package of the same name in an example.
	goLocals = wordSet("ctx err main result error nil string true false")

	goContext         = param{before: "ctx *pulumi.Context"}
	goResourceOptions = param{before: "opts ...pulumi.ResourceOption"}
)

func (p *goPrinter) install(w *writer) { w.text("go get ", p.pinned(p.layout(p.pkg).base, "@v")) }

func (p *goPrinter) refer(w *writer, m *model.Member) string {
	name := p.packageName(m)
	return w.alias(name+pick(goLocals[name], "pkg", ""), p.place(m).module) + "."
}

func (p *goPrinter) importLine(w *writer, c claim) {
	w.keyword("import")
	w.text(" ")
	goImportSpec(w, c)
}

func goImportSpec(w *writer, c claim) {
	w.text(pick(c.name == path.Base(c.path), "", c.name+" "))
	w.quoted(c.path)
}

// goHeader writes what comes before a program's declarations.
func goHeader(w *writer, claimed []claim) {
	w.keyword("package")
	w.text(" main\n\n")
	w.keyword("import")
	w.text(" (")
	for _, c := range claimed {
		w.text("\n\t")
		goImportSpec(w, c)
	}
	w.text("\n)")
}

func (p *goPrinter) narrow(union *model.Type, _ use) *model.Type {
	return cmp.Or(p.relaxedEnum(union), anyType)
}

// goNeedsPointer reports whether the type has no nil of its own to say that a field is unset.
func goNeedsPointer(t *model.Type) bool {
	switch t.Kind {
	case model.String, model.Integer, model.Number, model.Boolean, model.Object, model.Enum:
		return true
	}
	return false
}

func (p *goPrinter) openType(w *writer, t *model.Type, u use) level {
	pointer := u.optional && goNeedsPointer(t)
	if !u.fused && (u.output || u.takesOutput(t)) {
		u.fused, u.suffix = true, pick(u.output, pick(pointer, "PtrOutput", "Output"), pick(pointer, "PtrInput", "Input"))
	}
	l := level{inner: u.below()}
	if !u.fused && (pointer || t.Kind == model.Resource) {
		w.text("*")
	}
	switch {
	case isCollection(t) && u.fused:
		l.inner.suffix = pick(t.Kind == model.Array, "Array", "Map") + u.suffix
	case isCollection(t):
		w.text(pick(t.Kind == model.Array, "[]", "map[string]"))
	case t.Member != nil:
		p.qualify(w, t.Member, u)
		w.link(t, p.Name(t.Member), pick(t.Kind == model.Object && u.args && !u.fused, "Args", u.suffix))
	case u.fused:
		w.text(goStems[t.Kind], pick(isUntyped(t) && u.suffix == "Output", "Any", ""), u.suffix)
	default:
		w.text(goLeaves[t.Kind])
	}
	return l
}

func (p *goPrinter) qualify(w *writer, m *model.Member, u use) {
	if w.inProgram {
		w.text(p.refer(w, m))
	} else if p.place(m).module != p.place(u.home).module {
		w.text(p.packageName(m), ".")
	}
}

func goFunc(w *writer, receiver, name string, params ...param) {
	w.keyword("func")
	w.text(" ", receiver)
	w.funcName(name)
	w.params(params...)
	w.text(" ")
}

func (p *goPrinter) constructor(w *writer, m *model.Member) {
	name := p.Name(m)
	goFunc(w, "", "New"+name, goContext, param{before: "name string"}, param{before: "args *" + name + "Args"}, goResourceOptions)
	w.text("(*", name, ", error)")
}

func (p *goPrinter) lookup(w *writer, m *model.Member) {
	name := p.Name(m)
	goFunc(w, "", "Get"+name, goContext, param{before: "name string"}, param{before: "id pulumi.IDInput"},
		param{before: "state *" + name + "State"}, goResourceOptions)
	w.text("(*", name, ", error)")
}

func (p *goPrinter) function(w *writer, m *model.Member, c call) {
	name := p.Name(m) + pick(c == direct, "", "Output")
	params := []param{goContext}
	if m.Positional {
		for _, f := range m.Inputs {
			name := goWord(f.Name)
			name += pick(name == "ctx" || name == "args" || name == "opts", "Arg ", " ")
			params = append(params, param{before: name, t: f.Type, use: p.inputUse(m, c).of(f)})
		}
	} else if m.HasInputs {
		params = append(params, param{before: "args " + pick(c == direct, "*", "") + name + "Args"})
	}
	goFunc(w, "", name, append(params, param{before: "opts ...pulumi.InvokeOption"})...)
	w.text(pick(c == direct && m.HasResult(), "(", ""))
	switch _, isObject := resultFields(m); {
	case m.HasOutputs:
		w.text(pick(c == direct, "*", ""), p.Name(m), "Result", pick(c == direct, "", "Output"))
	case isObject:
		w.link(m.Returns, pick(c == direct, "*", ""), p.Name(m), "Result", pick(c == direct, "", "Output"))
	case m.Returns != nil:
		w.typ(m.Returns, use{home: m, output: c == viaOutput})
	}
	w.text(pick(c == direct, pick(m.HasResult(), ", error)", "error"), ""))
}

func (p *goPrinter) method(w *writer, m *model.Member) {
	class := p.Name(m.Receiver) + p.Name(m)
	params := []param{goContext}
	if len(m.Inputs) > 0 {
		params = append(params, param{before: "args *" + class + "Args"})
	}
	goFunc(w, "(r *"+p.Name(m.Receiver)+") ", p.Name(m), params...)
	_, isObject := resultFields(m)
	if !isObject && !m.ReturnsPlain {
		w.text("error")
		return
	}
	w.text("(")
	switch f := liftedResult(m, p.settings(p.pkg).golang.LiftSingleValueMethodReturns); {
	case f != nil:
		w.typ(f.Type, use{home: m, output: true}.of(f))
	case isObject:
		w.text(class, pick(m.ReturnsPlain, "Result", "ResultOutput"))
	default:
		w.typ(m.Returns, use{home: m})
	}
	w.text(", error)")
}

func (p *goPrinter) program(w *writer, steps []*step) {
	w.claim("pulumi", goRuntime)
	w.keyword("func")
	w.text(" main() {\n\tpulumi.Run(")
	w.keyword("func")
	w.text("(ctx *pulumi.Context) error {")
	w.depth = 2
	giveBack := func(what string) {
		w.line()
		w.keyword("return")
		w.text(" ", what)
	}
	for _, s := range steps[:len(steps)-1] {
		w.line(s.variable, ", err := ")
		p.call(w, s)
		w.line()
		w.keyword("if")
		w.text(" err != nil {")
		w.depth++
		giveBack("err")
		w.depth--
		w.line("}")
	}
	s := steps[len(steps)-1]
	switch _, c := w.stepUse(s); {
	case s.member.Kind == model.KindFunction && c == viaOutput:
		w.line(s.variable, " := ")
		p.call(w, s)
		w.line("ctx.Export(")
		w.quoted(s.variable)
		w.text(", ", s.variable, ")")
		giveBack("nil")
	case s.member.Kind == model.KindFunction && !s.member.HasResult():
		giveBack("")
		p.call(w, s)
	default:
		w.line("_, err ", pick(len(steps) > 1, "= ", ":= "))
		p.call(w, s)
		giveBack("err")
	}
	w.text("\n\t})\n}")
}

func (p *goPrinter) call(w *writer, s *step) {
	m := s.member
	u, c := w.stepUse(s)
	qualifier, name := p.refer(w, m), p.Name(m)
	switch {
	case s.existing:
		w.text(qualifier, "Get", name, "(ctx, ")
		w.quoted(existingName)
		w.wrapped(", pulumi.ID", existingID)
		w.text(", nil")
	case m.Kind == model.KindResource:
		w.text(qualifier, "New", name, "(ctx, ")
		w.quoted(placeholderName)
		w.text(", &", qualifier, name, "Args{")
		w.fields(s.args, u, "}")
	default:
		name += pick(c == direct, "", "Output")
		w.text(qualifier, name, "(ctx")
		if m.Positional {
			w.text(", ")
			w.arguments(s.args, u)
		} else if m.HasInputs {
			w.text(pick(c == direct, ", &", ", "), qualifier, name, "Args{")
			w.fields(s.args, u, "}")
		}
	}
	w.text(")")
}

func (p *goPrinter) openValue(w *writer, v *value, u use) level {
	u.fused = u.fused || u.takesOutput(v.declared)
	spelled := p.spelled(v.declared, u)
	pointer := u.optional && !u.fused && goNeedsPointer(spelled)
	u = u.below()
	// The elements of a plain collection in an interface{} are plain as well.
	u.lift = u.lift && (u.fused || !isUntyped(spelled))
	l := level{inner: u}
	switch m := v.t.Member; v.t.Kind {
	case model.Array, model.Map:
		w.typ(v.t, u) // fused already, so the name gets no "Input"
		w.text("{")
		if l.closing = "}"; v.t.Kind == model.Map && len(v.items) > 0 {
			w.literal(v.scalar)
			w.text(": ")
		}
	case model.Object:
		w.text(pick(u.fused || pointer, "&", ""), p.refer(w, m), p.Name(m), pick(u.args, "Args{", "{"))
		l.closing = "}"
	case model.Enum:
		p.enum(w, v, spelled, u.fused, pointer)
	case model.Resource:
		w.text(v.step.variable)
	case model.Asset, model.Archive:
		w.wrapped("pulumi.New"+v.fileClass(), v.scalar)
	case model.JSON:
		w.text(pick(u.fused, "pulumi.Map{", "map[string]interface{}{"))
		w.quoted(placeholderKey)
		w.text(": ")
		goScalar(w, model.String, v.scalar, u.fused, false)
		w.text("}")
	default:
		goScalar(w, pick(v.t.Kind == model.Any, model.String, v.t.Kind), v.scalar, u.fused, pointer)
	}
	return l
}

func goScalar(w *writer, kind model.TypeKind, scalar any, fused, pointer bool) {
	if fused || pointer {
		w.wrapped(goStems[kind]+pick(pointer, "Ref", ""), scalar)
	} else {
		w.literal(scalar)
	}
}

func (p *goPrinter) enum(w *writer, v *value, spelled *model.Type, fused, pointer bool) {
	m := v.t.Member
	switch name := p.EnumName(m, v.member); {
	case spelled.Kind != model.Enum: // a union, for which the SDK has only the primitive
		goScalar(w, m.EnumKind, v.scalar, fused, pointer)
	case pointer: // a constant has no address
		w.text("(*", p.refer(w, m), p.Name(m), ")(")
		goScalar(w, m.EnumKind, v.scalar, false, true)
		w.text(")")
	case name == "":
		w.wrapped(p.refer(w, m)+p.Name(m), v.scalar)
	default:
		w.text(p.refer(w, m), name)
	}
}

// openField lines up the values of neighbouring one-line fields, as gofmt does.
func (p *goPrinter) openField(w *writer, object *value, i int, _ use) string {
	items := object.items
	name := p.fieldName(items[i].field)
	if items[i].isMultiline() {
		w.line(name, ": ")
		return ","
	}
	if i == 0 || items[i-1].isMultiline() {
		w.nameWidth = 0
		for j := i; j < len(items) && !items[j].isMultiline(); j++ {
			w.nameWidth = max(w.nameWidth, len(p.fieldName(items[j].field)))
		}
	}
	w.line(name, ": ", strings.Repeat(" ", w.nameWidth-len(name)))
	return ","
}
