package reference

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func (b *builder) facts(m *model.Member) Facts {
	facts := Facts{Member: m, Version: b.version.Version, History: b.memberHistory(m), In: make([]Naming, len(b.sdks))}
	for i, sdk := range b.sdks {
		if !sdk.Has(m) {
			continue
		}
		naming := &facts.In[i]
		naming.Import = sdk.Import(m)
		if name := sdk.QualifiedName(m); name != m.Token {
			naming.Name = name
		}
		if sdk.HasForms() {
			naming.DictName = sdk.QualifiedNameIn(m, lang.DictForm)
		}
	}
	return facts
}

// Aliases lists the other tokens under which a stack may have the resource, with no replacement.
func (f Facts) Aliases() []Span {
	var tokens []Span
	for _, alias := range f.Member.Aliases {
		tokens = append(tokens, Literal(alias))
	}
	return joined(tokens, ", ")
}
