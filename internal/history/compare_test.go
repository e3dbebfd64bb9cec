package history

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
)

var shortRef = regexp.MustCompile(`ref: (\w+)`)

// written loads a YAML schema of the package p, in which "ref: T" names the type p:index:T.
func written(t *testing.T, version, yaml string) *model.Package {
	t.Helper()
	yaml = "name: p\n" + shortRef.ReplaceAllString(yaml, `$$ref: "#/types/p:index:$1"`)
	s, err := (&source.Loader{Stdin: strings.NewReader(yaml)}).Load(t.Context(), "-")
	if err != nil {
		t.Fatal(err)
	}
	pkg, problems := model.Load(s.Name, s.JSON, version)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return pkg
}

// lines gives a line for each change, with a ! before a breaking one and any suggested successor after it.
func lines(s *Step) []string {
	var list []string
	for _, c := range s.Changes {
		line := c.Sentence()
		if c.Successor != nil {
			line += " -> " + c.Successor.Name()
		}
		if c.Breaking {
			line = "! " + line
		}
		list = append(list, line)
	}
	return list
}

// Each case holds an older schema, a newer one, and every change between them in order.
func TestRules(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txtar")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			if err != nil {
				t.Fatal(err)
			}
			part := func(i int) string { return strings.TrimSpace(string(archive.Files[i].Data)) }
			s := compare(written(t, "1.0.0", part(0)), written(t, "1.1.0", part(1)))
			if diff := cmp.Diff(strings.Split(part(2), "\n"), lines(s)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestARenamedPackageIsOneChange(t *testing.T) {
	const schema = `{"name": "p", "provider": {"inputProperties": {"a": {"type": "string"}}},
		"resources": {"p:net:Port": {"aliases": [{"type": "p:old:Port"}], "inputProperties": {"tag": {"$ref": "#/types/p:net:Tag"}}}},
		"types": {"p:net:Tag": {"type": "object"}}}`
	older, _ := model.Load("p.json", []byte(schema), "")
	newer, _ := model.Load("q.json", []byte(strings.NewReplacer(`"p"`, `"q"`, "p:", "q:").Replace(schema)), "")
	if diff := cmp.Diff([]string{"! package q was renamed from p"}, lines(compare(older, newer))); diff != "" {
		t.Error(diff)
	}
}

func TestAVersionNumberAloneIsNoChange(t *testing.T) {
	const schema = `resources: {"p:index:A": {}}`
	if s := compare(written(t, "1.0.0", schema), written(t, "3.0.0", schema)); len(s.Changes) > 0 {
		t.Error(lines(s))
	}
}

func TestExamplesAreOnlyCounted(t *testing.T) {
	page := func(intro, title, code string) string {
		description := intro + `\n\n## Example Usage\n### ` + title + "\\n```go\\n# " + code + "\\n```" + `\n## Import\nBy id.`
		return `resources: {"p:index:A": {description: "` + description + `"}}`
	}
	older := written(t, "1.0.0", page("Opens.", "Basic", "a"))
	if s := compare(older, written(t, "1.1.0", page("Opens.", "Simple", "b"))); s.Examples != 1 || s.Tally() != "only examples changed" {
		t.Errorf("%d examples changed, and %q", s.Examples, lines(s))
	}
	s := compare(older, written(t, "1.1.0", page("Shuts.", "Basic", "a")))
	if s.Examples != 0 || len(s.Changes) != 1 || s.Changes[0].New != "Shuts.\n\n## Import\nBy id." {
		t.Errorf("%d examples changed, and %+v", s.Examples, s.Changes)
	}
}

func TestEdits(t *testing.T) {
	long := strings.Repeat("w ", 30)
	for _, test := range [][3]string{
		{"Default is 10.", "Default  is\n120.", "Default is [-10.-] {+120.+}"},
		{"", "New.", "{+New.+}"},
		{long + "a " + long + "b " + long, long + "c " + long + long, "… w w w w w w [-a-] {+c+} w w w w w w … w w w w w w [-b-] w w w w w w …"},
		{"a b the c d", "e f the g h", "[-a b the c d-] {+e f the g h+}"},
		{"Run `a b`.", "Run `a c`.", "Run [-`a b`.-] {+`a c`.+}"},
	} {
		got := Change{Kind: Reworded, Old: test[0], New: test[1]}.textLine()
		if want := "package Overview: " + test[2]; got != want {
			t.Errorf("%q to %q:\n got %q\nwant %q", test[0], test[1], got, want)
		}
	}
}
