package csharp

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var nameParam = lang.Param{Before: "string name"}

// calls has the words that set the forms of a function apart.
var calls = [...]struct{ method, argsSuffix, wrapper string }{
	lang.Direct:    {"InvokeAsync", "Args", "Task"},
	lang.ViaOutput: {"Invoke", "InvokeArgs", "Output"},
}

func requiredParam(class, name string) lang.Param { return lang.Param{Before: class + " " + name} }

func optionalParam(class, name string) lang.Param {
	return lang.Param{Before: class + "? " + name + " = null"}
}

// argsParam is the object of a call's inputs, which may be left out if none is required.
func argsParam(class string, inputs []*model.Field) lang.Param {
	if lang.AnyRequired(inputs) {
		return requiredParam(class, "args")
	}
	return optionalParam(class, "args")
}

func (p *printer) WriteConstructor(w *lang.Writer, m *model.Member) {
	class := p.Name(m) + "Args"
	args := argsParam(class, m.Inputs)
	if p.IsKubernetesMode(m.Package) {
		if !m.IsProvider {
			class = p.root(m.Package) + "." + p.typesNamespace(m, lang.Use{Input: true}) + class
		}
		args = optionalParam(class, "args")
	}
	w.Keyword("public")
	w.Text(" ")
	w.FuncName(p.Name(m))
	w.Params(nameParam, args, optionalParam(lang.OptionsClass(m), "options"))
}

func (p *printer) WriteLookup(w *lang.Writer, m *model.Member) {
	params := []lang.Param{nameParam, {Before: "Input<string> id"}}
	if m.HasState {
		params = append(params, optionalParam(p.Name(m)+"State", "state"))
	}
	w.Keyword("public static")
	w.Text(" ", p.Name(m), " ")
	w.FuncName("Get")
	w.Params(append(params, optionalParam(lang.OptionsClass(m), "options"))...)
}

func (p *printer) WriteFunction(w *lang.Writer, m *model.Member, c lang.Call) {
	if m.Positional {
		p.writeOverload(w, m, c, append(p.positionalParams(m, c), optionalParam("InvokeOptions", "invokeOptions")))
		return
	}
	class := p.Name(m) + calls[c].argsSuffix
	var params []lang.Param
	if len(m.Inputs) > 0 || m.HasInputs && c == lang.Direct {
		params = []lang.Param{argsParam(class, m.Inputs)}
	}
	p.writeOverload(w, m, c, append(params, optionalParam("InvokeOptions", "options")))
	if c == lang.Direct || !p.HasOutputOptions() {
		return
	}
	if len(params) > 0 {
		params[0] = requiredParam(class, "args")
	}
	w.Line()
	p.writeOverload(w, m, c, append(params, requiredParam("InvokeOutputOptions", "options")))
}

func (p *printer) writeOverload(w *lang.Writer, m *model.Member, c lang.Call, params []lang.Param) {
	w.Keyword("public static")
	w.Text(" ", calls[c].wrapper)
	if m.HasResult() {
		w.Text("<")
		w.Result(m, p.Name(m)+"Result", "")
		w.Text(">")
	}
	w.Text(" ", p.Name(m), ".")
	w.FuncName(calls[c].method)
	w.Params(params...)
}

func (p *printer) positionalParams(m *model.Member, c lang.Call) []lang.Param {
	params := make([]lang.Param, len(m.Inputs))
	for i, f := range m.Inputs {
		name := p.FieldName(f)
		if !f.Required {
			name += " = null"
		}
		params[i] = lang.Param{Type: f.Type, Use: p.InputUse(m, c).Of(f), After: " " + name}
	}
	return params
}

func (p *printer) WriteMethod(w *lang.Writer, m *model.Member) {
	class := p.Name(m.Receiver) + p.Name(m)
	var params []lang.Param
	if len(m.Inputs) > 0 {
		params = append(params, argsParam(class+"Args", m.Inputs))
	}
	w.Keyword("public")
	w.Text(" ")
	switch {
	case len(m.Outputs) == 1 && p.settings.Own.LiftSingleValueMethodReturns:
		w.LiftedResult(m, m.Outputs[0])
	case m.HasResult():
		w.Text("Output<", class, "Result>")
	default:
		w.Text("void")
	}
	w.Text(" ")
	w.FuncName(p.Name(m))
	w.Params(params...)
}

// KnowsResult is false for a method, whose result has a class of its own whatever the schema says.
func (p *printer) KnowsResult(m *model.Member) bool { return m.Receiver == nil }
