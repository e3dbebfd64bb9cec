package lang_test

import (
	"encoding/json"
	"errors"
	"go/parser"
	"go/token"
	"net/url"
	"strings"
	"testing"

	hashihcl "github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/testing/utils/rapidschema"
	goyaml "go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/hcl"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/model"
)

// checkSyntax asks for everything in every language, and parses the Go, YAML and HCL examples. It returns the Python.
func checkSyntax(t *testing.T, pkg *model.Package) []string {
	t.Helper()
	sdks := describe(t, pkg, lang.Options{})
	for _, sdk := range sdks {
		allPages(sdk, pkg)
	}
	for id, parse := range parsers {
		for m := range pkg.Members() {
			for _, b := range sdks[id].Blocks(m) {
				if b.Role != lang.Example {
					continue
				}
				if err := parse([]byte(b.Code.String())); err != nil {
					t.Errorf("%v\n%s", err, b.Code)
				}
			}
		}
	}
	return pythonBlocks(sdks[python.ID], pkg)
}

var parsers = map[lang.ID]func(source []byte) error{
	golang.ID: func(source []byte) error {
		_, err := parser.ParseFile(token.NewFileSet(), "main.go", source, 0)
		return err
	},
	yaml.ID: func(source []byte) error { return goyaml.Unmarshal(source, new(any)) },
	hcl.ID: func(source []byte) error {
		_, problems := hclsyntax.ParseConfig(source, "main.tf", hashihcl.InitialPos)
		return errors.Join(problems.Errs()...)
	},
}

func TestRandomPackages(t *testing.T) {
	var sources []string
	for seed := range 60 {
		spec, err := rapidschema.Package().Example(seed).MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, checkSyntax(t, load(t, string(spec)))...)
	}
	requireValidPython(t, sources)
}

// oddSchema uses one word for every name and value.
const oddSchema = `{"name": "WORD",
	"resources": {"p:WORD:xWORD": {"methods": {"WORD": "p:WORD:xWORD/m"}, "inputProperties": {
		"WORD": {"type": "string", "default": "WORD"}, "oo": {"$ref": "#/types/p:REF:REFx"}, "ee": {"$ref": "#/types/p:index:eREF"},
		"xx": {"$ref": "/q/v1/schema.json#/types/q:REF:REFx"}}}},
	"functions": {
		"p:WORD:xWORD/m": {"inputs": {"properties": {"WORD": {"type": "string"}}}},
		"p:index:WORD-": {"multiArgumentInputs": ["WORD"], "inputs": {"properties": {"WORD": {"type": "string"}}}, "outputs": {"type": "string"}}},
	"types": {
		"p:WORD:WORDx": {"type": "object", "required": ["WORD"], "properties": {"WORD": {"type": "string", "const": "WORD"}}},
		"p:index:eWORD": {"type": "string", "enum": [{"value": "WORD"}, {"value": ""}, {"name": "WORD", "value": "b"}]}}}`

func TestOddNames(t *testing.T) {
	var sources []string
	for _, word := range []string{
		"class", "None", "func", "pulumi", "ctx", "yes", "1st", "-", "a -", "$", "$ref", "_", "a.b/c", "..", "a b", "#", `"'\`,
		"a\nb", "\x00\u2028\ufeff", "${x}", "naïve", "名前", "ͺ", "ⸯ", "²", "😀", "<b>", "%s",
	} {
		quoted, _ := json.Marshal(word)
		pkg := load(t, strings.NewReplacer("WORD", string(quoted[1:len(quoted)-1]), "REF", url.PathEscape(word)).Replace(oddSchema))
		sources = append(sources, checkSyntax(t, pkg)...)
	}
	requireValidPython(t, sources)
}

func TestStringsSurviveQuoting(t *testing.T) {
	for _, text := range []string{"plain", "yes", "~", "1.0", "1e3", ".5", "a: b", "a:", "- a", "a #b", "\"\\\n\t\x7f\u2028é😀", " a "} {
		quoted, _ := json.Marshal(text)
		pkg := load(t, `{"name": "p", "resources": {"p:index:R": {"inputProperties": {"s": {"type": "string", "default": `+string(quoted)+`}}}}}`)
		source := shown(describe(t, pkg, lang.Options{})[yaml.ID].Blocks(pkg.Resources[0]), lang.Example, lang.AnyForm)
		var program struct {
			Resources map[string]struct{ Properties map[string]any }
		}
		err := goyaml.Unmarshal([]byte(source), &program)
		if err != nil || program.Resources["myR"].Properties["s"] != text {
			t.Errorf("%q did not survive (%v):\n%s", text, err, source)
		}
	}
}
