package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// code gives a member's signatures and generated examples. A signature that an addition gives takes the
// place of the generated ones.
func (b *builder) code(m *model.Member, written map[string]prose.Signature) PerLanguage {
	return b.perLanguage(func(sdk lang.SDK) []Block {
		generated := sdk.Blocks(m)
		if signature, ok := written[string(sdk.ID())]; ok {
			generated = slices.DeleteFunc(slices.Clone(generated), func(block lang.Block) bool { return block.Role == lang.Signature })
			return append([]Block{WrittenSignature{Prose{signature.Part}}}, codeBlocks(generated)...)
		}
		if m.IsOverlay && sdk.Has(m) {
			return []Block{sentence("This " + lowerLabel(m) + " is hand-written in the " + sdk.Language().Label + " SDK, and the schema does not give its signature.")}
		}
		blocks := codeOrAbsence(sdk, generated, lowerLabel(m))
		if sdk.Generates(m) && !sdk.NamesFields(m) {
			blocks = append(blocks, sentence("The schema does not say what "+sdk.Language().Label+" calls the fields, so they are listed under the schema's names."))
		}
		return blocks
	})
}

func lowerLabel(m *model.Member) string { return strings.ToLower(MemberLabel(m)) }

func codeOrAbsence(sdk lang.SDK, blocks []lang.Block, what string) []Block {
	if sdk.HasOwnRules() {
		return []Block{sentence("The " + sdk.Language().Label + " SDK of this release is very old or hand-written, so the schema does not give its signatures. " +
			"Fields are listed under the schema's names.")}
	}
	if len(blocks) == 0 {
		return []Block{sentence("This " + what + " is not available in " + sdk.Language().Label + ".")}
	}
	return codeBlocks(blocks)
}

var (
	roleTitles = map[lang.Role]string{lang.Signature: "Signature", lang.Definition: "Definition", lang.Example: "Example"}
	formTitles = map[lang.Form]string{lang.ClassForm: "Class form · ", lang.DictForm: "Dict form · "}
)

// codeBlocks gives each block of code its caption, and folds the examples that set every input.
func codeBlocks(generated []lang.Block) []Block {
	blocks := make([]Block, 0, len(generated))
	var allInputs []Block
	for _, block := range generated {
		code := Code{block, formTitles[block.Form] + cmp.Or(block.Title, roleTitles[block.Role])}
		if block.AllInputs {
			allInputs = append(allInputs, code)
		} else {
			blocks = append(blocks, code)
		}
	}
	if len(allInputs) > 0 {
		blocks = append(blocks, Folded{"All inputs", allInputs})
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

// availability names the languages of an overlay that only some SDKs have.
func availability(m *model.Member) []Block {
	var labels []string
	for _, language := range languages.List {
		if m.IsOverlay && slices.Contains(m.OverlayLanguages, language.Section) {
			labels = append(labels, language.Label)
		}
	}
	if len(labels) == 0 {
		return nil
	}
	return []Block{Note{"info", []Span{Words("This hand-written " + lowerLabel(m) + " is available in " + english.WordSeries(labels, "and") + " only.")}}}
}
