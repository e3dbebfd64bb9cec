package golang

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

const runtimePath = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

func (p *printer) WriteHeader(w *lang.Writer, claims []lang.Claim) {
	w.Keyword("package")
	w.Text(" main\n\n")
	w.Keyword("import")
	w.Text(" (")
	for _, c := range claims {
		w.Text("\n\t")
		writeImportSpec(w, c)
	}
	w.Text("\n)")
}

func (p *printer) WriteProgram(w *lang.Writer, steps []*lang.Step) {
	w.Claim("pulumi", runtimePath)
	w.Keyword("func")
	w.Text(" main() {\n\tpulumi.Run(")
	w.Keyword("func")
	w.Text("(ctx *pulumi.Context) error {")
	w.Depth = 2
	earlier, s := steps[:len(steps)-1], steps[len(steps)-1]
	for _, step := range earlier {
		p.writeEarlierStep(w, step)
	}
	switch isFunction := s.Member.Kind == model.KindFunction; {
	case isFunction && s.Call == lang.ViaOutput:
		w.Line(s.Variable, " := ")
		p.writeCall(w, s)
		w.Line("ctx.Export(")
		w.Quoted(s.Variable)
		w.Text(", ", s.Variable, ")")
		writeReturn(w, "nil")
	case isFunction && !s.Member.HasResult():
		writeReturn(w, "")
		p.writeCall(w, s)
	case len(earlier) > 0:
		w.Line("_, err = ")
		p.writeCall(w, s)
		writeReturn(w, "err")
	default:
		w.Line("_, err := ")
		p.writeCall(w, s)
		writeReturn(w, "err")
	}
	w.Text("\n\t})\n}")
}

// writeEarlierStep makes a resource that the example's subject needs.
func (p *printer) writeEarlierStep(w *lang.Writer, s *lang.Step) {
	w.Line(s.Variable, ", err := ")
	p.writeCall(w, s)
	w.Line()
	w.Keyword("if")
	w.Text(" err != nil {")
	w.Depth++
	writeReturn(w, "err")
	w.Depth--
	w.Line("}")
}

func writeReturn(w *lang.Writer, result string) {
	w.Line()
	w.Keyword("return")
	w.Text(" ", result)
}

func (p *printer) writeCall(w *lang.Writer, s *lang.Step) {
	m, u := s.Member, w.StepUse(s)
	qualifier, name := p.Refer(w, m), p.Name(m)
	switch {
	case s.Existing:
		w.Text(qualifier, "Get", name, "(ctx, ")
		w.Quoted(lang.ExistingName)
		w.CallWith(", pulumi.ID", lang.ExistingID)
		w.Text(", nil")
	case m.Kind == model.KindResource:
		w.Text(qualifier, "New", name, "(ctx, ")
		w.Quoted(lang.PlaceholderName)
		w.Text(", &", qualifier, name, "Args{")
		w.Fields(s.Args, u, "}")
	case m.Positional:
		w.Text(qualifier, name, callSuffixes[s.Call], "(ctx, ")
		w.Arguments(s.Args, u)
	case !m.HasInputs:
		w.Text(qualifier, name, callSuffixes[s.Call], "(ctx")
	case s.Call == lang.Direct:
		w.Text(qualifier, name, "(ctx, &", qualifier, name, "Args{")
		w.Fields(s.Args, u, "}")
	default:
		w.Text(qualifier, name, "Output(ctx, ", qualifier, name, "OutputArgs{")
		w.Fields(s.Args, u, "}")
	}
	w.Text(")")
}
