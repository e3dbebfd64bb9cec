package golang

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var (
	contextParam         = lang.Param{Before: "ctx *pulumi.Context"}
	nameParam            = lang.Param{Before: "name string"}
	resourceOptionsParam = lang.Param{Before: "opts ...pulumi.ResourceOption"}
)

func writeFunc(w *lang.Writer, receiver, name string, params ...lang.Param) {
	w.Keyword("func")
	w.Text(" ", receiver)
	w.FuncName(name)
	w.Params(params...)
	w.Text(" ")
}

func (p *printer) WriteConstructor(w *lang.Writer, m *model.Member) {
	name := p.Name(m)
	writeFunc(w, "", "New"+name, contextParam, nameParam, lang.Param{Before: "args *" + name + "Args"}, resourceOptionsParam)
	w.Text("(*", name, ", error)")
}

func (p *printer) WriteLookup(w *lang.Writer, m *model.Member) {
	name := p.Name(m)
	writeFunc(w, "", "Get"+name, contextParam, nameParam, lang.Param{Before: "id pulumi.IDInput"},
		lang.Param{Before: "state *" + name + "State"}, resourceOptionsParam)
	w.Text("(*", name, ", error)")
}

func (p *printer) WriteFunction(w *lang.Writer, m *model.Member, c lang.Call) {
	writeFunc(w, "", p.Name(m)+callSuffixes[c], p.functionParams(m, c)...)
	switch {
	case c == lang.ViaOutput:
		p.writeFunctionResult(w, m, c)
	case m.HasResult():
		w.Text("(")
		p.writeFunctionResult(w, m, c)
		w.Text(", error)")
	default:
		w.Text("error")
	}
}

func (p *printer) functionParams(m *model.Member, c lang.Call) []lang.Param {
	params := []lang.Param{contextParam}
	switch {
	case m.Positional:
		for _, f := range m.Inputs {
			params = append(params, lang.Param{Before: parameterName(f) + " ", Type: f.Type, Use: p.InputUse(m, c).Of(f)})
		}
	case m.HasInputs && c == lang.Direct:
		params = append(params, lang.Param{Before: "args *" + p.Name(m) + "Args"})
	case m.HasInputs:
		params = append(params, lang.Param{Before: "args " + p.Name(m) + "OutputArgs"})
	}
	return append(params, lang.Param{Before: "opts ...pulumi.InvokeOption"})
}

func (p *printer) writeFunctionResult(w *lang.Writer, m *model.Member, c lang.Call) {
	class := p.Name(m) + "ResultOutput"
	if c == lang.Direct {
		class = "*" + p.Name(m) + "Result"
	}
	switch {
	case m.HasOutputs:
		w.Text(class)
	case lang.ReturnsObject(m):
		w.Link(m.Returns, class)
	default:
		w.Type(m.Returns, lang.Use{Home: m, Output: c == lang.ViaOutput})
	}
}

func (p *printer) WriteMethod(w *lang.Writer, m *model.Member) {
	class := p.Name(m.Receiver) + p.Name(m)
	params := []lang.Param{contextParam}
	if len(m.Inputs) > 0 {
		params = append(params, lang.Param{Before: "args *" + class + "Args"})
	}
	writeFunc(w, "(r *"+p.Name(m.Receiver)+") ", p.Name(m), params...)
	if !lang.ReturnsObject(m) && !m.ReturnsPlain {
		w.Text("error")
		return
	}
	w.Text("(")
	single := lang.SingleResult(m)
	switch isLifted := single != nil && p.settings.Own.LiftSingleValueMethodReturns; {
	case isLifted && p.isGenericsOnly(m.Package):
		w.Comment(lang.Elision)
	case isLifted:
		w.LiftedResult(m, single)
	case !lang.ReturnsObject(m):
		w.Type(m.Returns, lang.Use{Home: m})
	case m.ReturnsPlain:
		w.Text(class, "Result")
	default:
		w.Text(class, "ResultOutput")
	}
	w.Text(", error)")
}
