package python

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func (p *printer) WriteProgram(w *lang.Writer, steps []*lang.Step) {
	for i, s := range steps {
		m := s.Member
		w.Separate(i, "\n\n")
		if m.Kind == model.KindResource || m.HasResult() {
			w.Text(p.snake(s.Variable), " = ")
		}
		w.Text(p.Refer(w, m))
		switch {
		case s.Existing:
			w.Text(p.Name(m), ".get(")
			w.ExistingArguments()
		case m.Kind == model.KindFunction:
			w.Text(p.callName(m, s.Call), "(")
		default:
			w.Text(p.Name(m), "(")
			w.ResourceName(s, ",")
		}
		w.Fields(s.Args, w.StepUse(s), ")")
	}
}

func (p *printer) OpenValue(w *lang.Writer, v *lang.Value, u lang.Use) lang.Use {
	switch m := v.Type.Member; v.Type.Kind {
	case model.Array, model.Map, model.JSON:
		w.OpenJSONLike(v, "")
	case model.Object:
		if u.Form == lang.DictForm && p.hasDicts(m) {
			w.Open("{", "}")
		} else {
			w.Text(p.Refer(w, m), p.class(m, u))
			w.Open("(", ")")
			u.Form = lang.ClassForm // A class takes no dicts.
		}
	case model.Enum:
		w.EnumValue(v, func() string { return p.Refer(w, m) + p.Name(m) + "." })
	case model.Resource:
		w.Text(p.snake(v.Step.Variable))
	case model.Asset, model.Archive:
		w.CallWith(w.Alias("pulumi", "pulumi")+"."+v.FileClass(), v.Scalar)
	default:
		w.Literal(v.Scalar)
	}
	return u
}

func (p *printer) OpenField(w *lang.Writer, object *lang.Value, i int, u lang.Use) {
	f := object.Items[i].Field
	w.Line()
	if u.Form == lang.DictForm && f.Side == model.SideField {
		w.Quoted(p.FieldName(f))
		w.Open(": ", ",")
	} else {
		w.Text(p.FieldName(f))
		w.Open("=", ",")
	}
}
