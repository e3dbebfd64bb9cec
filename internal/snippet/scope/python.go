package scope

import (
	"regexp"

	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

var pythonDialect = &dialect{
	read:            snippet.Python.Read,
	importName:      "import",
	rest:            restAfter("."),
	lookalike:       `^(\w*pulumi[a-z]*_NAME)(\.|$)`,
	aliasOf:         qualifiedAlias,
	index:           indexPython,
	indexesClasses:  true,
	looksLikeMember: regexp.MustCompile(`^([A-Z]|get_)`),
	ownKeywords:     []string{"resource_name", "opts", "args", "id"},
	keyKinds:        []snippet.Kind{snippet.String},
	takesSchemaKeys: true,
}

func indexPython(x *index, m *model.Member) {
	if !x.SDK.Generates(m) {
		return
	}
	sdk := python.SDKOf(x.SDK)
	module := sdk.Module(m)
	switch {
	case m.IsEnum():
		x.addEnum(module, m)
	case m.Kind == model.KindResource:
		x.addResource(module, m, "get")
		x.add(module, sdk.ArgsClass(m), m, match.Arguments)
	case m.Kind == model.KindFunction:
		x.addEach(module, m)
	default:
		x.add(module, sdk.InputClass(m, model.KindResource), m, match.Object)
		x.add(module, sdk.InputClass(m, model.KindFunction), m, match.Object)
	}
}
