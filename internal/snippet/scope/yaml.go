package scope

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

var yamlDialect = &dialect{
	read:            snippet.ReadYAML,
	fullPath:        yamlPath,
	index:           indexYAML,
	looksLikeMember: regexp.MustCompile(`:\w+$`),
	inputsAt:        map[callKind]int{constructor: 0, function: 0},
	keyKinds:        []snippet.Kind{snippet.String},
}

func yamlPath(p *Package, token string) string {
	if !strings.HasPrefix(token, p.Schema.Name+":") && token != "pulumi:providers:"+p.Schema.Name {
		return ""
	}
	return p.root + "." + oneWord(token)
}

// indexYAML adds a token, and the shorter ways in which Pulumi YAML takes it.
func indexYAML(x *index, m *model.Member) {
	x.add(x.root, oneWord(m.Token), m, match.Inputs)
	parts := strings.Split(m.Token, ":")
	if len(parts) != 3 || m.IsProvider {
		return
	}
	module := parts[1]
	if slash := strings.LastIndexByte(module, '/'); slash >= 0 && strings.EqualFold(module[slash+1:], m.Name) {
		module = module[:slash]
		x.add(x.root, oneWord(parts[0]+":"+module+":"+m.Name), m, match.Inputs)
	}
	if module == "index" {
		x.add(x.root, oneWord(parts[0]+":"+m.Name), m, match.Inputs)
	}
}
