package python

import (
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

const requiredNote = "# required"

var (
	resourceNameParam    = lang.Param{Before: "resource_name: str"}
	resourceOptionsParam = lang.Param{Before: "opts: Optional[pulumi.ResourceOptions] = None"}
	invokeOptionsParams  = [...]lang.Param{
		lang.Direct:    {Before: "opts: Optional[pulumi.InvokeOptions] = None"},
		lang.ViaOutput: {Before: "opts: Optional[Union[pulumi.InvokeOptions, pulumi.InvokeOutputOptions]] = None"},
	}
)

func writeDef(w *lang.Writer, name string, params ...lang.Param) {
	w.Keyword("def")
	w.Text(" ")
	w.FuncName(name)
	w.Params(params...)
}

// appendKeywords adds parameters that all default to None, as the SDK has even the required ones.
func (p *printer) appendKeywords(params []lang.Param, fields []*model.Field, u lang.Use) []lang.Param {
	params = slices.Grow(params, len(fields)+1)
	u.Optional = true
	for _, f := range fields {
		u.Constant = f.Const
		param := lang.Param{Before: p.FieldName(f) + ": ", Type: f.Type, Use: u, After: " = None"}
		if f.Required {
			param.Note = requiredNote
		}
		params = append(params, param)
	}
	return params
}

// methodParams are self and then keywords, the required ones first.
func (p *printer) methodParams(fields []*model.Field, u lang.Use) []lang.Param {
	if len(fields) == 0 {
		return []lang.Param{{Before: "self"}}
	}
	params := append(make([]lang.Param, 0, len(fields)+1), lang.Param{Before: "self, *"})
	for _, f := range requiredFirst(fields) {
		param := lang.Param{Before: p.FieldName(f) + ": ", Type: f.Type, Use: u.Of(f)}
		if f.Required {
			param.Note = requiredNote
		} else {
			param.After = " = None"
		}
		params = append(params, param)
	}
	return params
}

func requiredFirst(fields []*model.Field) []*model.Field {
	required := make([]*model.Field, 0, len(fields))
	var optional []*model.Field
	for _, f := range fields {
		if f.Required {
			required = append(required, f)
		} else {
			optional = append(optional, f)
		}
	}
	return append(required, optional...)
}

func (p *printer) WriteConstructor(w *lang.Writer, m *model.Member) {
	// Only the class form has the second overload: no TypedDict stands for a resource's own arguments.
	if w.Form == lang.DictForm {
		p.writeKeywordConstructor(w, m)
		return
	}
	w.Text("@overload\n")
	p.writeKeywordConstructor(w, m)
	args := lang.Param{Before: "args: " + p.argsClass(m), Note: requiredNote}
	if !lang.AnyRequired(m.Inputs) {
		args = lang.Param{Before: "args: Optional[" + p.argsClass(m) + "] = None"}
	}
	w.Text("\n\n@overload\n")
	writeDef(w, p.Name(m), resourceNameParam, args, resourceOptionsParam)
	w.Text(": ...")
}

func (p *printer) writeKeywordConstructor(w *lang.Writer, m *model.Member) {
	u := p.InputUse(m, lang.ViaOutput)
	u.Form = w.Form
	writeDef(w, p.Name(m), p.appendKeywords([]lang.Param{resourceNameParam, resourceOptionsParam}, m.Inputs, u)...)
	w.Text(": ...")
}

func (p *printer) WriteLookup(w *lang.Writer, m *model.Member) {
	params := []lang.Param{resourceNameParam, {Before: "id: pulumi.Input[str]"}, resourceOptionsParam}
	w.Text("@staticmethod\n")
	writeDef(w, "get", p.appendKeywords(params, m.State, p.InputUse(m, lang.ViaOutput))...)
	w.Text(" -> ", p.Name(m), ": ...")
}

func (p *printer) WriteFunction(w *lang.Writer, m *model.Member, c lang.Call) {
	u := p.InputUse(m, c)
	u.Form = w.Form
	options := invokeOptionsParams[c]
	if !p.HasOutputOptions() {
		options = invokeOptionsParams[lang.Direct]
	}
	writeDef(w, p.callName(m, c), append(p.appendKeywords(nil, m.Inputs, u), options)...)
	w.Text(" -> ")
	if c == lang.Direct {
		p.writeFunctionResult(w, m, "Awaitable")
	} else {
		w.Text("pulumi.Output[")
		p.writeFunctionResult(w, m, "")
		w.Text("]")
	}
	w.Text(": ...")
}

// writeFunctionResult writes what a function returns, with the prefix before the name of a class.
func (p *printer) writeFunctionResult(w *lang.Writer, m *model.Member, prefix string) {
	switch {
	case m.HasOutputs:
		w.Text(prefix, lang.Title(m.Name), "Result")
	case m.Returns == nil:
		w.Text("Awaitable[None]")
	case m.Returns.Kind == model.Object:
		w.Link(m.Returns, prefix, p.Name(m.Returns.Member))
	default:
		w.Type(m.Returns, lang.Use{Home: m})
	}
}

func (p *printer) WriteMethod(w *lang.Writer, m *model.Member) {
	writeDef(w, p.Name(m), p.methodParams(m.Inputs, p.InputUse(m, lang.ViaOutput))...)
	w.Text(" -> ")
	class := p.Name(m.Receiver) + "." + lang.Title(m.Name) + "Result"
	switch single := lang.SingleResult(m); {
	case single != nil && p.settings.Own.LiftSingleValueMethodReturns:
		w.LiftedResult(m, single)
	case lang.ReturnsObject(m) && m.ReturnsPlain:
		w.Text(class)
	case lang.ReturnsObject(m):
		w.Text("pulumi.Output[", class, "]")
	case m.ReturnsPlain:
		w.Type(m.Returns, lang.Use{Home: m})
	default:
		w.Text("None")
	}
	w.Text(": ...")
}
