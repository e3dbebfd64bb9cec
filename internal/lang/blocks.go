package lang

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

var callTitles = [...]string{Direct: "Direct form", ViaOutput: "Output form"}

func (s *sdk) Blocks(m *model.Member) []Block {
	switch {
	case !s.Generates(m):
		return nil
	case m.Kind == model.KindType:
		return s.printer.Definitions(m)
	case m.Receiver != nil:
		return []Block{s.signature(AnyForm, func(w *Writer) { s.printer.(MethodPrinter).WriteMethod(w, m) })}
	}
	var blocks []Block
	examples := s.examples(m)
	for _, form := range s.printer.Forms(m) {
		blocks = append(blocks, s.signatures(m, form)...)
		for i, example := range examples {
			code := s.program(form, example.steps)
			blocks = append(blocks, Block{Role: Example, Form: form, Code: code, AllInputs: i > 0, Partial: example.isPartial})
		}
	}
	return blocks
}

// examples makes up the example with the main inputs, and then the one with all inputs if there are more.
func (s *sdk) examples(m *model.Member) []*builder {
	if !s.NamesFields(m) {
		return nil
	}
	first := &builder{Base: s.Base}
	main, all := first.mainInputs(m), first.allInputs(m)
	first.addStep(m, main)
	if len(all) == len(main) {
		return []*builder{first}
	}
	second := &builder{Base: s.Base}
	second.addStep(m, all)
	return []*builder{first, second}
}

func (s *sdk) Lookup(m *model.Member) []Block {
	if !s.Generates(m) || !s.canLookUp(m) {
		return nil
	}
	return []Block{s.signature(AnyForm, func(w *Writer) { s.printer.(LookupPrinter).WriteLookup(w, m) })}
}

// signatures gives a resource's constructors, or a block for each way to call a function.
func (s *sdk) signatures(m *model.Member, form Form) []Block {
	if m.Kind == model.KindResource {
		return []Block{s.signature(form, func(w *Writer) { s.printer.WriteConstructor(w, m) })}
	}
	calls := s.printer.Calls(m)
	blocks := make([]Block, len(calls))
	for i, c := range calls {
		blocks[i] = s.signature(form, func(w *Writer) { s.printer.WriteFunction(w, m, c) })
		if len(calls) > 1 {
			blocks[i].Title = callTitles[c]
		}
	}
	return blocks
}

func (s *sdk) signature(form Form, write func(*Writer)) Block {
	return Block{Role: Signature, Form: form, Code: s.Code(func(w *Writer) {
		w.Form = form
		write(w)
	})}
}

// program writes the body first, because only the body knows what the header must import.
func (s *sdk) program(form Form, steps []*Step) Code {
	body := s.newWriter()
	defer body.release()
	body.Form, body.InProgram = form, true
	s.printer.WriteProgram(body, steps)
	slices.SortFunc(body.claims, func(a, b Claim) int { return strings.Compare(a.Path, b.Path) })
	return s.Code(func(w *Writer) {
		s.printer.WriteHeader(w, body.claims)
		if !w.IsEmpty() {
			w.Text("\n\n")
		}
		w.append(body)
	})
}
