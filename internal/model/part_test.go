package model

import (
	"slices"
	"strings"
	"testing"
)

func shownNames(p *Package) string {
	var names []string
	for m := range p.Shown() {
		names = append(names, m.Name)
	}
	for _, module := range p.Modules[1:] {
		names = append(names, module.Name+"/")
	}
	return strings.Join(names, " ")
}

func TestAPartKeepsItsModulesAndTheTypesThatTheyNeed(t *testing.T) {
	const schema = `{"name": "p", "resources": {
		"p:index:Root": {}, "p:mail:Box": {}, "p:network:Hub": {},
		"p:net/v1:Port": {"inputProperties": {"box": {"$ref": "#/resources/p:mail:Box"}, "tag": {"$ref": "#/types/p:meta:Tag"}}}},
		"types": {"p:meta:Key": {}, "p:meta:Other": {}, "p:meta:Tag": {"properties": {"key": {"$ref": "#/types/p:meta:Key"}}}}}`
	for want, part := range map[string]Part{
		"Provider Port Key Tag meta/ net/ net/v1/":                   {Include: []string{"net"}},
		"Provider Root Box mail/":                                    {Include: []string{"index", "Mail/"}},
		"Provider Root Port Hub Key Tag meta/ net/ net/v1/ network/": {Exclude: []string{"mail", "meta"}},
		"Provider": {Include: []string{"net"}, Exclude: []string{"net/v1"}},
	} {
		p := mustLoad(t, schema, part)
		if got := shownNames(p); got != want {
			t.Errorf("%+v shows %s, want %s", part, got, want)
		}
		if !slices.Contains(p.ModuleNames(), "mail") {
			t.Errorf("the modules are %v", p.ModuleNames())
		}
	}
}

func TestAPackageOfComponentsHasNoEmptyProviderPage(t *testing.T) {
	const site = `"p:index:Site": {"isComponent": true}`
	for rest, want := range map[string]string{
		`"resources": {` + site + `}`:                                                     "Site",
		`"resources": {` + site + `, "p:index:Pot": {}}`:                                  "Provider Pot Site",
		`"resources": {` + site + `}, "config": {"variables": {"a": {"type": "string"}}}`: "Provider Site",
	} {
		if got := shownNames(mustLoad(t, `{"name": "p", `+rest+`}`, Part{})); got != want {
			t.Errorf("%s shows %s", rest, got)
		}
	}
}
