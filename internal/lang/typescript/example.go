package typescript

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func (p *printer) WriteProgram(w *lang.Writer, steps []*lang.Step) {
	for i, s := range steps {
		m := s.Member
		w.Separate(i, "\n\n")
		if m.Kind == model.KindResource || m.HasResult() {
			w.Keyword("const")
			w.Text(" ", s.Variable, " = ")
		}
		switch {
		case s.Existing:
			w.Text(p.Refer(w, m), p.Name(m), ".get(")
			w.ExistingArguments()
		case m.Kind == model.KindFunction:
			w.Text(p.Refer(w, m), p.Name(m), callSuffixes[s.Call], "(")
		default:
			w.Keyword("new")
			w.Text(" ", p.Refer(w, m), p.Name(m), "(")
			w.ResourceName(s, ", ")
		}
		if m.Positional {
			w.Arguments(s.Args, w.StepUse(s))
		} else if s.HasArgs() {
			w.Value(s.Args, w.StepUse(s))
		}
		w.Text(");")
	}
}

func (p *printer) OpenValue(w *lang.Writer, v *lang.Value, u lang.Use) lang.Use {
	switch m := v.Type.Member; v.Type.Kind {
	case model.Array, model.Map, model.JSON:
		w.OpenJSONLike(v, " ")
	case model.Object:
		w.Open("{", "}")
	case model.Enum:
		w.EnumValue(v, func() string { return p.Refer(w, m) + p.Name(m) + "." })
	case model.Resource:
		w.Text(v.Step.Variable)
	case model.Asset, model.Archive:
		w.Keyword("new")
		w.CallWith(" "+w.Alias("pulumi", "@pulumi/pulumi")+".asset."+v.FileClass(), v.Scalar)
	default:
		w.Literal(v.Scalar)
	}
	return u
}

func (p *printer) OpenField(w *lang.Writer, object *lang.Value, i int, _ lang.Use) {
	w.Line(p.FieldName(object.Items[i].Field))
	w.Open(": ", ",")
}
