package scope

import (
	"regexp"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
)

var typescriptDialect = &dialect{
	read:            snippet.TypeScript.Read,
	importName:      "npm package",
	rest:            restAfter("/"),
	lookalike:       `^(@[\w-]*pulumi[\w-]*/NAME|(?:@[\w-]+/)?pulumi-NAME)(/|$)`,
	aliasOf:         qualifiedAlias,
	index:           indexTypeScript,
	looksLikeMember: regexp.MustCompile(`^(get)?[A-Z]`),
	inputsAt:        map[callKind]int{constructor: 1, lookup: 2, function: 0},
	keyKinds:        []snippet.Kind{snippet.Name, snippet.String},
}

func indexTypeScript(x *index, m *model.Member) {
	module, ok := x.moduleOf(m)
	switch {
	case !ok:
	case m.IsEnum():
		x.addEnum(module, m)
	case m.Kind == model.KindResource:
		x.addResource(module, m, "get")
	default:
		x.addEach(module, m)
	}
}
