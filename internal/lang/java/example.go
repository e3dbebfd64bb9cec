package java

import (
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func (p *printer) WriteProgram(w *lang.Writer, steps []*lang.Step) {
	w.Keyword("public class")
	w.Text(" Main {\n    ")
	w.Keyword("public static void")
	w.Text(" main(String[] args) {\n        ", importClass(w, "com.pulumi", "Pulumi"), ".run(ctx -> {")
	w.Depth = 3
	for _, s := range steps {
		w.Line()
		w.Keyword("var")
		w.Text(" ", s.Variable, " = ")
		p.writeCall(w, s)
	}
	w.Text("\n        });\n    }\n}")
}

func (p *printer) writeCall(w *lang.Writer, s *lang.Step) {
	m, u := s.Member, w.StepUse(s)
	class, argsPackage := p.importMember(w, m, u), p.Location(m).Module
	switch {
	case s.Existing:
		w.Text(class, ".get(")
		w.Quoted(lang.ExistingName)
		w.CallWith(", "+importClass(w, "com.pulumi.core", "Output")+".of", lang.ExistingID)
		if hasState(m) {
			w.Text(", null")
		}
		w.Text(", null")
	case m.Kind == model.KindFunction:
		w.Text(class, ".", p.Name(m), "(")
		argsPackage += ".inputs"
	default:
		w.Keyword("new")
		w.Text(" ", class, "(")
		w.ResourceName(s, ", ")
	}
	if m.Positional {
		w.Arguments(s.Args, u)
	} else if s.HasArgs() {
		w.Text(importClass(w, argsPackage, className(m.Name)+"Args"), ".builder()")
		w.Fields(s.Args, u, endOfBuilder(s.Args))
	}
	w.Text(");")
}

// hasState reports whether a resource's get takes state. Every resource of a bridged provider does.
func hasState(m *model.Member) bool {
	return m.HasState || lang.IsGuessed(m) && lang.IsBridged(m.Package)
}

// endOfBuilder ends a builder, in line with its setters.
func endOfBuilder(object *lang.Value) string {
	if object.IsMultiline() {
		return "    .build()"
	}
	return ".build()"
}

func (p *printer) OpenValue(w *lang.Writer, v *lang.Value, u lang.Use) lang.Use {
	if either := p.Spelled(v.Declared, u); either.Kind == model.Union {
		w.Text(importClass(w, "com.pulumi.core", "Either"))
		if either.Options[1] == v.Type {
			w.Open(".ofRight(", ")")
		} else {
			w.Open(".ofLeft(", ")")
		}
	}
	switch m := v.Type.Member; v.Type.Kind {
	case model.Array:
		w.Open(importClass(w, "java.util", "List")+".of(", ")")
	case model.Map:
		w.Open(importClass(w, "java.util", "Map")+".of(", ")")
		if len(v.Items) > 0 {
			w.Literal(v.Scalar)
			w.Text(", ")
		}
	case model.Object:
		w.Text(p.importMember(w, m, u))
		w.Open(".builder()", endOfBuilder(v))
	case model.Enum:
		w.EnumValue(v, func() string { return p.importMember(w, m, u) + "." })
	case model.Resource:
		w.Text(v.Step.Variable)
	case model.Asset, model.Archive:
		w.Keyword("new")
		w.CallWith(" "+importClass(w, "com.pulumi.asset", v.FileClass()), v.Scalar)
	case model.JSON:
		w.CallWith(importClass(w, "com.google.gson", "JsonParser")+".parseString", lang.PlaceholderJSON)
	case model.Number:
		writeDouble(w, v.Scalar.(model.Numeral).Plain())
	default:
		w.Literal(v.Scalar)
	}
	return u.Below()
}

// writeDouble gives a whole number a fraction, because an int does not box to a Double.
func writeDouble(w *lang.Writer, number string) {
	w.Number(number)
	if !strings.ContainsAny(number, ".eE") {
		w.Number(".0")
	}
}

func (p *printer) OpenField(w *lang.Writer, object *lang.Value, i int, _ lang.Use) {
	w.Line(".", p.FieldName(object.Items[i].Field))
	w.Open("(", ")")
}
