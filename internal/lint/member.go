package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// checkMember checks what a member's page lacks. written has the languages of its examples.
func (p *page) checkMember(m *model.Member, written []lang.ID) {
	for _, described := range append([]*model.Member{m}, m.Methods...) {
		// Every package has a provider, which needs no description. An addition serves as one.
		if !described.IsProvider {
			p.checkDoc(described.Doc, described.Name, described.Place, described == m && p.topic.Guide != nil)
		}
		// State inputs repeat the inputs and the outputs.
		for _, f := range slices.Concat(described.Inputs, described.Outputs, described.Fields) {
			p.checkDoc(f.Doc, described.Name+"."+f.Name, f.Place, f.Const != nil)
		}
	}
	for _, v := range m.Values {
		p.checkDeprecationReason(v.Doc, fmt.Sprint(m.Name, ".", v.Value), m.Place)
	}
	if m.Kind == model.KindResource && !m.IsProvider {
		p.checkHasExamples(m, written)
	}
}

func (p *page) checkDoc(doc model.Doc, name string, place func() diag.Place, isExplained bool) {
	p.tally.Items++
	if isExplained || strings.TrimSpace(doc.Description+doc.Deprecation) != "" {
		p.tally.Described++
	} else {
		p.add(Finding{Rule: NoDescription, Place: place(), Subject: name, Message: name + " has no description", Hint: "say what it is for"})
	}
	p.checkDeprecationReason(doc, name, place)
	for _, leftover := range p.terraformIn(doc.Description) {
		p.addLeftover(leftover, place())
	}
}

func (p *page) checkDeprecationReason(doc model.Doc, name string, place func() diag.Place) {
	reason := model.FoldName(doc.Deprecation)
	// A reason that only repeats the fact gives none.
	if doc.Deprecated && (reason == "" || reason == "deprecated") {
		p.add(Finding{
			Rule: DeprecationReason, Place: place(), Subject: name,
			Message: name + " is deprecated with no reason", Hint: "say why, and what to use in its place",
		})
	}
}

func (p *page) checkHasExamples(m *model.Member, written []lang.ID) {
	p.tally.Resources++
	if len(written) == 0 {
		p.add(Finding{Rule: NoExample, Place: m.Place(), Subject: m.Name, Message: m.Name + " has no example", Hint: "add one to its description, or in an addition"})
		return
	}
	p.tally.WithExample++
	var lacking []string
	for _, sdk := range p.topic.Version.SDKs {
		if sdk.Has(m) && !slices.Contains(written, sdk.ID()) {
			lacking = append(lacking, sdk.Language().Label)
		}
	}
	if len(lacking) > 0 {
		p.add(Finding{
			Rule: ExampleLanguage, Place: m.Place(), Subject: m.Name,
			Message: m.Name + " has no example in " + strings.Join(lacking, ", "),
			Hint:    "add one, or leave the language out of the config's languages",
		})
	}
}
