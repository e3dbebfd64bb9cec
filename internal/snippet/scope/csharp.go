package scope

import (
	"regexp"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

var csharpDialect = &dialect{
	read:            snippet.CSharp.Read,
	importName:      "namespace",
	rest:            restAfter("."),
	lookalike:       `^(Pulumi\w*\.NAME)(\.|$)`,
	aliasOf:         qualifiedAlias,
	index:           indexCSharp,
	looksLikeMember: regexp.MustCompile(`^[A-Z]`),
	inputsAt:        map[callKind]int{constructor: 1, lookup: 2, function: 0},
	keyKinds:        []snippet.Kind{snippet.Name},
}

func indexCSharp(x *index, m *model.Member) {
	module, ok := x.moduleOf(m)
	switch {
	case !ok:
	case m.IsEnum():
		x.addEnum(module, m)
	case m.Kind == model.KindResource:
		x.addResource(module, m, "Get")
	default:
		x.add(module, x.SDK.Name(m)+".Invoke", m, match.Inputs)
		x.add(module, x.SDK.Name(m)+".InvokeAsync", m, match.Inputs)
	}
}
