package lang

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

const pythonRequired = "# required"

// forms lists the class and the dict form if a resource's or a function's inputs differ between them.
func (p *pythonPrinter) forms(m *model.Member) []Form {
	for _, f := range m.Inputs {
		for t := range f.Type.Named() {
			if t.Kind == model.Object && p.hasDicts(t.Member) {
				return []Form{ClassForm, DictForm}
			}
		}
	}
	return []Form{AnyForm}
}

func (p *pythonPrinter) def(w *writer, name string, params ...param) {
	w.keyword("def")
	w.text(" ")
	w.funcName(name)
	w.params(params...)
}

// keywords are parameters that all default to None, as the SDK has even the required ones.
func (p *pythonPrinter) keywords(fields []*model.Field, u use) []param {
	params := make([]param, len(fields))
	u.optional = true
	for i, f := range fields {
		params[i] = param{p.fieldName(f) + ": ", f.Type, u, " = None", pick(f.Required, pythonRequired, "")}
	}
	return params
}

// keywordsOnly are the parameters of a method, the required ones first.
func (p *pythonPrinter) keywordsOnly(fields []*model.Field, u use) []param {
	params := append(make([]param, 0, len(fields)+2), param{before: pick(len(fields) > 0, "self, *", "self")})
	for _, f := range requiredFirst(fields) {
		params = append(params, param{
			p.fieldName(f) + ": ", f.Type, u.of(f), pick(f.Required, "", " = None"), pick(f.Required, pythonRequired, ""),
		})
	}
	return params
}

func requiredFirst(fields []*model.Field) []*model.Field {
	sorted := slices.Clone(fields)
	slices.SortStableFunc(sorted, func(a, b *model.Field) int { return pick(a.Required, 0, 1) - pick(b.Required, 0, 1) })
	return sorted
}

var (
	pythonResourceName    = param{before: "resource_name: str"}
	pythonResourceOptions = param{before: "opts: Optional[pulumi.ResourceOptions] = None"}
)

func (p *pythonPrinter) constructor(w *writer, m *model.Member) {
	u := p.inputUse(m, viaOutput)
	u.form = w.form
	// Only the class form has the second overload: no TypedDict stands for a resource's own arguments.
	overload := pick(w.form == DictForm, "", "@overload\n")
	w.text(overload)
	p.def(w, p.Name(m), append([]param{pythonResourceName, pythonResourceOptions}, p.keywords(m.Inputs, u)...)...)
	w.text(": ...")
	if overload == "" {
		return
	}
	args := param{before: "args: " + p.argsClass(m), note: pythonRequired}
	if !anyRequired(m.Inputs) {
		args = param{before: "args: Optional[" + p.argsClass(m) + "] = None"}
	}
	w.text("\n\n", overload)
	p.def(w, p.Name(m), pythonResourceName, args, pythonResourceOptions)
	w.text(": ...")
}

func (p *pythonPrinter) lookup(w *writer, m *model.Member) {
	params := []param{pythonResourceName, {before: "id: pulumi.Input[str]"}, pythonResourceOptions}
	w.text("@staticmethod\n")
	p.def(w, "get", append(params, p.keywords(m.State, p.inputUse(m, viaOutput))...)...)
	w.text(" -> ", p.Name(m), ": ...")
}

func (p *pythonPrinter) function(w *writer, m *model.Member, c call) {
	u := p.inputUse(m, c)
	u.form = w.form
	options := pick(c == direct, "pulumi.InvokeOptions", "Union[pulumi.InvokeOptions, pulumi.InvokeOutputOptions]")
	params := append(p.keywords(m.Inputs, u), param{before: "opts: Optional[" + options + "] = None"})
	p.def(w, p.Name(m)+pick(c == direct, "", "_output"), params...)
	w.text(" -> ", pick(c == direct, "", "pulumi.Output["))
	awaitable := pick(c == direct, "Awaitable", "")
	switch {
	case m.HasOutputs:
		w.text(awaitable, title(m.Name), "Result")
	case m.Returns == nil:
		w.text("Awaitable[None]")
	case m.Returns.Kind == model.Object:
		w.link(m.Returns, awaitable, p.Name(m.Returns.Member))
	default:
		w.typ(m.Returns, use{home: m})
	}
	w.text(pick(c == direct, "", "]"), ": ...")
}

func (p *pythonPrinter) method(w *writer, m *model.Member) {
	p.def(w, p.Name(m), p.keywordsOnly(m.Inputs, p.inputUse(m, viaOutput))...)
	w.text(" -> ")
	_, isObject := resultFields(m)
	result := p.Name(m.Receiver) + "." + title(m.Name) + "Result"
	switch f := liftedResult(m, p.settings(m.Package).python.LiftSingleValueMethodReturns); {
	case f != nil:
		w.typ(f.Type, use{home: m, output: true}.of(f))
	case isObject:
		w.text(pick(m.ReturnsPlain, result, "pulumi.Output["+result+"]"))
	case m.ReturnsPlain:
		w.typ(m.Returns, use{home: m})
	default:
		w.text("None")
	}
	w.text(": ...")
}

func (p *pythonPrinter) definitions(m *model.Member) []Block {
	var blocks []Block
	define := func(form Form, title, name, base string, body func(*writer)) {
		blocks = append(blocks, p.block(Definition, form, title, func(w *writer) {
			w.keyword("class")
			w.text(" ")
			w.className(name)
			w.text(base, ":")
			w.depth++
			size := len(w.buf)
			if body(w); len(w.buf) == size {
				w.text(" ...")
			}
		}))
	}
	if m.IsEnum() && m.EnumKind != model.Boolean {
		define(AnyForm, "Enum", p.Name(m), "("+pythonLeaves[m.EnumKind]+", Enum)", func(w *writer) { p.members(w, m) })
	}
	hasDicts := p.hasDicts(m)
	for _, u := range p.inputUses(m) {
		define(pick(hasDicts, ClassForm, AnyForm), "Input class", p.class(m, u), "", func(w *writer) {
			u.form = ClassForm
			w.line()
			p.def(w, "__init__", p.keywordsOnly(m.Fields, u)...)
			w.text(": ...")
		})
		if hasDicts {
			u.form = DictForm
			define(DictForm, "Input dict", p.class(m, u)+"Dict", "(TypedDict)", func(w *writer) { p.attributes(w, m, u) })
		}
	}
	if u := (use{home: m}); usedAs(m, inOutput) {
		define(AnyForm, "Output class", p.class(m, u), "(dict)", func(w *writer) { p.attributes(w, m, u) })
	}
	return blocks
}

func (p *pythonPrinter) members(w *writer, enum *model.Member) {
	for _, v := range enum.Values {
		if name := p.EnumName(enum, v); name != "" {
			w.line(name, " = ")
			w.literal(v.Value)
		}
	}
}

func (p *pythonPrinter) attributes(w *writer, m *model.Member, u use) {
	for _, f := range requiredFirst(m.Fields) {
		w.line(p.fieldName(f), ": ")
		if u.form == DictForm && !f.Required {
			w.text("NotRequired[")
			w.typ(f.Type, u)
			w.text("]")
		} else {
			w.typ(f.Type, u.of(f))
		}
	}
}

func (p *pythonPrinter) program(w *writer, steps []*step) {
	for i, s := range steps {
		m := s.member
		u, c := w.stepUse(s)
		w.text(pick(i > 0, "\n\n", ""))
		if m.Kind == model.KindResource || m.HasResult() {
			w.text(p.snake(s.variable), " = ")
		}
		w.text(p.refer(w, m), p.Name(m))
		switch {
		case s.existing:
			w.text(".get(")
			w.literals(existingName, existingID)
		case m.Kind == model.KindFunction:
			w.text(pick(c == direct, "(", "_output("))
		default:
			w.text("(")
			w.quoted(placeholderName)
			w.text(pick(len(s.args.items) > 0, ",", ""))
		}
		w.fields(s.args, u, ")")
	}
}

func (p *pythonPrinter) openValue(w *writer, v *value, u use) level {
	l := level{inner: u}
	switch m := v.t.Member; v.t.Kind {
	case model.Array, model.Map, model.JSON:
		l.closing = w.braces(v, "")
	case model.Object:
		if u.form == DictForm && p.hasDicts(m) {
			w.text("{")
			l.closing = "}"
		} else {
			w.text(p.refer(w, m), p.class(m, u), "(")
			l.closing, l.inner.form = ")", ClassForm // a class takes no dicts
		}
	case model.Enum:
		w.enumValue(v, func() string { return p.refer(w, m) + p.Name(m) + "." })
	case model.Resource:
		w.text(p.snake(v.step.variable))
	case model.Asset, model.Archive:
		w.wrapped(w.alias("pulumi", "pulumi")+"."+v.fileClass(), v.scalar)
	default:
		w.literal(v.scalar)
	}
	return l
}

func (p *pythonPrinter) openField(w *writer, object *value, i int, u use) string {
	f := object.items[i].field
	if w.line(); u.form == DictForm && f.Side == model.SideField {
		w.quoted(p.fieldName(f))
		w.text(": ")
	} else {
		w.text(p.fieldName(f), "=")
	}
	return ","
}
