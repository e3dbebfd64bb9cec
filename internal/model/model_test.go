package model

import (
	"fmt"
	"strings"
	"testing"
)

func mustLoad(t *testing.T, schema string, part Part) *Package {
	t.Helper()
	pkg, problems := LoadPart("s.json", []byte(schema), "", part)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return pkg
}

func TestNumbersKeepTheirDigits(t *testing.T) {
	const properties = `{"properties": {"n": {"type": "number", "default": 9223372036854775807, "const": 0.10}}}`
	p := mustLoad(t, `{"name": "a", "functions": {"a:index:f": {"inputs": `+properties+`, "outputs": `+properties+`}}}`, Part{})
	for _, f := range []*Field{p.Functions[0].Inputs[0], p.Functions[0].Outputs[0]} {
		if ValueText(f.Default) != "9223372036854775807" || ValueText(f.Const) != "0.10" {
			t.Errorf("got %v and %v", f.Default, f.Const)
		}
	}
	for written, want := range map[Numeral]string{"10": "10", "10.0": "10", "0.50": "0.5", "1E3": "1000", "1e999": "1e999"} {
		if got := written.Plain(); got != want {
			t.Errorf("%s is plainly %s, want %s", written, got, want)
		}
	}
}

func TestEnumsThatPulumiRejects(t *testing.T) {
	pkg, problems := Load("s.json", []byte(`{"name": "a", "types": {
		"a:index:Empty": {"type": "string", "enum": []},
		"a:index:I": {"type": "integer", "enum": [{"value": 1.0}, {"value": 1.5}, {"value": 2147483648}, {"value": "3"}]},
		"a:index:S": {"type": "string", "enum": [{"value": ""}, {"value": true}]}}}`), "")
	var got []string
	for _, problem := range problems {
		got = append(got, strings.TrimPrefix(problem.Place.Path, "#/types/a:index:"))
	}
	if want := "Empty I/enum/1/value I/enum/2/value I/enum/3/value S/enum/1/value"; pkg == nil || strings.Join(got, " ") != want {
		t.Errorf("got %v, want warnings at %s", problems, want)
	}
}

func TestAProviderKeepsItsStringOutputs(t *testing.T) {
	p := mustLoad(t, `{"name": "a", "provider": {"properties": {
		"name": {"type": "string"}, "region": {"$ref": "#/types/a:index:S"}, "level": {"$ref": "#/types/a:index:I"},
		"on": {"type": "boolean"}, "either": {"type": "string", "oneOf": [{"type": "string"}, {"type": "number"}]}}},
		"types": {"a:index:S": {"type": "string", "enum": [{"value": "a"}]}, "a:index:I": {"type": "integer", "enum": [{"value": 1}]}}}`, Part{})
	if outputs := p.Provider.Outputs; len(outputs) != 2 || outputs[0].Name != "name" || outputs[1].Name != "region" {
		t.Errorf("the outputs are %+v", outputs)
	}
}

func TestListInputs(t *testing.T) {
	m := mustLoad(t, `{"name": "a", "resources": {"a:index:R": {
		"listInputs": {"properties": {"zone": {"type": "string"}}, "required": ["zone"]}}}}`, Part{}).Resources[0]
	zone := m.ListInputs[0]
	if !m.Listable || !zone.Required || !m.HasAnchor("list-zone") || zone.Place().Path != "#/resources/a:index:R/listInputs/properties/zone" {
		t.Errorf("the list input is %+v", zone)
	}
}

func TestRoutesAreShortestAndBounded(t *testing.T) {
	var types []string
	for level := range 100 {
		types = append(types, fmt.Sprintf(`"a:index:T%d": {"properties": {"f%d": {"$ref": "#/types/a:index:T%d"}}}`, level, level, (level+1)%100))
	}
	p := mustLoad(t, `{"name": "a", "resources": {"a:index:R": {"inputProperties": {"top": {"$ref": "#/types/a:index:T0"}}}},
		"types": {`+strings.Join(types, ",")+`}}`, Part{})
	routes := p.Member(KindType, "a:index:T2").Routes(5)
	if len(routes) != 1 || len(routes[0]) != 3 || routes[0][0].Name != "top" || routes[0][2].Name != "f1" {
		t.Errorf("the routes are %v", routes)
	}
	if routes := p.Member(KindType, "a:index:T90").Routes(5); routes != nil {
		t.Errorf("a deep type has a route of %d fields", len(routes[0]))
	}
}

func TestEveryFaultIsReportedWithItsPath(t *testing.T) {
	pkg, problems := Load("s.json", []byte(`{"name": "a", "resources": {
		"a:index:R": {"description": 5, "inputProperties": {"x": {"secret": "yes"}}, "required": [1]},
		"a:index:S": {"inputProperties": {"x": {"type": "strng"}, "y": {"type": "array"}, "z": {"type": "array", "items": {}}}},
		"T": {}},
		"functions": {"a:index:f": {"inputs": {"properties": []}}},
		"types": {"a:index:E": {"type": "object", "enum": [{"value": []}]}}}`), "")
	if pkg != nil {
		t.Error("a faulty schema gave a package")
	}
	for _, want := range []string{
		"s.json: #/resources/a:index:R/description: found a number where a string belongs",
		"R/inputProperties/x/secret: found a string where a boolean belongs", "R/required/0",
		`S/inputProperties/x/type: unknown type "strng"; did you mean "string"?`, "S/inputProperties/y", "S/inputProperties/z/items",
		"#/resources/T: a token", "f/inputs/properties: found a list where an object belongs", "E/type", "E/enum/0/value",
	} {
		if !strings.Contains(problems.Error(), want) {
			t.Errorf("%q is missing from:\n%v", want, problems)
		}
	}
}

func TestAnchorsAreDistinct(t *testing.T) {
	pkg, problems := Load("s.json", []byte(`{"name": "a", "resources": {"a:index:R": {"inputProperties": {
		"create": {"type": "string"}, "sslMode": {"type": "string"}, "sslmode": {"type": "string"},
		"a.b": {"type": "string"}, "a-b": {"type": "string"}}, "properties": {"create": {"type": "string"}}}}}`), "")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	var got []string
	for f := range pkg.Resources[0].AllFields() {
		got = append(got, f.Anchor)
	}
	if want := "a-b field-a-b field-create sslMode sslmode output-create"; strings.Join(got, " ") != want {
		t.Errorf("anchors are %q, want %s", got, want)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(`{"name":"a","resources":{"a:b/c:D":{"methods":{"m":"a:b/c:D/m"},"inputProperties":{"x":{"$ref":"#/types/a:b%2Fc:T"}}}},` +
		`"functions":{"a:b/c:D/m":{"outputs":{"type":"string"}}},"types":{"a:b/c:T":{"properties":{"t":{"oneOf":[{"$ref":"#/provider"}]}}}}}`)
	f.Add(`{"name":"a","resources":{"":null},"provider":null,"config":{"variables":{"":{"$ref":"/b/v1/schema.json#/types/"}}}}`)
	f.Fuzz(func(t *testing.T, schema string) {
		pkg, problems := Load("s.json", []byte(schema), "")
		if (pkg == nil) != (problems.Err() != nil) {
			t.Fatalf("package %v, problems %v", pkg, problems)
		}
		if pkg == nil {
			return
		}
		seen := map[string]bool{}
		for m := range pkg.Members() {
			if seen[m.Path] || strings.Contains(m.Path, "../") {
				t.Fatalf("%s has the path %q", m.Token, m.Path)
			}
			seen[m.Path] = true
		}
	})
}
