package hcl

import (
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// These are the names that a kind of block keeps for itself. An input of such a name goes in a block named "_".
var (
	resourceWords = lang.WordSet("count for_each depends_on provider providers pulumi lifecycle connection provisioner timeouts")
	dataWords     = lang.WordSet("count for_each depends_on provider pulumi lifecycle connection provisioner timeouts")
	providerWords = lang.WordSet("alias for_each pulumi")
)

func reservedWords(m *model.Member) map[string]bool {
	switch {
	case m.IsProvider:
		return providerWords
	case m.Kind == model.KindFunction:
		return dataWords
	}
	return resourceWords
}

// templateEscaper keeps a string from being read as a template.
var templateEscaper = strings.NewReplacer("${", "$${", "%{", "%%{")

func quote(text string) string { return lang.Quote(templateEscaper.Replace(text)) }

// label is the name of a step's block.
func label(s *lang.Step) string { return attributeName(s.Variable) }

func (p *printer) WriteProgram(w *lang.Writer, steps []*lang.Step) {
	for i, s := range steps {
		m := s.Member
		w.Separate(i, "\n\n")
		p.Refer(w, m)
		if m.Positional {
			p.writePositionalCall(w, s)
			continue
		}
		p.openMember(w, m, label(s))
		isOneLine := !s.HasArgs()
		if m.IsProvider && i < len(steps)-1 {
			w.Text("\n  alias = ")
			w.Quoted(label(s))
			isOneLine = false
		}
		p.writeBody(w, s)
		if !isOneLine {
			w.Line()
		}
		w.Text("}")
	}
}

func (p *printer) writePositionalCall(w *lang.Writer, s *lang.Step) {
	openBlock(w, "output", label(s))
	w.Depth++
	w.Line("value = ", p.Name(s.Member), "(")
	w.Arguments(s.Args, lang.Use{InLiteral: true})
	w.Text(")\n}")
	w.Depth--
}

// writeBody writes a step's inputs, and then those that the block would take for its own arguments.
func (p *printer) writeBody(w *lang.Writer, s *lang.Step) {
	plain, escaped := lang.Value{Type: s.Args.Type, Note: s.Args.Note}, lang.Value{Type: s.Args.Type}
	for _, item := range s.Args.Items {
		if reservedWords(s.Member)[p.FieldName(item.Field)] {
			escaped.Items = append(escaped.Items, item)
		} else {
			plain.Items = append(plain.Items, item)
		}
	}
	w.Fields(&plain, lang.Use{}, "")
	if len(escaped.Items) > 0 {
		w.Depth++
		w.Line("_ {")
		w.Fields(&escaped, lang.Use{}, "}")
		w.Depth--
	}
}

// isBlocks reports whether a field is written as a nested block for each element: it is a list of objects in
// the body of a block.
func (p *printer) isBlocks(v *lang.Value, u lang.Use) bool {
	return !u.InLiteral && v.Field != nil && v.Declared.Kind == model.Array && p.Resolve(v.Declared.Elem).Kind == model.Object
}

func (p *printer) OpenField(w *lang.Writer, object *lang.Value, i int, u lang.Use) {
	item := object.Items[i]
	name, padding := p.FieldName(item.Field), w.Padding(object, i, nil)
	switch {
	case p.isBlocks(item, u) && len(item.Items) == 0:
	// An empty list has no blocks.
	case p.isBlocks(item, u):
		w.Line(name, " ")
	case u.InLiteral && name == "for": // The bare word would start a loop.
		w.Line(`"for" = `)
	default:
		w.Line(name, padding, " = ")
	}
}

func (p *printer) OpenValue(w *lang.Writer, v *lang.Value, u lang.Use) lang.Use {
	isBlock := v.Field == nil && !u.InLiteral
	if p.isBlocks(v, u) {
		return u
	}
	switch v.Type.Kind {
	case model.Array:
		w.Open("[", "]")
	case model.Map:
		openMap(w, v)
	case model.Object:
		w.Open("{", "}")
	case model.Resource:
		w.Text(p.Name(v.Step.Member), ".", label(v.Step))
	case model.Asset, model.Archive:
		w.CallWith(strings.ToLower(v.FileClass()), v.Scalar)
	default: // A JSON input gets a string too, because the host converts no object to one.
		writeScalar(w, v.Scalar)
	}
	return lang.Use{InLiteral: !isBlock}
}

func openMap(w *lang.Writer, v *lang.Value) {
	if len(v.Items) == 0 {
		w.Text("{}")
		return
	}
	w.Open("{ ", " }")
	w.Quoted(lang.PlaceholderKey)
	w.Text(" = ")
}

func writeScalar(w *lang.Writer, scalar any) {
	if text, ok := scalar.(string); ok {
		scalar = templateEscaper.Replace(text)
	}
	w.Literal(scalar)
}
