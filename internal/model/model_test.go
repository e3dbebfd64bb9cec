package model

import (
	"strings"
	"testing"
)

func TestDeprecationInProse(t *testing.T) {
	for _, c := range []struct {
		text, message string
		want          Doc
	}{
		{"An alias. Deprecated: Use name instead.", "", Doc{"An alias. ", true, "Deprecated: Use name instead."}},
		{"Ongoing or Finished Deprecated. Planned removal", "", Doc{"Ongoing or Finished ", true, "Deprecated. Planned removal"}},
		{"DEPRECATED. The old config.", "", Doc{"The old config.", true, ""}},
		{"A role. Deprecated in v1.17.\n\nMore.", "", Doc{"A role. \n\nMore.", true, "Deprecated in v1.17."}},
		{"!> **Warning:** This data source is deprecated.\n\nFinds keys.", "", Doc{"\n\nFinds keys.", true, "This data source is deprecated."}},
		{"count is the deprecated field for old clients.", "", Doc{"count is the deprecated field for old clients.", true, ""}},
		{"This resource is deprecated. Use Urn instead. Provides a pot.", "", Doc{"Provides a pot.", true, "This resource is deprecated. Use Urn instead."}},
		{"[DEPRECATED] The least size.", "", Doc{"The least size.", true, ""}},
		{"(Optional, Deprecated) The size.", "", Doc{"(Optional, Deprecated) The size.", true, ""}},
		{"A wick. Not trimmed.\n", "Not trimmed.", Doc{"A wick. \n", true, "Not trimmed."}},
		{"Do not use x here.", "use x", Doc{"Do not use x here.", true, "use x"}},
	} {
		if got := newDoc(c.text, c.message); got != c.want {
			t.Errorf("%q gives %#v", c.text, got)
		}
	}
	for _, text := range []string{
		"deprecated indicates this version is deprecated.",
		"The state. One of Active, Deprecated.",
		"Whether to list images marked **Deprecated** by the vendor.",
		"The value `legacy` is DEPRECATED: use `new`.",
		"Retain, or Recycle (deprecated).",
		"The `is_read_only` field is deprecated.",
		"This field is deprecated for log rules.",
		"One of:\n* `old` - Deprecated.\n* `new`",
		"Prints `Deprecated: x`.",
		"Runs.\n\n```go\n// Deprecated: no\n```",
	} {
		if got := newDoc(text, ""); got != (Doc{Description: text}) {
			t.Errorf("%q gives %#v", text, got)
		}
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

func FuzzDeprecationLosesNoWords(f *testing.F) {
	f.Add("!> **Warning:** This resource is deprecated. Use B. Makes A.\n\nMore. Deprecated in v1.\n{{% x %}}")
	f.Add("**Deprecated**: gone. Text `Deprecated: no` (Deprecated.)")
	f.Fuzz(func(t *testing.T, text string) {
		doc := newDoc(text, "")
		kept := doc.Description + doc.Deprecation
		if want, got := strings.Count(text, "x"), strings.Count(kept, "x"); got != want && !strings.Contains(text, "**") {
			t.Errorf("%q gives %#v", text, doc)
		}
	})
}
