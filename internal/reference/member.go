package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// member makes the page of a resource, a function or a type.
func (b *builder) member() []Block {
	m := b.Topic.Member
	var blocks []Block
	if m.Deprecated {
		blocks = append(blocks, b.deprecation(m.Place(), m.Deprecation, nil))
	}
	description := b.description(m.Place(), m.Description)
	addition := b.addition()
	blocks = append(blocks, Prose{description.SeeAlso}, Prose{addition.SeeAlso}, b.facts(m), Prose{description.Body}, Prose{addition.Body})
	blocks = append(blocks, overlayNote(m)...)
	blocks = append(blocks, examples(description)...)
	blocks = append(blocks, examples(addition)...)
	switch m.Kind {
	case model.KindResource:
		blocks = append(blocks, b.resource(m)...)
	case model.KindFunction:
		blocks = append(blocks, b.function(m)...)
	case model.KindType:
		blocks = append(blocks, b.typeDefinition(m)...)
	}
	blocks = append(blocks, Prose{description.AfterExamples}, Prose{addition.AfterExamples}, Prose{description.Import}, Prose{addition.Import})
	if m.IsCustom() && !m.IsOverlay {
		blocks = append(blocks, b.lookup(m))
	}
	return append(blocks, b.uses(m)...)
}

// examples shows the first of a text's written examples, and folds the others.
func examples(text *prose.Description) []Block {
	blocks := []Block{Prose{text.ExamplesIntro}}
	for i, example := range text.Examples {
		if i == 0 {
			blocks = append(blocks, Prose{example.Heading}, Prose{example.Body})
		} else {
			blocks = append(blocks, FoldedExample{Heading: Prose{example.Heading}, Body: Prose{example.Body}})
		}
	}
	return blocks
}

func (b *builder) facts(m *model.Member) Facts {
	facts := Facts{
		Member: m, History: sinceNotes(b.version.Series.Timeline.Member(m)),
		Imports: make([]lang.Code, len(b.sdks)), Names: make([]string, len(b.sdks)),
	}
	for i, sdk := range b.sdks {
		if !sdk.Has(m) {
			continue
		}
		facts.Imports[i] = sdk.Import(m)
		if name := sdk.QualifiedName(m); name != m.Token {
			facts.Names[i] = name
		}
	}
	return facts
}

func (b *builder) resource(m *model.Member) []Block {
	outputs := m.Outputs
	if m.ID != nil {
		outputs = append([]*model.Field{m.ID}, outputs...)
	}
	blocks := []Block{
		section(model.SectionCreate, "Constructor", b.code(m)),
		section(model.SectionInputs, "Inputs", b.fields(m.Inputs, "This resource takes no inputs.")),
		section(model.SectionOutputs, "Outputs", b.fields(outputs, "This resource has no outputs of its own.")),
	}
	if len(m.Methods) > 0 {
		var methods []Block
		for _, method := range m.Methods {
			methods = append(methods, b.method(method))
		}
		blocks = append(blocks, section(model.SectionMethods, "Methods", methods...))
	}
	if m.IsProvider && len(b.version.Config) > 0 {
		blocks = append(blocks, section(model.SectionConfiguration, "Stack configuration",
			Paragraph{Words("Set these with "), Literal("pulumi config set"),
				Words(". They configure the default provider, and are spelled the same in every language.")},
			ConfigKeys(b.fieldEntries(b.version.Config))))
	}
	return blocks
}

func (b *builder) lookup(m *model.Member) Section {
	blocks := []Block{
		sentence("Reads a resource that exists already, by its ID, without managing it."),
		b.perLanguage(func(sdk lang.SDK) []Block { return codeOrAbsence(sdk, sdk.Lookup(m), "look-up") }),
	}
	if len(m.State) > 0 {
		blocks = append(blocks, Folded{fmt.Sprintf("State inputs (%d)", len(m.State)), []Block{b.fieldEntries(m.State)}})
	}
	return section(model.SectionLookUp, "Look up an existing "+m.Name, blocks...)
}

func (b *builder) function(m *model.Member) []Block {
	return []Block{
		section(model.SectionUsing, "Call", b.code(m)),
		section(model.SectionInputs, "Arguments", b.fields(m.Inputs, "This function takes no arguments.")),
		section(model.SectionOutputs, "Result", b.result(m)),
	}
}

func (b *builder) method(m *model.Member) Section {
	var blocks []Block
	if m.Deprecated {
		blocks = append(blocks, b.deprecation(m.Place(), m.Deprecation, nil))
	}
	for _, note := range sinceNotes(b.version.Series.Timeline.Member(m)) {
		blocks = append(blocks, sentence(note+"."))
	}
	blocks = append(blocks, b.fragment(m.Place(), m.Description))
	blocks = append(blocks, overlayNote(m)...)
	blocks = append(blocks, b.code(m))
	if len(m.Inputs) == 0 {
		blocks = append(blocks, sentence("It takes no arguments."))
	} else {
		blocks = append(blocks, section("", "Arguments", b.fieldEntries(m.Inputs)))
	}
	blocks = append(blocks, section("", "Result", b.result(m)))
	return section(m.Anchor, m.Name, blocks...)
}

func (b *builder) result(m *model.Member) Block {
	switch {
	case m.Returns != nil:
		return b.perLanguage(func(sdk lang.SDK) []Block {
			return []Block{append(sentence("Returns "), b.codeSpans(sdk.ResultType(m))...)}
		})
	case len(m.Outputs) > 0:
		return b.fieldEntries(m.Outputs)
	}
	return sentence("It returns no value.")
}

func (b *builder) typeDefinition(m *model.Member) []Block {
	blocks := []Block{b.perLanguage(func(sdk lang.SDK) []Block { return codeBlocks(sdk.Blocks(m)) })}
	if m.IsEnum() {
		blocks = append(blocks, section(model.SectionValues, "Values", b.valueEntries(m)))
	} else {
		blocks = append(blocks, section(model.SectionFields, "Fields", b.fields(m.Fields, "This type has no fields.")))
	}
	return blocks
}

// code gives a member's signatures and generated examples.
func (b *builder) code(m *model.Member) PerLanguage {
	return b.perLanguage(func(sdk lang.SDK) []Block {
		return codeOrAbsence(sdk, sdk.Blocks(m), strings.ToLower(MemberLabel(m)))
	})
}

func codeOrAbsence(sdk lang.SDK, blocks []lang.Block, what string) []Block {
	if len(blocks) == 0 {
		return []Block{sentence("This " + what + " is not available in " + languages.ByID(sdk.ID()).Label + ".")}
	}
	return codeBlocks(blocks)
}

var (
	roleTitles = map[lang.Role]string{lang.Signature: "Signature", lang.Definition: "Definition", lang.Example: "Example"}
	formTitles = map[lang.Form]string{lang.ClassForm: "Class form · ", lang.DictForm: "Dict form · "}
)

func codeBlocks(generated []lang.Block) []Block {
	blocks := make([]Block, len(generated))
	for i, block := range generated {
		blocks[i] = Code{block, formTitles[block.Form] + cmp.Or(block.Title, roleTitles[block.Role])}
	}
	return blocks
}

// codeSpans turns generated code into text, in which neighbours with one destination are joined.
func (b *builder) codeSpans(code lang.Code) []Span {
	var spans []Span
	for _, t := range code {
		href, last := b.TokenHref(t), len(spans)-1
		if last >= 0 && spans[last].Href == href {
			spans[last].Text += t.Text
		} else {
			spans = append(spans, codeLink(t.Text, href))
		}
	}
	return spans
}

func overlayNote(m *model.Member) []Block {
	if !m.IsOverlay {
		return nil
	}
	text := "This " + strings.ToLower(MemberLabel(m)) + " is hand-written in each SDK, so its real signature may differ from the one here."
	var labels []string
	for _, language := range languages.List {
		if slices.Contains(m.OverlayLanguages, language.Section) {
			labels = append(labels, language.Label)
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
	return []Block{Note{"info", []Span{Words(text)}}}
}
