package hcl

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var leaves = lang.Leaves{
	model.Any: "any", model.JSON: "any", model.String: "string", model.Integer: "number",
	model.Number: "number", model.Boolean: "bool", model.Asset: "asset", model.Archive: "archive",
}

// Narrow lets an enum stand for its union with its own primitive, which is spelled the same.
func (p *printer) Narrow(union *model.Type, _ lang.Use) *model.Type {
	if len(union.Options) != 2 {
		return union
	}
	for i, variant := range union.Options {
		if variant.Kind == model.Enum && variant.Member.EnumKind == union.Options[1-i].Kind {
			return variant
		}
	}
	return union
}

func (p *printer) OpenType(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	switch t.Kind {
	case model.Array:
		w.Open("list(", ")")
	case model.Map:
		w.Open("map(", ")")
	case model.Object:
		w.Link(t, "object")
	case model.Enum:
		w.Link(t, leaves[t.Member.EnumKind])
	case model.Resource:
		w.Link(t, p.Name(t.Member))
	case model.Union:
	// Its variants follow.
	default:
		w.Text(leaves[t.Kind])
	}
	return u
}

// openBlock writes the first line of a block.
func openBlock(w *lang.Writer, kind string, labels ...string) {
	w.Keyword(kind)
	for _, label := range labels {
		w.Text(" ")
		w.Quoted(label)
	}
	w.Text(" {")
}

// openMember writes the first line of the block that declares a provider, a resource or a function's result.
func (p *printer) openMember(w *lang.Writer, m *model.Member, name string) {
	switch {
	case m.IsProvider:
		openBlock(w, "provider", p.Name(m))
	case m.Kind == model.KindFunction:
		openBlock(w, "data", p.Name(m), name)
	default:
		openBlock(w, "resource", p.Name(m), name)
	}
}

// closeOutline ends a signature's block, with a comment in place of its inputs.
func (p *printer) closeOutline(w *lang.Writer, m *model.Member) {
	if len(m.Inputs) > 0 {
		w.Text("\n  ")
		if p.usesTerraformNames(m) {
			w.Comment("# the inputs, under the Terraform provider's names, which the schema does not give")
		} else {
			w.Comment("# the inputs")
		}
		w.Text("\n")
	}
	w.Text("}")
}

func (p *printer) WriteConstructor(w *lang.Writer, m *model.Member) {
	p.openMember(w, m, "name")
	p.closeOutline(w, m)
}

func (p *printer) WriteFunction(w *lang.Writer, m *model.Member, _ lang.Call) {
	if !m.Positional {
		p.WriteConstructor(w, m)
		return
	}
	params := make([]lang.Param, len(m.Inputs))
	for i, f := range m.Inputs {
		params[i] = lang.Param{Before: p.FieldName(f)}
	}
	w.FuncName(p.Name(m))
	w.Params(params...)
}

func (p *printer) WriteMethod(w *lang.Writer, m *model.Member) {
	receiver := "name"
	if m.Receiver.IsProvider {
		receiver = p.Name(m.Receiver)
	}
	openBlock(w, "call", receiver, p.Name(m))
	p.closeOutline(w, m)
}
