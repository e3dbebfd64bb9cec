package pyform_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/pyform"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
	"github.com/docgen/docgen/internal/snippet/scope"
	"github.com/docgen/docgen/internal/testenv"
)

var pythonFence = regexp.MustCompile("(?s)```python\n(.*?)```")

func writtenExamples(schema *model.Package) map[string]bool {
	examples := map[string]bool{}
	for m := range schema.Members() {
		for _, fence := range pythonFence.FindAllStringSubmatch(m.Description, -1) {
			examples[fence[1]] = true
		}
	}
	return examples
}

// countForms counts the classes, and the dicts that stand for objects. A class is any call of a name that
// ends in Args or Opts, so that those which the converter does not know count against it.
func countForms(code string, packages []*pyform.Package) (classes, dicts int) {
	file := snippet.Parse(code, snippet.Python)
	var countDicts func(v *match.Value)
	countDicts = func(v *match.Value) {
		if v.Node.Kind == snippet.Dict && v.Type != nil && v.Type.Kind != model.Map && v.Type.Kind != model.Any {
			dicts++
		}
		for _, item := range v.Items {
			if item.Typed.Type != nil {
				countDicts(item.Typed)
			}
		}
	}
	for _, statement := range file.Statements {
		for node := range statement.Value.All() {
			if node.Kind == snippet.Call && (strings.HasSuffix(node.Text, "Args") || strings.HasSuffix(node.Text, "Opts")) {
				classes++
			}
		}
		for _, call := range match.Walk(statement.Value, nil, scope.New(python.ID, file, packages)).Calls {
			countDicts(call)
		}
	}
	return classes, dicts
}

// TestShareConverted counts the published examples with a nested object that come out wholly in each form.
func TestShareConverted(t *testing.T) {
	for name, floor := range map[string]int{"kubernetes-4.20.0": 70, "digitalocean-4.76.0": 90, "vault-7.7.0": 90} {
		t.Run(name, func(t *testing.T) {
			schema, pkg := load(t, testenv.Shared(t, "schemas/"+name+".json"))
			packages := []*pyform.Package{pkg}
			examples := writtenExamples(schema)
			nested, converted := 0, 0
			for code := range examples {
				if classes, dicts := countForms(code, packages); classes+dicts == 0 {
					continue
				}
				nested++
				forms := pyform.Convert(code, packages)
				_, dictsLeft := countForms(forms.Class, packages)
				classesLeft, _ := countForms(forms.Dict, packages)
				if dictsLeft+classesLeft == 0 {
					converted++
				} else if testing.Verbose() {
					t.Logf("not wholly converted:\n%s", code)
				}
			}
			t.Logf("%d examples, %d with a nested object, %d of those wholly in both forms", len(examples), nested, converted)
			if nested == 0 || converted*100 < nested*floor {
				t.Errorf("%d of %d examples are converted, want %d%%", converted, nested, floor)
			}
		})
	}
}

func BenchmarkDigitalOcean(b *testing.B) {
	schema, pkg := load(b, testenv.Shared(b, "schemas/digitalocean-4.76.0.json"))
	examples := writtenExamples(schema)
	b.ReportAllocs()
	for b.Loop() {
		for code := range examples {
			pyform.Convert(code, []*pyform.Package{pkg})
		}
	}
}
