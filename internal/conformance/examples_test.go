//go:build conformance

package conformance

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// shownMembers yields the members whose names docgen gives in the project's language.
func (p *project) shownMembers() iter.Seq[*model.Member] {
	return func(yield func(*model.Member) bool) {
		for m := range p.members() {
			if p.published == "" && p.tools.predates != nil && p.tools.predates(m) {
				continue
			}
			if p.sdk.Has(m) && p.sdk.Generates(m) && !yield(m) {
				return
			}
		}
	}
}

// examples returns every generated example, and some spoiled copies.
func examples(t *testing.T, p *project) []program {
	var programs []program
	for m := range p.shownMembers() {
		if m.Kind == model.KindType || m.Receiver != nil || !p.sdk.NamesFields(m) {
			continue
		}
		blocks := blocksWithRole(p.sdk.Blocks(m), lang.Example)
		if len(blocks) == 0 {
			t.Errorf("%s: %s has no example", p.name, m.Token)
		}
		for _, block := range blocks {
			if block.Partial {
				continue
			}
			right := &part{kind: kindExample, about: strings.TrimSpace(m.Token + " example " + string(block.Form)), text: block.Code.String()}
			// A compiler that accepts a member by another name has not really read the SDK.
			if len(programs) == 0 {
				programs = append(programs, misspelled(right, lastName(p.sdk.QualifiedName(m))))
			}
			programs = append(programs, program{right})
		}
	}
	for _, spoil := range p.misspellings {
		blocks := blocksWithRole(p.sdk.Blocks(p.pkg.Member(model.KindResource, spoil.token)), lang.Example)
		for _, name := range spoil.names[p.sdk.ID()] {
			before := len(programs)
			for _, block := range blocks {
				if text := block.Code.String(); strings.Contains(text, name) {
					programs = append(programs, misspelled(&part{about: spoil.token, text: text}, name))
				}
			}
			if len(programs) == before {
				t.Errorf("no example of %s has %s to misspell", spoil.token, name)
			}
		}
	}
	return programs
}

func misspelled(right *part, name string) program {
	return program{{kind: kindControl, about: right.about + " with a wrong " + name, text: strings.ReplaceAll(right.text, name, name+"x")}}
}

func blocksWithRole(blocks []lang.Block, role lang.Role) []lang.Block {
	return slices.DeleteFunc(slices.Clone(blocks), func(b lang.Block) bool { return b.Role != role })
}
