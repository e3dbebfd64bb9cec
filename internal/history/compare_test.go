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

// lines gives a line for each change, with a ! before a breaking one.
func lines(s *Step) []string {
	var list []string
	for _, c := range s.Changes {
		line := c.What() + " " + c.Subject() + " " + c.Summary()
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
			s := compare(written(t, "1.0.0", part(0)), written(t, "2.0.0", part(1)))
			if diff := cmp.Diff(strings.Split(part(2), "\n"), lines(s)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestChangesPointAtTheRightVersion(t *testing.T) {
	older := written(t, "1.0.0", `resources: {"p:index:A": {}, "p:index:B": {}, "p:index:C": {properties: {x: {type: string}}}}`)
	newer := written(t, "2.0.0", `resources: {"p:index:Z": {aliases: ["p:index:A"]}, "p:index:C": {}}`)
	s := compare(older, newer)
	if got := Successors(older, newer); len(got) != 1 || got[older.Resources[0].Token] != newer.Resources[1] {
		t.Errorf("renames: %v", got)
	}
	want := []Change{
		{Member: newer.Resources[1]},
		{Member: older.Resources[1], Gone: true},
		{Member: newer.Resources[0], Field: older.Resources[2].Outputs[0], Gone: true},
	}
	same := cmp.Comparer(func(a, b Change) bool { return a.Member == b.Member && a.Field == b.Field && a.Gone == b.Gone })
	if !cmp.Equal(want, s.Changes, same) {
		t.Errorf("got %+v", s.Changes)
	}
}

func TestWords(t *testing.T) {
	long := strings.Repeat("w ", 30)
	for _, test := range [][3]string{
		{"Default is 10.", "Default  is\n120.", "Default is -[10. ]+[120. ]"},
		{"", "New.", "+[New. ]"},
		{long + "a " + long + "b " + long, long + "c " + long + long, "… w w w w w w -[a ]+[c ]w w w w w w … w w w w w w -[b ]w w w w w w … "},
		{"a b the c d", "e f the g h", "-[a b the c d ]+[e f the g h ]"},
	} {
		got := ""
		for _, edit := range (Change{Kind: Reworded, Old: test[0], New: test[1]}).Words() {
			if sign := map[Op]string{Delete: "-", Insert: "+"}[edit.Op]; sign != "" {
				edit.Text = sign + "[" + edit.Text + "]"
			}
			got += edit.Text
		}
		if got != test[2] {
			t.Errorf("%q to %q:\n got %q\nwant %q", test[0], test[1], got, test[2])
		}
	}
}
