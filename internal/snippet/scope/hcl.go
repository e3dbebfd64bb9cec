package scope

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

var hclDialect = &dialect{
	read:            snippet.ReadHCL,
	importName:      "provider source",
	rest:            restAfter("/"),
	fullPath:        hclPath,
	needsImport:     true,
	index:           indexHCL,
	looksLikeMember: regexp.MustCompile(``),
	inputsAt:        map[callKind]int{constructor: 0, function: 0},
	keyKinds:        []snippet.Kind{snippet.Name, snippet.String},
}

// hclPath folds a type, as Pulumi HCL reads types with no regard to underscores.
func hclPath(p *Package, written string) string {
	if !strings.HasPrefix(strings.TrimPrefix(written, "data."), p.Schema.Name+"_") {
		return ""
	}
	return p.root + "." + model.FoldName(written)
}

func indexHCL(x *index, m *model.Member) {
	// A bridged provider also answers to Terraform's names, which the schema does not have.
	if !x.SDK.NamesFields(m) && !m.IsOverlay {
		x.handWritten[""] = true
	}
	name := model.FoldName(x.SDK.QualifiedName(m))
	switch {
	case name == "":
	case m.Kind == model.KindResource:
		x.add(x.root, name, m, match.Inputs)
	default:
		x.add(x.root, "data"+name, m, match.Inputs)
		if at := strings.LastIndex(name, model.FoldName(m.Name)); at >= 0 {
			x.add(x.root, "data"+name[:at]+strings.TrimPrefix(name[at:], "get"), m, match.Inputs)
		}
	}
}
