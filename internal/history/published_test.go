package history

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/internal/testenv"
)

func load(tb testing.TB, ref string) *model.Package {
	tb.Helper()
	s, err := new(source.Loader).Load(tb.Context(), ref)
	if err != nil {
		tb.Fatal(err)
	}
	pkg, problems := model.Load(s.Name, s.JSON, s.Version)
	if pkg == nil {
		tb.Fatal(problems)
	}
	return pkg
}

func published(tb testing.TB, name, version string) *model.Package {
	tb.Helper()
	return load(tb, testenv.Shared(tb, "schemas/"+name+"-"+version+".json")+"@"+version)
}

func version(pkg *model.Package) Version {
	return NewVersion(pkg, pkg.Version, languages.All, lang.Options{})
}

func compare(older, newer *model.Package) *Step { return Compare(version(older), version(newer)) }

func timelineOf(all []*model.Package) *Timeline {
	var steps []*Step
	for i := range all[1:] {
		steps = append(steps, compare(all[i], all[i+1]))
	}
	return NewTimeline(steps)
}

func countMembers(s *Step, kind Kind, member model.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(s.Changes), func(c Change) bool {
		return c.Kind != kind || c.Member == nil || c.Member.Key.Kind != member || c.isPart()
	}))
}

// edited returns the words that a rewording deletes or inserts.
func edited(t *testing.T, s *Step, subject string, op Op) string {
	t.Helper()
	i := slices.IndexFunc(s.Changes, func(c Change) bool { return c.Kind == Reworded && c.Subject() == subject })
	if i < 0 {
		t.Fatalf("%s does not reword %s", s.Title(), subject)
	}
	var text string
	for _, edit := range s.Changes[i].Edits() {
		if edit.Op == op {
			text += edit.Text
		}
	}
	return text
}

func TestKubernetes(t *testing.T) {
	var all []*model.Package
	for _, version := range []string{"4.10.0", "4.13.1", "4.14.0", "4.20.0"} {
		all = append(all, published(t, "kubernetes", version))
	}

	s := compare(all[0], all[3])
	got := []int{
		countMembers(s, Added, model.KindResource), countMembers(s, Added, model.KindType),
		countMembers(s, Removed, model.KindResource), countMembers(s, Removed, model.KindType), countMembers(s, Renamed, model.KindResource),
	}
	if want := []int{68, 286, 0, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("added and removed resources and types, and renames: got %v, want %v", got, want)
	}

	if s.Breaking() != 14 || len(s.Breaks()) != 10 {
		t.Errorf("%d breaks in %d lines, want 14 in 10", s.Breaking(), len(s.Breaks()))
	}

	s = compare(all[0], all[1])
	if a, b := edited(t, s, "KubeClientSettings.burst", Delete), edited(t, s, "KubeClientSettings.burst", Insert); a != "10." || b != "120." {
		t.Errorf("burst: %q became %q", a, b)
	}

	s = Compare(NewVersion(all[1], "4.13.1", languages.All, lang.Options{InputTypes: "classes"}), version(all[2]))
	if n := countMembers(s, Added, model.KindResource); n != 0 {
		t.Errorf("4.14.0 adds %d resources", n)
	}
	if text := edited(t, s, "helm/v4 Chart", Insert); !strings.Contains(text, "See also") {
		t.Errorf("Chart gains %q", text)
	}
	if c := s.Changes[0]; c.Kind != PythonDicts || c.New != "true" || c.Breaking {
		t.Errorf("the first change is %+v, not the dict form", c)
	}

	timeline := timelineOf(all)
	for token, want := range map[string]int{
		"kubernetes:helm.sh/v4:Chart":                    1,
		"kubernetes:kustomize/v2:Directory":              1,
		"kubernetes:resource.k8s.io/v1beta1:DeviceClass": 3,
		"kubernetes:apps/v1:Deployment":                  0,
	} {
		if got := timeline.Member(3, all[3].Member(model.KindResource, token)).Added; got != want {
			t.Errorf("%s was added in %v, want %v", token, got, want)
		}
	}
}

func TestSchemaAgainstItself(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "schemas"), "*-*.*"))
	for _, file := range append(files, testenv.Root("internal/sample/schema.yaml")) {
		if s := compare(load(t, file), load(t, file)); len(s.Changes) > 0 {
			t.Errorf("%s: %s, such as %s", file, s.Tally(), s.Changes[0].Subject())
		}
	}
}

func TestOtherPublishedPairs(t *testing.T) {
	for pair, wants := range map[[3]string][]string{
		{"random", "4.16.0", "4.21.1"}: {"resource RandomUuid7 was added", "method Provider.terraformConfig was added"},
		{"command", "0.11.1", "1.2.1"}: {
			"input and output remote Command.addPreviousOutputInEnv was added",
			"field remote Connection.password is now secret",
			"input local run.addPreviousOutputInEnv changed its default from true to none",
		},
	} {
		older, newer := published(t, pair[0], pair[1]), published(t, pair[0], pair[2])
		forward, back := compare(older, newer), compare(newer, older)
		for _, want := range wants {
			if !slices.Contains(lines(forward), want) {
				t.Errorf("%s lacks %q", forward.Title(), want)
			}
		}
		if forward.Breaking() != 0 || back.Breaking() != len(forward.Groups()[0].Changes) {
			t.Errorf("%s: %s; undone, only the additions should break: %s", forward.Title(), forward.Tally(), back.Tally())
		}
	}
}

func BenchmarkCompareAndPrint(b *testing.B) {
	older, newer := published(b, "kubernetes", "4.10.0"), published(b, "kubernetes", "4.20.0")
	b.ReportAllocs()
	for b.Loop() {
		if err := compare(older, newer).WriteText(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkTimelineOfEveryField(b *testing.B) {
	newest := published(b, "kubernetes", "4.20.0")
	timeline := timelineOf([]*model.Package{
		published(b, "kubernetes", "4.10.0"), published(b, "kubernetes", "4.13.1"), published(b, "kubernetes", "4.14.0"), newest,
	})
	b.ReportAllocs()
	for b.Loop() {
		for m := range newest.Members() {
			for f := range m.AllFields() {
				timeline.Field(3, f)
			}
		}
	}
}
