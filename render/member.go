package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
)

// routeLimit bounds the paths on a type's page. Its direct uses are all listed.
const routeLimit = 12

func (e *edition) printMember(w printer, m *model.Member) {
	w.deprecation(m.Place(), m.Doc)
	w.facts(m, sinceNotes(e.series.timeline.Member(m)))
	w.description(m.Place(), m.Description)
	e.printOverlayNote(w, m)
	switch m.Kind {
	case model.KindResource:
		e.printResource(w, m)
	case model.KindFunction:
		w.section("using", "Call", func() { printBlocks(w, m) })
		e.printFields(w, "inputs", "Arguments", m.Inputs, "This function takes no arguments.")
		w.section("outputs", "Result", func() { e.printResult(w, m) })
		w.examples()
	case model.KindType:
		e.printType(w, m)
	}
	e.printUses(w, m)
}

func (e *edition) printResource(w printer, m *model.Member) {
	w.section("create", "Constructor", func() { printBlocks(w, m) })
	e.printFields(w, "inputs", "Inputs", m.Inputs, "This resource takes no inputs.")
	outputs := m.Outputs
	if m.ID != nil {
		outputs = append([]*model.Field{m.ID}, outputs...)
	}
	e.printFields(w, "outputs", "Outputs", outputs, "This resource has no outputs of its own.")
	if len(m.Methods) > 0 {
		w.section("methods", "Methods", func() {
			for _, method := range m.Methods {
				w.section(method.Anchor, method.Name, func() { e.printMethod(w, method) })
			}
		})
	}
	if m.IsProvider && len(e.Config) > 0 {
		w.section("configuration", "Stack configuration", func() {
			w.paragraph(words("Set these with "), literal("pulumi config set"),
				words(". They configure the default provider, and are spelled the same in every language."))
			w.table(e.fieldEntries(e.Config))
		})
	}
	w.examples()
	if m.IsCustom() && !m.IsOverlay {
		w.section("look-up", "Look up an existing "+m.Name, func() { e.printLookup(w, m) })
	}
}

func (e *edition) printLookup(w printer, m *model.Member) {
	w.paragraph(words("Reads a resource that exists already, by its ID, without managing it."))
	w.perLanguage(func(sdk lang.SDK) { printOrExplain(w, sdk, sdk.Lookup(m), "look-up") })
	if len(m.State) > 0 {
		w.folded(fmt.Sprintf("State inputs (%d)", len(m.State)), func() { w.entries(e.fieldEntries(m.State)) })
	}
}

func (e *edition) printMethod(w printer, m *model.Member) {
	w.deprecation(m.Place(), m.Doc)
	for _, note := range sinceNotes(e.series.timeline.Member(m)) {
		w.paragraph(words(note + "."))
	}
	w.fragment(m.Place(), m.Description)
	e.printOverlayNote(w, m)
	printBlocks(w, m)
	if len(m.Inputs) == 0 {
		w.paragraph(words("It takes no arguments."))
	} else {
		w.section("", "Arguments", func() { w.entries(e.fieldEntries(m.Inputs)) })
	}
	w.section("", "Result", func() { e.printResult(w, m) })
}

func (e *edition) printResult(w printer, m *model.Member) {
	switch {
	case m.Returns != nil:
		w.perLanguage(func(sdk lang.SDK) {
			w.paragraph(append([]span{words("Returns ")}, e.codeSpans(sdk.ResultType(m))...)...)
		})
	case len(m.Outputs) > 0:
		w.entries(e.fieldEntries(m.Outputs))
	default:
		w.paragraph(words("It returns no value."))
	}
}

func (e *edition) printType(w printer, m *model.Member) {
	w.perLanguage(func(sdk lang.SDK) {
		for _, b := range sdk.Blocks(m) {
			w.block(b)
		}
	})
	if m.IsEnum() {
		w.section("values", "Values", func() { w.entries(e.valueEntries(m)) })
	} else {
		e.printFields(w, "fields", "Fields", m.Fields, "This type has no fields.")
	}
	w.examples()
}

func (e *edition) printFields(w printer, id, title string, fields []*model.Field, none string) {
	w.section(id, title, func() {
		if len(fields) == 0 {
			w.paragraph(words(none))
			return
		}
		w.entries(e.fieldEntries(requiredFirst(fields)))
	})
}

// requiredFirst puts what a reader must give before what they may. Positional arguments keep their order.
func requiredFirst(fields []*model.Field) []*model.Field {
	if len(fields) == 0 || fields[0].Owner.Positional {
		return fields
	}
	var first, rest []*model.Field
	for _, f := range fields {
		if presence(f) == required {
			first = append(first, f)
		} else {
			rest = append(rest, f)
		}
	}
	return append(first, rest...)
}

func printBlocks(w printer, m *model.Member) {
	w.perLanguage(func(sdk lang.SDK) { printOrExplain(w, sdk, sdk.Blocks(m), strings.ToLower(memberLabel(m))) })
}

func printOrExplain(w printer, sdk lang.SDK, blocks []lang.Block, what string) {
	for _, b := range blocks {
		w.block(b)
	}
	if len(blocks) == 0 {
		w.paragraph(words("This " + what + " is not available in " + sdk.ID().Label() + "."))
	}
}

func (e *edition) printOverlayNote(w printer, m *model.Member) {
	if !m.IsOverlay {
		return
	}
	text := "This " + strings.ToLower(memberLabel(m)) + " is hand-written in each SDK, so its real signature may differ from the one here."
	var labels []string
	for _, id := range languages.All {
		if slices.Contains(m.OverlayLanguages, id.Section()) {
			labels = append(labels, id.Label())
		}
	}
	if last := len(labels) - 1; last > 0 {
		labels = []string{strings.Join(labels[:last], ", ") + " and " + labels[last]}
	}
	if len(labels) > 0 {
		text += " It is available in " + labels[0] + " only."
	} else {
		text += " The schema does not limit it to some languages."
	}
	w.note("info", words(text))
}

func (e *edition) printUses(w printer, m *model.Member) {
	if len(m.UsedBy) == 0 {
		return
	}
	w.section("used-by", "Used by", func() {
		var items [][]span
		for i, use := range m.UsedBy {
			if i == 0 || m.UsedBy[i-1].By != use.By {
				items = append(items, e.memberSpans(use.By, m))
			}
			item := &items[len(items)-1]
			if use.Field == nil {
				*item = append(*item, words(" · its result"))
			} else if !slices.ContainsFunc(*item, func(s span) bool { return s.style == styleCode && s.text == use.Field.Name }) {
				*item = append(*item, words(" · "), codeLink(use.Field.Name, e.fieldHref(use.Field)))
			}
		}
		w.list(items)
		e.printRoutes(w, m)
	})
}

func (e *edition) printRoutes(w printer, m *model.Member) {
	var items [][]span
	for _, route := range m.Routes(routeLimit) {
		if len(route) == 1 {
			continue // listed as a direct use
		}
		names, anchors := make([]string, len(route)), make([]string, len(route))
		for i, f := range route {
			names[i], anchors[i] = f.Name, f.Anchor
		}
		path := codeLink(strings.Join(names, "."), e.fieldHref(route[0]))
		path.path = strings.Join(anchors, ".")
		items = append(items, append(e.memberSpans(route[0].Owner, m), words(" · "), path))
	}
	if len(items) > 0 {
		w.section("", "Shortest paths to it", func() { w.list(items) })
	}
}

// memberSpans names m on the page of another member.
func (e *edition) memberSpans(m, from *model.Member) []span {
	name := m.Name
	if m.Receiver != nil {
		name = m.Receiver.Name + "." + name
	}
	if m.Parent != from.Parent && m.Parent.Name != "" {
		name = m.Parent.Name + " " + name
	}
	return []span{link(name, e.href(m)), words(" " + strings.ToLower(memberLabel(m)))}
}
