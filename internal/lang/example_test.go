package lang_test

import (
	"fmt"
	"go/format"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/lang/yaml"
)

// examples returns the first example of the package's first resource or function, and the one with all inputs.
func examples(t *testing.T, id lang.ID, schema string) (first, all lang.Block) {
	t.Helper()
	pkg := load(t, schema)
	for _, b := range describe(t, pkg, lang.Options{})[id].Blocks(slices.Concat(pkg.Resources, pkg.Functions)[0]) {
		if b.AllInputs {
			all = b
		} else if b.Role == lang.Example {
			first = b
		}
	}
	return first, all
}

func TestTheFirstExampleHasTheRequiredInputs(t *testing.T) {
	first, all := examples(t, python.ID, `{"name": "p", "resources": {"p:index:R": {"requiredInputs": ["image"], "inputProperties": {
		"image": {"type": "string"}, "forceDestroy": {"type": "boolean"}, "old": {"type": "string", "deprecationMessage": "No."}}}}}`)
	expect(t, first.Code.String(), `image="<image>"`, "!force_destroy")
	expect(t, all.Code.String(), `image="<image>"`, "force_destroy=False", "!old")
}

func TestThereIsNoSecondExampleThatSaysTheSame(t *testing.T) {
	first, all := examples(t, python.ID, `{"name": "p", "resources": {"p:index:R": {"inputProperties": {"size": {"type": "integer", "default": 7}}}}}`)
	expect(t, first.Code.String(), "size=7")
	if all.Code != nil {
		t.Errorf("got a second example:\n%s", all.Code)
	}
}

func TestALookUpTakesOneOfItsOptionalInputs(t *testing.T) {
	first, _ := examples(t, typescript.ID, `{"name": "p", "functions": {"p:index:getR": {"inputs": {"properties": {
		"id": {"type": "string"}, "name": {"type": "string"}, "tag": {"type": "string"}}}}}}`)
	expect(t, first.Code.String(), `name: "example"`, "!id:", "!tag:")
}

func TestAResourceWithoutRequiredInputsGetsANameAndItsSubstance(t *testing.T) {
	first, _ := examples(t, yaml.ID, `{"name": "p", "resources": {"p:index:R": {"inputProperties": {
			"kind": {"type": "string", "const": "R"}, "label": {"type": "string"}, "namePrefix": {"type": "string"},
			"metadata": {"$ref": "#/types/p:index:Meta"}, "spec": {"$ref": "#/types/p:index:Spec"}}}},
		"types": {"p:index:Meta": {"type": "object", "properties": {"name": {"type": "string"}}},
			"p:index:Spec": {"type": "object", "required": ["size"], "properties": {"size": {"type": "integer"}}}}}`)
	expect(t, first.Code.String(), "metadata:\n        name: example", "spec:\n        size: 1", "!kind", "!label", "!namePrefix")
}

func TestAnExampleNeverCreatesAnOverlay(t *testing.T) {
	first, _ := examples(t, python.ID, `{"name": "p", "resources": {"p:index:Puppet": {"isOverlay": true},
		"p:index:Act": {"requiredInputs": ["puppet"], "inputProperties": {"puppet": {"$ref": "#/resources/p:index:Puppet"}}}}}`)
	expect(t, first.Code.String(), "# the other required fields of Act go here", "!Puppet")
	if !first.Partial {
		t.Error("the example is not marked as partial")
	}
}

func TestGoExamplesAreAsGofmtLeavesThem(t *testing.T) {
	var inputs []string
	for i, length := range []int{3, 5, 45, 50, 4, 12, 20, 41, 18, 6} {
		inputs = append(inputs, fmt.Sprintf(`"%c%s": {"type": "string"}`, 'a'+i, strings.Repeat("x", length)))
	}
	_, all := examples(t, golang.ID, `{"name": "p", "resources": {"p:index:R": {"inputProperties": {`+strings.Join(inputs, ",")+`}}}}`)
	source := all.Code.String() + "\n"
	formatted, err := format.Source([]byte(source))
	if err != nil || string(formatted) != source {
		t.Errorf("gofmt (%v) turns\n%s\ninto\n%s", err, source, formatted)
	}
}

// nestedSchema has a resource with so many inputs, each the first of a chain of objects that require so many fields.
func nestedSchema(width, depth int) string {
	fields := func(level int) (properties, required string) {
		var names, entries []string
		for i := range width {
			names = append(names, fmt.Sprintf(`"f%d"`, i))
			entries = append(entries, fmt.Sprintf(`"f%d": {"$ref": "#/types/p:index:T%d"}`, i, level%depth))
		}
		return strings.Join(entries, ","), strings.Join(names, ",")
	}
	var types []string
	for level := range depth {
		properties, required := fields(level + 1)
		types = append(types, fmt.Sprintf(`"p:index:T%d": {"type": "object", "properties": {%s}, "required": [%s]}`, level, properties, required))
	}
	properties, required := fields(0)
	return fmt.Sprintf(`{"name": "p", "resources": {"p:index:R": {"inputProperties": {%s}, "requiredInputs": [%s]}}, "types": {%s}}`,
		properties, required, strings.Join(types, ","))
}

func TestExamplesStayShort(t *testing.T) {
	for _, shape := range []struct{ width, depth int }{{1, 1}, {1, 3000}, {5, 20}, {200, 20}} {
		first, _ := examples(t, python.ID, nestedSchema(shape.width, shape.depth))
		if lines := strings.Count(first.Code.String(), "\n"); lines < 4 || lines > 2000+3*shape.width || !first.Partial {
			t.Errorf("%+v: %d lines, and partial is %t", shape, lines, first.Partial)
		}
	}
}
