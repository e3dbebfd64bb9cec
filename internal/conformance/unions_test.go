//go:build conformance

package conformance

import (
	"encoding/json"
	"fmt"
	"maps"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/java"
)

// spec is a part of a schema.
type spec = map[string]any

func unionOf(variants ...spec) spec { return spec{"oneOf": variants} }

func listOf(elem spec) spec { return spec{"type": "array", "items": elem} }

func mapOf(elem spec) spec { return spec{"type": "object", "additionalProperties": elem} }

func plain(t spec) spec {
	t = maps.Clone(t)
	t["plain"] = true
	return t
}

// TestUnions checks the shapes of union that random packages meet too seldom. In each, some generator spells two
// variants alike, or one type in two ways.
func TestUnions(t *testing.T) {
	t.Parallel()
	text, number, anything := spec{"type": "string"}, spec{"type": "integer"}, spec{"$ref": "pulumi.json#/Any"}
	enum, object := spec{"$ref": "#/types/pairs:index:Tide"}, spec{"$ref": "#/types/pairs:index:Rock"}
	flat := pairsOf(t, "flat", text, enum, object, anything, listOf(text), mapOf(object))
	lists := pairsOf(t, "lists", listOf(text), listOf(plain(text)), listOf(number), listOf(unionOf(enum, text)))
	nested := pairsOf(t, "nested", text, anything, unionOf(text, text), unionOf(enum, text), unionOf(text, number, object))
	// The Java SDKs of these have setters that differ only in their type arguments, which does not compile.
	lists.without, nested.without = []lang.ID{java.ID}, []lang.ID{java.ID}
	check(t, flat, lists, nested, load(t, testdata("variants.yaml")))
}

// pairsOf makes a package with the union of each pair of the types. Each variant and each union is there plain and
// not, and each union stands alone and in a list.
func pairsOf(t *testing.T, name string, types ...spec) *subject {
	var variants []spec
	for _, each := range types {
		variants = append(variants, each, plain(each))
	}
	resources := spec{}
	for i, first := range variants {
		fields := spec{}
		for j, second := range variants {
			union := unionOf(first, second)
			fields[fmt.Sprint("union", j)] = union
			fields[fmt.Sprint("plainUnion", j)] = plain(union)
			fields[fmt.Sprint("list", j)] = listOf(union)
			fields[fmt.Sprint("plainList", j)] = plain(listOf(plain(union)))
		}
		resources[fmt.Sprint("pairs:index:Pairs", i)] = spec{"inputProperties": fields, "properties": fields}
	}
	data, err := json.Marshal(spec{"name": "pairs", "version": "1.0.0", "resources": resources, "types": spec{
		"pairs:index:Tide": spec{"type": "string", "enum": []spec{{"value": "ebb"}}},
		"pairs:index:Rock": spec{"type": "object", "properties": spec{"kind": spec{"type": "string"}}},
	}})
	must(t, err)
	return parse(t, name, data)
}
