package source

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/docgen/docgen/render/diag"
)

func TestLines(t *testing.T) {
	files := map[string]string{
		"s.json": "\ufeff" + `{"name": "p", "x": [[], {}, {"a": [1]}],
"resources": {
  "p:a\/b:C": {
    "description": "One.\n[two](gone)",
    "deprecationMessage": "[three](lost)",

    "required": [
      "a",
      {"b": 1}],
    "inputProperties":
      {"size": {}}}}}`,
		"s.yaml": `name: p
resources:
  p:a/b:C:
    description: |
      One.
      [two](gone)
    required:
      - a
      - b: 1
    inputProperties:
      size: {}`,
	}
	const member = "#/resources/p:a/b:C"
	for name, linkLine := range map[string]int{"s.json": 4, "s.yaml": 6} {
		file := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(file, []byte(files[name]), 0o666); err != nil {
			t.Fatal(err)
		}
		got := Lines(file, []Spot{
			{Path: "#/name"}, {Path: member}, {Path: member + "/required/0"}, {Path: member + "/required/1/b"},
			{Path: member + "/inputProperties/size"}, {Path: member + "/inputProperties/gone/type"}, {Path: "#/types/x"},
		})
		if want := []int{1, 3, 8, 9, 11, 10, 0}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		if got := Lines(file, []Spot{{member, "lost"}})[0]; name == "s.json" && got != 5 {
			t.Errorf("the link in the deprecation message is on line %d", got)
		}
		problems := diag.List{
			{Place: diag.Place{File: file, Path: member}, Link: "gone"},
			{Place: diag.Place{File: "p@1.0.0", Path: member}},
		}
		AddLines(problems)
		if problems[0].Place.Line != linkLine || problems[1].Place.Line != 0 {
			t.Errorf("%s: got %v", name, problems)
		}
	}
}
