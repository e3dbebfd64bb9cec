package pyform_test

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/pyform"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/source"
)

func load(tb testing.TB, path string) (*model.Package, *pyform.Package) {
	tb.Helper()
	loaded, err := new(source.Loader).Load(tb.Context(), path)
	if err != nil {
		tb.Fatal(err)
	}
	schema, problems := model.Load(path, loaded.JSON, "")
	if schema == nil {
		tb.Fatal(problems)
	}
	sdks, _ := languages.New(schema, []lang.ID{python.ID}, lang.Options{})
	return schema, pyform.NewPackage(schema, sdks[0])
}

func testPackages(tb testing.TB) []*pyform.Package {
	_, bee := load(tb, "./testdata/packages/bee.yaml")
	_, wax := load(tb, "./testdata/packages/wax.yaml")
	return []*pyform.Package{bee, wax}
}

// A case has the file "written", and a file "class" or "dict" for each form that differs from it.
func readCases(tb testing.TB) map[string]map[string]string {
	paths, _ := filepath.Glob("testdata/cases/*.txtar")
	if len(paths) == 0 {
		tb.Fatal("there are no cases")
	}
	cases := map[string]map[string]string{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		files := map[string]string{}
		for _, file := range archive.Files {
			files[file.Name] = string(file.Data)
		}
		cases[filepath.Base(path)] = files
	}
	return cases
}

func TestCases(t *testing.T) {
	packages := testPackages(t)
	for name, files := range readCases(t) {
		t.Run(name, func(t *testing.T) {
			forms := pyform.Convert(files["written"], packages)
			for form, got := range map[string]string{"class": forms.Class, "dict": forms.Dict} {
				if want := cmp.Or(files[form], files["written"]); got != want {
					t.Errorf("the %s form is\n%s\nwant\n%s", form, got, want)
				}
			}
		})
	}
}

// kept lists what no conversion may touch: the numbers, and the strings that are not keys.
func kept(code string) []string {
	var values []string
	keys := map[*snippet.Node]bool{}
	for _, statement := range snippet.Parse(code, snippet.Python).Statements {
		for node := range statement.Value.All() {
			for _, item := range node.Items {
				keys[item.Key] = true
			}
			if !keys[node] && slices.Contains([]snippet.Kind{snippet.String, snippet.Template, snippet.Scalar}, node.Kind) {
				values = append(values, code[node.Start:node.End])
			}
		}
	}
	return values
}

var comments = regexp.MustCompile(`#[^\n]*`)

func FuzzConvert(f *testing.F) {
	packages := testPackages(f)
	for _, files := range readCases(f) {
		f.Add(files["written"])
	}
	f.Fuzz(func(t *testing.T, code string) {
		if forms := pyform.Convert(code, nil); forms.Class != code || forms.Dict != code {
			t.Fatalf("with no package, the code became %q", forms)
		}
		forms := pyform.Convert(code, packages)
		for _, form := range []string{forms.Class, forms.Dict} {
			if !strings.Contains(code, "bee") && !strings.Contains(code, "wax") && form != code {
				t.Fatalf("code that names no package became %q", form)
			}
			if !slices.Equal(kept(form), kept(code)) || len(comments.FindAllString(form, -1)) != len(comments.FindAllString(code, -1)) {
				t.Fatalf("a value or a comment is lost in %q", form)
			}
		}
	})
}

// BenchmarkGrowth shows that time is linear: each shape has about the same MB/s at both sizes.
func BenchmarkGrowth(b *testing.B) {
	packages := testPackages(b)
	for name, shape := range map[string]struct{ first, repeated, last string }{
		"calls":     {"", `bee.Hive("h", lid={"vent_count": 1})` + "\n", ""},
		"elements":  {`bee.Hive("h", frames=[`, `{"cell_size": "s"}, `, "])"},
		"nesting":   {`bee.Hive("h", frames=[`, `{"inner": `, ""},
		"arguments": {`bee.Hive("h", `, `bee.HiveArgs(note="n"), `, ")"},
		"uses":      {"f = bee.parts.v1.FrameArgs()\n", `bee.Hive("h", lid=bee.LidArgs(frame=f))` + "\n", ""},
		"imports":   {"", "from pulumi_bee import *; ", `Hive("h", lid={})`},
		"quotes":    {"", `"\`, ""},
	} {
		for size, count := range map[string]int{"small": 1000, "large": 30000} {
			code := shape.first + strings.Repeat(shape.repeated, count) + shape.last
			b.Run(name+"/"+size, func(b *testing.B) {
				b.SetBytes(int64(len(code)))
				for b.Loop() {
					pyform.Convert(code, packages)
				}
			})
		}
	}
}
