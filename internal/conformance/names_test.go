//go:build conformance

package conformance

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// shownName is a claim in a language that has no SDK to compile against. It is what a page calls
// a member or, if Field is set, one of its fields. tools/hclcheck reads it.
type shownName struct {
	Package, Kind, Token string
	List, Field          string
	Name, Type           string
}

// listNames returns a program with a shownName in JSON on each line.
func listNames(p *project) []program {
	var names program
	add := func(n shownName) {
		names = append(names, n.part(kindClaim))
		if p.spoilClaims || len(names) == 1 {
			n.Name += "x"
			names = append(names, n.part(kindControl))
		}
	}
	for m := range p.shownMembers() {
		member := shownName{Package: p.pkg.Name, Kind: string(m.Kind), Token: m.Token}
		if m.Kind != model.KindType && !m.IsProvider {
			n := member
			n.Name = p.sdk.QualifiedName(m)
			add(n)
		}
		if !p.sdk.NamesFields(m) {
			continue
		}
		lists := map[string][]*model.Field{"inputs": m.Inputs, "outputs": m.Outputs, "fields": m.Fields}
		if len(p.sdk.Lookup(m)) > 0 {
			lists["state"] = m.State
		}
		for _, list := range slices.Sorted(maps.Keys(lists)) {
			for _, f := range lists[list] {
				n := member
				n.List, n.Field, n.Name, n.Type = list, f.Name, p.sdk.FieldName(f), p.sdk.FieldTypes(f).Exact.String()
				add(n)
			}
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []program{names}
}

func (n shownName) part(kind partKind) *part {
	text, _ := json.Marshal(n) // A struct of strings always can be.
	return &part{kind: kind, about: strings.TrimSpace(n.Token + " " + n.Field), text: string(text)}
}

func isListOfNames(p program) bool { return strings.HasPrefix(p[0].text, "{") }

func programOrNames(extension string) func(string, program) (string, string) {
	return func(name string, p program) (string, string) {
		if isListOfNames(p) {
			return name + ".jsonl", p.text()
		}
		return name + extension, p.text()
	}
}
