package csharp

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func using(w *lang.Writer, namespace string) { w.Claim(namespace, namespace) }

func (p *printer) WriteProgram(w *lang.Writer, steps []*lang.Step) {
	using(w, "Pulumi")
	w.Keyword("return await")
	w.Text(" Deployment.RunAsync(")
	if steps[len(steps)-1].Call == lang.Direct {
		w.Text("async ")
	}
	w.Text("() =>\n{")
	w.Depth++
	for _, s := range steps {
		w.Line()
		if s.Call == lang.Direct {
			w.Keyword("await")
			w.Text(" ")
		} else {
			w.Keyword("var")
			w.Text(" ", s.Variable, " = ")
		}
		p.writeCall(w, s)
	}
	w.Text("\n});")
}

func (p *printer) writeCall(w *lang.Writer, s *lang.Step) {
	m, u := s.Member, w.StepUse(s)
	class := p.Refer(w, m) + p.qualifier(m, u) + p.Name(m)
	switch {
	case s.Existing:
		w.Text(class, ".Get(")
		w.ExistingArguments()
	case m.Kind == model.KindFunction:
		w.Text(class, ".", calls[s.Call].method, "(")
	default:
		w.Keyword("new")
		w.Text(" ", class, "(")
		w.ResourceName(s, ", ")
	}
	if m.Positional {
		w.Arguments(s.Args, u)
	} else if s.HasArgs() {
		w.Keyword("new")
		w.Text("() {")
		w.Fields(s.Args, u, "}")
	}
	w.Text(");")
}

func (p *printer) OpenValue(w *lang.Writer, v *lang.Value, u lang.Use) lang.Use {
	inner := u.Below()
	if v.Declared.Plain && inner.TakesOutput(v.Type) && p.Spelled(v.Declared, u).Kind == model.Union {
		// The variant of a plain union is an Input, and C# makes only one conversion unasked.
		w.Text("(")
		w.Type(v.Type, inner)
		w.Text(")")
	}
	switch m := v.Type.Member; v.Type.Kind {
	case model.Array, model.Map:
		p.openCollection(w, v, u)
	case model.Object:
		w.Keyword("new")
		w.Text(" ")
		p.writeNamed(w, v.Type, u)
		w.Open(" {", "}")
	case model.Enum:
		w.EnumValue(v, func() string { return p.Refer(w, m) + p.qualifier(m, u) + p.Name(m) + "." })
	case model.Resource:
		w.Text(v.Step.Variable)
	case model.Asset, model.Archive:
		w.Keyword("new")
		w.CallWith(" "+v.FileClass(), v.Scalar)
	case model.JSON:
		using(w, "System.Text.Json")
		w.CallWith("JsonDocument.Parse", lang.PlaceholderJSON)
		w.Text(".RootElement")
	default:
		w.Literal(v.Scalar)
	}
	inner.AcceptsOutputs = u.AcceptsOutputs && v.Type.Plain
	return inner
}

// openCollection opens an initializer for a property's own list or map, or makes the collection for an argument
// or an element.
func (p *printer) openCollection(w *lang.Writer, v *lang.Value, u lang.Use) {
	isMap, isEmpty := v.Type.Kind == model.Map, len(v.Items) == 0
	switch {
	case u.Argument && (u.Optional || !u.AcceptsOutputs):
		using(w, "System.Collections.Generic")
		w.Keyword("new")
		w.Text(" ")
		w.Type(v.Type, lang.Use{Input: true})
		w.Text(" ")
		openInitializer(w, v)
	case u.Argument || u.Nested || v.Type != v.Declared:
		using(w, "System.Collections.Immutable")
		w.Type(v.Type, lang.Use{Input: true, Args: u.Args, Nested: true, AcceptsOutputs: u.AcceptsOutputs && v.Type.Plain})
		w.Text(".Empty")
		if !isEmpty {
			w.Open(".Add(", ")")
		}
	case !isMap && !isEmpty && u.TakesOutput(v.Declared) && p.Spelled(v.Type.Elem, u).Kind == model.Any:
		// Any value fits both of the Add methods of an InputList<object>, so an initializer would be ambiguous.
		w.Keyword("new")
		w.Open(" object[] { ", " }")
	default:
		openInitializer(w, v)
	}
	if isMap && !isEmpty {
		w.Literal(v.Scalar)
		w.Text(", ")
	}
}

func openInitializer(w *lang.Writer, v *lang.Value) {
	switch {
	case len(v.Items) == 0:
		w.Text("{ }")
	case v.Type.Kind == model.Map:
		w.Open("{ { ", " } }")
	default:
		w.Open("{ ", " }")
	}
}

func (p *printer) OpenField(w *lang.Writer, object *lang.Value, i int, _ lang.Use) {
	w.Line(p.FieldName(object.Items[i].Field))
	w.Open(" = ", ",")
}
