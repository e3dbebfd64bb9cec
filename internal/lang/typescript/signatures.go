package typescript

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var nameParam = lang.Param{Before: "name: string"}

// argsParam is the object of a call's inputs, which may be left out if none is required.
func argsParam(class string, inputs []*model.Field) lang.Param {
	if lang.AnyRequired(inputs) {
		return lang.Param{Before: "args: ", After: class}
	}
	return optionalArgsParam(class)
}

func optionalArgsParam(class string) lang.Param { return lang.Param{Before: "args?: ", After: class} }

func (p *printer) WriteConstructor(w *lang.Writer, m *model.Member) {
	args := argsParam(p.Name(m)+"Args", m.Inputs)
	if p.IsKubernetesMode(p.Package) {
		args = optionalArgsParam(p.Name(m) + "Args")
	}
	options := lang.OptionsClass(m)
	if m.IsProvider {
		options = "ResourceOptions"
	}
	w.Keyword("new")
	w.Text(" ")
	w.FuncName(p.Name(m))
	w.Params(nameParam, args, lang.Param{Before: "opts?: pulumi.", After: options})
}

func (p *printer) WriteLookup(w *lang.Writer, m *model.Member) {
	params := []lang.Param{nameParam, {Before: "id: pulumi.Input<pulumi.ID>"}}
	if m.HasState {
		params = append(params, lang.Param{Before: "state?: " + p.Name(m) + "State"})
	}
	w.Keyword("static")
	w.Text(" ")
	w.FuncName("get")
	w.Params(append(params, lang.Param{Before: "opts?: pulumi.CustomResourceOptions"})...)
	w.Text(": ", p.Name(m))
}

func (p *printer) WriteFunction(w *lang.Writer, m *model.Member, c lang.Call) {
	class, suffix := lang.UpperFirst(p.Name(m)), callSuffixes[c]
	var params []lang.Param
	switch {
	case m.Positional:
		params = p.positionalParams(m, c)
	case len(m.Inputs) > 0 || m.HasInputs && c == lang.Direct:
		params = append(params, argsParam(class+suffix+"Args", m.Inputs))
	}
	w.Keyword("function")
	w.Text(" ")
	w.FuncName(p.Name(m), suffix)
	options := "InvokeOptions"
	if c == lang.ViaOutput && p.HasOutputOptions() {
		options = "InvokeOutputOptions"
	}
	w.Params(append(params, lang.Param{Before: "opts?: pulumi." + options})...)
	if c == lang.Direct {
		w.Text(": Promise<")
	} else {
		w.Text(": pulumi.Output<")
	}
	w.Result(m, class+"Result", "void")
	w.Text(">")
}

func (p *printer) positionalParams(m *model.Member, c lang.Call) []lang.Param {
	params := make([]lang.Param, len(m.Inputs))
	for i, f := range m.Inputs {
		name := p.FieldName(f)
		if !f.Required {
			name += "?"
		}
		params[i] = lang.Param{Before: name + ": ", Type: f.Type, Use: p.InputUse(m, c)}
	}
	return params
}

func (p *printer) WriteMethod(w *lang.Writer, m *model.Member) {
	class := p.Name(m.Receiver) + "." + lang.Title(m.Name)
	var params []lang.Param
	if len(m.Inputs) > 0 {
		params = append(params, argsParam(class+"Args", m.Inputs))
	}
	w.FuncName(p.Name(m))
	w.Params(params...)
	w.Text(": ")
	switch single := lang.SingleResult(m); {
	case single != nil && p.settings.Own.LiftSingleValueMethodReturns:
		w.LiftedResult(m, single)
	case !m.HasResult():
		w.Text("void")
	case m.ReturnsPlain:
		w.Text("Promise<")
		w.Result(m, class+"Result", "")
		w.Text(">")
	default:
		w.Text("pulumi.Output<")
		w.Result(m, class+"Result", "")
		w.Text(">")
	}
}
