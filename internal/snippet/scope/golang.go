package scope

import (
	"regexp"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

var goDialect = &dialect{
	read:              snippet.Go.Read,
	importName:        "import path",
	rest:              restOfGoPath,
	lookalike:         `^([^/]+/[^/]+/pulumi-NAME/sdk/(?:v\d+/)?go/[^/]+)(/|$)`,
	aliasOf:           func(p *Package) string { return nameOf(p.SDK.PackageNames(), "package name") },
	index:             indexGo,
	constructorPrefix: "New",
	looksLikeMember:   regexp.MustCompile(`^(New|Get|Lookup)[A-Z]`),
	inputsAt:          map[callKind]int{constructor: 2, lookup: 3, function: 1},
	keyKinds:          []snippet.Kind{snippet.Name},
}

var majorVersion = regexp.MustCompile(`/v\d+/go/`)

// restOfGoPath takes any major version for the package, as an example for an older one may still work.
func restOfGoPath(path, importName string) (string, bool) {
	return restAfter("/")(majorVersion.ReplaceAllString(path, "/go/"), majorVersion.ReplaceAllString(importName, "/go/"))
}

func indexGo(x *index, m *model.Member) {
	module, ok := x.moduleOf(m)
	switch {
	case !ok:
	case m.IsEnum():
		x.add(module, x.SDK.Name(m), m, match.Object)
		x.addValues(module, m)
	case m.Kind == model.KindResource:
		x.add(module, x.dialect.constructorPrefix+x.SDK.Name(m), m, match.Inputs)
		// A function of that name is renamed Lookup…, and functions are indexed later, so neither is lost.
		x.add(module, "Get"+x.SDK.Name(m), m, match.Lookup)
	default:
		x.addEach(module, m)
	}
}
