package catalog

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/config"
)

// write makes a file that is old enough for a loader to trust its time.
func write(t *testing.T, name, text string, age time.Duration) {
	t.Helper()
	then := time.Now().Add(-age)
	if err := errors.Join(os.WriteFile(name, []byte(text), 0o600), os.Chtimes(name, then, then)); err != nil {
		t.Fatal(err)
	}
}

// withResources is a schema of the package p.
func withResources(names ...string) string {
	var resources []string
	for _, name := range names {
		resources = append(resources, fmt.Sprintf(`"p:%s": {}`, name))
	}
	return `{"name": "p", "resources": {` + strings.Join(resources, ", ") + `}}`
}

func configOf(schemas ...string) *config.Config {
	cfg := &config.Config{}
	for _, schema := range schemas {
		cfg.Sources = append(cfg.Sources, config.Source{Schema: schema})
	}
	return cfg
}

func mustLoad(t *testing.T, loader *Loader, cfg *config.Config) *Catalog {
	t.Helper()
	c, problems := loader.Load(t.Context(), cfg)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return c
}

func TestALoaderSeesAChangedSchema(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "1.json", withResources("index:A"), time.Hour)
	write(t, "2.json", withResources("index:B"), time.Hour)
	var loader Loader
	cfg := configOf("./1.json@1.0.0", "./2.json@1.1.0")
	cfg.Sources[0].Pages = new(false)

	first := mustLoad(t, &loader, cfg).Only()
	again := mustLoad(t, &loader, cfg).Only()
	if again.Package != first.Package || again.Step() != first.Step() {
		t.Error("an unchanged schema was read or compared again")
	}

	write(t, "2.json", withResources("index:C"), time.Minute) // It has the same size.
	changed := mustLoad(t, &loader, cfg).Only()
	if got := changed.Step().Changes[1].Sentence(); changed.Resources[0].Name != "C" || got != "resource C was added" {
		t.Errorf("the changed schema has %s, and its step says: %s", changed.Resources[0].Name, got)
	}

	cfg.Sources[0].Pages = nil
	if older := mustLoad(t, &loader, cfg).Only().Previous(); !older.HasPages() {
		t.Error("a version that was kept for history did not get its pages")
	}
}

func TestHistoryIsTheSameInAnyOrder(t *testing.T) {
	t.Chdir(t.TempDir())
	var names []string
	for i := range 5 {
		names = append(names, fmt.Sprint("index:R", i))
		write(t, fmt.Sprint(i, ".json"), withResources(names...), time.Hour)
	}
	for _, order := range []string{"01234", "43210", "20413"} {
		cfg := &config.Config{}
		for _, digit := range strings.Split(order, "") {
			cfg.Sources = append(cfg.Sources, config.Source{Schema: "./" + digit + ".json@1." + digit + ".0", Pages: new(digit == "4")})
		}
		series := mustLoad(t, new(Loader), cfg).Series[0]
		for i, v := range series.Versions {
			if added := series.Newest.MemberSince(series.Newest.Resources[i]).Added; added != i {
				t.Errorf("order %s: R%d was added in version %d", order, i, added)
			}
			if held := v.schema.pkg != nil; held != (i == 4) {
				t.Errorf("order %s: version %d holds its model: %v", order, i, held)
			}
		}
	}
}

func TestWhichVersionIsMeant(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "s.json", withResources("index:A"), time.Hour)
	cfg := configOf("./s.json@1.2.0", "./s.json@1.5.0", "./s.json@1.6.0", "./s.json@2.1.0", "./s.json@3.0.0-alpha.1")
	cfg.Sources[2].Pages = new(false)
	c := mustLoad(t, new(Loader), cfg)
	for named, want := range map[string]string{
		"": "2.1.0", "1.2.0": "1.2.0", "1.3.0": "1.5.0", "1.6.0": "1.5.0", "0.9.0": "2.1.0", "3.0.0-alpha.1": "3.0.0-alpha.1", "3.0.0": "2.1.0",
	} {
		if v, m := c.Resolve(&model.Ref{Package: "p", Version: named, Kind: model.KindResource, Token: "p:index:A"}); v.Version != want || m.Package != v.Package {
			t.Errorf("a reference to %q means %s, want %s", named, v.Version, want)
		}
	}
	if ahead := c.Only().Next(); c.Only().Dir != "p/" || ahead.Dir != "p@3.0.0-alpha.1/" || !ahead.IsAhead() {
		t.Errorf("the release is at %s, and the pre-release at %s", c.Only().Dir, ahead.Dir)
	}
}

func TestGroupsFollowTheConfig(t *testing.T) {
	t.Chdir(t.TempDir())
	cfg := &config.Config{}
	for _, pair := range [][2]string{{"e", ""}, {"d", "Platform"}, {"c", "Apps"}, {"b", "Platform"}, {"a", ""}} {
		write(t, pair[0]+".json", `{"name": "`+pair[0]+`", "resources": {}}`, time.Hour)
		cfg.Sources = append(cfg.Sources, config.Source{Schema: "./" + pair[0] + ".json", Group: pair[1]})
	}
	var got []string
	for _, group := range mustLoad(t, new(Loader), cfg).Groups() {
		got = append(got, group.Name+":")
		for _, series := range group.Series {
			got = append(got, series.Newest.Name)
		}
	}
	if want := strings.Fields("Platform: b d Apps: c : a e"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAMisspelledModuleIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "s.json", withResources("internal:A", "net:B"), time.Hour)
	cfg := configOf("./s.json")
	cfg.Sources[0].Exclude = []string{"intrenal"}
	_, problems := new(Loader).Load(t.Context(), cfg)
	if err := problems.Err(); err == nil || !strings.Contains(err.Error(), `no module "intrenal"; did you mean "internal"?`) {
		t.Errorf("got %v", err)
	}
}
