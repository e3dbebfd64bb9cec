package python

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func (p *printer) Definitions(m *model.Member) []lang.Block {
	if m.IsEnum() && m.EnumKind != model.Boolean {
		return []lang.Block{p.enumDefinition(m)}
	}
	var blocks []lang.Block
	for _, u := range p.inputUses(m) {
		if p.hasDicts(m) {
			blocks = append(blocks, p.classDefinition(m, u, lang.ClassForm), p.dictDefinition(m, u))
		} else {
			blocks = append(blocks, p.classDefinition(m, u, lang.AnyForm))
		}
	}
	if p.UsedAs(m, lang.InOutput) {
		blocks = append(blocks, p.outputDefinition(m))
	}
	return blocks
}

// classCode is the code of a class with the name and the bases, and with the body that a function writes.
func (p *printer) classCode(name, bases string, writeBody func(*lang.Writer)) lang.Code {
	return p.Code(func(w *lang.Writer) {
		w.Keyword("class")
		w.Text(" ")
		w.ClassName(name)
		w.Text(bases, ":")
		w.Depth++
		writeBody(w)
		if w.EndsWith(":") {
			w.Text(" ...")
		}
	})
}

func (p *printer) enumDefinition(m *model.Member) lang.Block {
	code := p.classCode(p.Name(m), "("+leaves[m.EnumKind]+", Enum)", func(w *lang.Writer) {
		for _, v := range m.Values {
			if name := p.EnumName(m, v); name != "" {
				w.Line(name, " = ")
				w.Literal(v.Value)
			}
		}
	})
	return lang.Block{Role: lang.Definition, Title: "Enum", Code: code}
}

func (p *printer) classDefinition(m *model.Member, u lang.Use, form lang.Form) lang.Block {
	u.Form = lang.ClassForm
	code := p.classCode(p.class(m, u), "", func(w *lang.Writer) {
		w.Line()
		writeDef(w, "__init__", p.methodParams(m.Fields, u)...)
		w.Text(": ...")
	})
	return lang.Block{Role: lang.Definition, Form: form, Title: "Input class", Code: code}
}

func (p *printer) dictDefinition(m *model.Member, u lang.Use) lang.Block {
	u.Form = lang.DictForm
	code := p.classCode(p.class(m, u)+dictSuffix, "(TypedDict)", func(w *lang.Writer) { p.writeAttributes(w, m, u) })
	return lang.Block{Role: lang.Definition, Form: lang.DictForm, Title: "Input dict", Code: code}
}

func (p *printer) outputDefinition(m *model.Member) lang.Block {
	u := lang.Use{Home: m}
	code := p.classCode(p.class(m, u), "(dict)", func(w *lang.Writer) { p.writeAttributes(w, m, u) })
	return lang.Block{Role: lang.Definition, Title: "Output class", Code: code}
}

func (p *printer) writeAttributes(w *lang.Writer, m *model.Member, u lang.Use) {
	for _, f := range requiredFirst(m.Fields) {
		w.Line(p.FieldName(f), ": ")
		if u.Form == lang.DictForm && !f.Required {
			present := u.Of(f)
			present.Optional = false
			w.Text("NotRequired[")
			w.Type(f.Type, present)
			w.Text("]")
		} else {
			w.Type(f.Type, u.Of(f))
		}
	}
}
