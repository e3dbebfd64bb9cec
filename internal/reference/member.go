package reference

import (
	"fmt"

	"github.com/docgen/docgen/internal/lang"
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
	blocks = append(blocks, availability(m)...)
	written := append(examples(description), examples(addition)...)
	switch m.Kind {
	case model.KindResource:
		blocks = append(blocks, b.usage(model.SectionCreate, "Constructor", written, addition.Signatures)...)
		blocks = append(blocks, b.resource(m)...)
	case model.KindFunction:
		blocks = append(blocks, b.usage(model.SectionUsing, "Call", written, addition.Signatures)...)
		blocks = append(blocks, b.function(m)...)
	case model.KindType:
		blocks = append(blocks, written...)
		blocks = append(blocks, b.typeDefinition(m, addition.Signatures)...)
	}
	blocks = append(blocks, Prose{description.AfterExamples}, Prose{addition.AfterExamples}, Prose{description.Import}, Prose{addition.Import})
	if m.IsCustom() && !m.IsOverlay {
		blocks = append(blocks, b.lookup(m))
	}
	if m.Listable {
		blocks = append(blocks, section(model.SectionListInputs, "List existing resources",
			sentence("The provider can list the resources of this type that exist already."),
			b.fields(m.ListInputs, "The listing takes no inputs.")))
	}
	return append(blocks, b.uses(m)...)
}

// usage gives the written examples of a resource or a function, and then its signatures. An overlay
// that nobody has written a signature for has its examples in their place.
func (b *builder) usage(id, title string, examples []Block, signatures map[string]prose.Signature) []Block {
	m := b.Topic.Member
	if m.IsOverlay && len(signatures) == 0 {
		return []Block{section(id, "", append([]Block{b.code(m, nil)}, examples...)...)}
	}
	return append(examples, section(id, title, b.code(m, signatures)))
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

func (b *builder) resource(m *model.Member) []Block {
	outputs := m.Outputs
	if m.ID != nil {
		outputs = append([]*model.Field{m.ID}, outputs...)
	}
	blocks := []Block{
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
		section(model.SectionInputs, "Arguments", b.fields(m.Inputs, "This function takes no arguments.")),
		section(model.SectionOutputs, "Result", b.result(m)),
	}
}

func (b *builder) method(m *model.Member) Section {
	var blocks []Block
	if m.Deprecated {
		blocks = append(blocks, b.deprecation(m.Place(), m.Deprecation, nil))
	}
	for _, note := range b.memberHistory(m) {
		blocks = append(blocks, append(Paragraph(note), Words(".")))
	}
	blocks = append(blocks, b.fragment(m.Place, m.Description))
	blocks = append(blocks, availability(m)...)
	blocks = append(blocks, b.code(m, nil))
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

func (b *builder) typeDefinition(m *model.Member, written map[string]prose.Signature) []Block {
	blocks := []Block{b.perLanguage(func(sdk lang.SDK) []Block {
		if signature, ok := written[string(sdk.ID())]; ok {
			return []Block{WrittenSignature{Prose{signature.Part}}}
		}
		return codeBlocks(sdk.Blocks(m))
	})}
	if m.IsEnum() {
		blocks = append(blocks, section(model.SectionValues, "Values", b.valueEntries(m)))
	} else {
		blocks = append(blocks, section(model.SectionFields, "Fields", b.fields(m.Fields, "This type has no fields.")))
	}
	return blocks
}
