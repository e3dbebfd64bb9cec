package scope

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

var javaDialect = &dialect{
	read:            snippet.Java.Read,
	importName:      "package",
	rest:            restAfter("."),
	lookalike:       `^((?:com|io)\.pulumi\w*\.NAME)(\.|$)`,
	index:           indexJava,
	looksLikeMember: regexp.MustCompile(`^(get)?[A-Z]`),
	inputsAt:        map[callKind]int{constructor: 1, function: 0},
	keyKinds:        []snippet.Kind{snippet.Name},
}

func indexJava(x *index, m *model.Member) {
	// A qualified name has the class of a function, and the subpackage of an enum.
	rest, ok := strings.CutPrefix(x.SDK.QualifiedName(m), x.ImportName)
	if !ok || !strings.HasPrefix(rest, ".") {
		return
	}
	parent := x.root + rest[:strings.LastIndexByte(rest, '.')]
	switch {
	case m.IsEnum():
		x.addEnum(parent, m)
	case m.Kind == model.KindResource:
		x.add(parent, x.SDK.Name(m), m, match.Inputs)
	default:
		x.add(parent, x.SDK.Name(m), m, match.Inputs)
		x.add(parent, nameOf(x.SDK.MemberNames(m), "direct form"), m, match.Inputs)
	}
}
