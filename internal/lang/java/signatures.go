package java

import (
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var nameParam = lang.Param{Before: "String name"}

// calls has the words that set the forms of a function apart.
var calls = [...]struct{ suffix, wrapper string }{
	lang.Direct:    {"Plain", "CompletableFuture"},
	lang.ViaOutput: {"", "Output"},
}

func (p *printer) WriteConstructor(w *lang.Writer, m *model.Member) {
	params := []lang.Param{nameParam, {Before: p.Name(m) + "Args args"}, {Before: lang.OptionsClass(m) + " options"}}
	for i := range params {
		w.Separate(i, "\n")
		w.Keyword("public")
		w.Text(" ")
		w.FuncName(p.Name(m))
		w.Params(params[:i+1]...)
	}
}

func (p *printer) WriteLookup(w *lang.Writer, m *model.Member) {
	params := []lang.Param{nameParam, {Before: "Output<String> id"}}
	if m.HasState {
		params = append(params, lang.Param{Before: p.Name(m) + "State state"})
	}
	w.Keyword("public static")
	w.Text(" ", p.Name(m), " ")
	w.FuncName("get")
	w.Params(append(params, lang.Param{Before: "CustomResourceOptions options"})...)
}

func (p *printer) WriteFunction(w *lang.Writer, m *model.Member, c lang.Call) {
	for i, params := range p.overloads(m, c) {
		w.Separate(i, "\n")
		w.Keyword("public static")
		w.Text(" ", calls[c].wrapper, "<", p.result(m), "> ", p.class(m, lang.Use{}).Name, ".")
		w.FuncName(p.Name(m), calls[c].suffix)
		w.Params(params...)
	}
}

// result is what a function's Output or future holds. The wildcard stands for a type that KnowsResult denies.
func (p *printer) result(m *model.Member) string {
	switch {
	case m.HasOutputs:
		return p.resultClass(m)
	case m.Returns != nil:
		return "?"
	}
	return "Void"
}

// overloads lists the parameters of each overload of one form of a function.
func (p *printer) overloads(m *model.Member, c lang.Call) [][]lang.Param {
	inputs := []lang.Param{{Before: "InvokeArgs args"}}
	if m.Positional {
		inputs = p.positionalParams(m, c)
	} else if m.HasInputs {
		inputs[0].Before = className(m.Name) + calls[c].suffix + "Args args"
	}
	var overloads [][]lang.Param
	if !m.Positional && !lang.AnyRequired(m.Inputs) {
		overloads = append(overloads, nil)
	}
	overloads = append(overloads, inputs, slices.Concat(inputs, []lang.Param{{Before: "InvokeOptions options"}}))
	if c == lang.ViaOutput && p.HasOutputOptions() {
		overloads = append(overloads, slices.Concat(inputs, []lang.Param{{Before: "InvokeOutputOptions options"}}))
	}
	return overloads
}

func (p *printer) positionalParams(m *model.Member, c lang.Call) []lang.Param {
	params := make([]lang.Param, len(m.Inputs))
	for i, f := range m.Inputs {
		params[i] = lang.Param{Type: f.Type, Use: p.InputUse(m, c), After: " " + safeName(f.Name)}
		if !f.Required {
			params[i].Before = "@Nullable "
		}
	}
	return params
}
