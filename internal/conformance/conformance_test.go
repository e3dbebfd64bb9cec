//go:build conformance

package conformance

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/internal/testenv"
)

// subject is a package, and the packages that it refers to.
type subject struct {
	pkg   *model.Package
	json  []byte
	needs []*subject
}

// program is a source file to check.
type program struct {
	about, text string
	wrong       bool // it was spoiled on purpose, so the checker must refuse it
}

// checker returns what is wrong with each program.
type checker func(t *testing.T, s *subject, programs []program) (faults []string)

var checkers = map[lang.ID]checker{
	lang.Python: checkPython, lang.TypeScript: checkTypeScript, lang.Go: checkGo, lang.YAML: checkYAML,
}

// misspelling spoils the examples of one member.
type misspelling struct {
	token string
	names map[lang.ID][]string
}

func TestSample(t *testing.T) {
	check(t, load(t, testenv.Root("internal/sample/schema.yaml")), misspelling{"nimbus:compute:Service", map[lang.ID][]string{
		// An input, a field of a nested object, and a member of an enum.
		lang.Python:     {"auto_restart", "image", "EU_NORTH"},
		lang.TypeScript: {"autoRestart", "image", "EuNorth"},
		lang.Go:         {"AutoRestart", "Image", "RegionEuNorth"},
		lang.YAML:       {"autoRestart", "image", "eu-north"},
	}})
}

func TestConstructs(t *testing.T) {
	check(t, load(t, testenv.Root("internal/lang/testdata/constructs.yaml")))
}

func TestCases(t *testing.T) {
	files, _ := filepath.Glob(testenv.Root("testdata/cases/*.json"))
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".json")
		t.Run(name, func(t *testing.T) {
			if reason := noSDK[name]; reason != "" {
				t.Skip(reason)
			}
			s := load(t, file)
			if name == "external-type-ref" {
				s.needs = []*subject{load(t, filepath.Join("testdata", "quarry.yaml"))}
			}
			check(t, s)
		})
	}
}

// noSDK holds the cases for which Pulumi cannot generate an SDK.
var noSDK = map[string]string{
	"invalid-schema": "the schema is invalid on purpose",
	"case-collision": "its names collide in an SDK's files too",
}

func TestPublished(t *testing.T) {
	for _, name := range []string{"kubernetes-4.20.0", "digitalocean-4.76.0"} {
		t.Run(name, func(t *testing.T) { check(t, load(t, testenv.Shared(t, "schemas/"+name+".json"))) })
	}
}

func check(t *testing.T, s *subject, misspellings ...misspelling) {
	// A checker that accepts a provider by another name has not really read the SDK.
	misspellings = append(misspellings, misspelling{s.pkg.Provider.Token, map[lang.ID][]string{
		lang.Python: {".Provider"}, lang.TypeScript: {".Provider"}, lang.Go: {".NewProvider"}, lang.YAML: {"providers"},
	}})
	sdks, problems := languages.New(s.pkg, slices.Sorted(maps.Keys(checkers)), lang.Options{Packages: s.find})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	for _, sdk := range sdks {
		t.Run(string(sdk.ID()), func(t *testing.T) {
			programs := examples(t, sdk, s.pkg, misspellings)
			if names := typeNames(sdk, s.pkg); names != "" {
				programs = append(programs, program{about: "the names of types", text: names})
			}
			refused := 0
			for i, fault := range checkers[sdk.ID()](t, s, programs) {
				switch p := programs[i]; {
				case p.wrong && fault == "":
					t.Errorf("%s was accepted", p.about)
				case p.wrong:
					refused++
				case fault != "":
					t.Errorf("%s:\n%s\n%.3000s", p.about, fault, p.text)
				}
			}
			t.Logf("%d programs, of which %d were spoiled and refused", len(programs), refused)
		})
	}
}

// examples leaves out overlays, which no generator writes.
func examples(t *testing.T, sdk lang.SDK, pkg *model.Package, misspellings []misspelling) []program {
	var programs []program
	for m := range pkg.Members() {
		if m.IsOverlay || m.Kind == model.KindType {
			continue
		}
		blocks := slices.DeleteFunc(sdk.Blocks(m), func(b lang.Block) bool { return b.Role != lang.Example })
		if len(blocks) == 0 {
			t.Errorf("%s has no example", m.Token)
		}
		for _, b := range blocks {
			right := program{about: strings.TrimSpace(m.Token + " " + string(b.Form)), text: b.Code.String() + "\n"}
			programs = append(programs, right)
			for _, spoil := range misspellings {
				for _, name := range spoil.names[sdk.ID()] {
					if spoil.token == m.Token {
						programs = append(programs, program{right.about + " with a wrong " + name, strings.Replace(right.text, name, name+"x", 1), true})
					}
				}
			}
		}
	}
	return programs
}

// typeNames is a program that mentions every type in use, as its page says to import and to name it.
func typeNames(sdk lang.SDK, pkg *model.Package) string {
	imports, mentions := map[string]bool{}, ""
	for i, m := range pkg.Types {
		if m.IsOverlay || !m.UsedIn(model.InInput|model.InOutput) || sdk.ID() == lang.YAML {
			continue
		}
		imports[sdk.Import(m).String()] = true
		switch sdk.ID() {
		case lang.TypeScript:
			mentions += fmt.Sprintf("type T%d = %s;\n", i, sdk.QualifiedName(m))
		case lang.Go:
			mentions += "var _ " + sdk.QualifiedName(m) + "\n"
		}
	}
	if len(imports) == 0 {
		return ""
	}
	text := strings.Join(slices.Sorted(maps.Keys(imports)), "\n") + "\n\n" + mentions
	if sdk.ID() == lang.Go {
		return "package main\n\n" + text
	}
	return text
}

func load(t *testing.T, path string) *subject {
	t.Helper()
	loaded, err := new(source.Loader).Load(t.Context(), path)
	must(t, err)
	return parse(t, path, loaded.JSON)
}

func parse(t *testing.T, path string, data []byte) *subject {
	t.Helper()
	pkg, problems := model.Load(path, data, "")
	must(t, problems.Err())
	return &subject{pkg: pkg, json: data}
}

func (s *subject) find(name string) *model.Package {
	for _, other := range s.needs {
		if other.pkg.Name == name {
			return other.pkg
		}
	}
	return nil
}

// bind binds the schema afresh, because generators change the package that they are given.
func (s *subject) bind(t *testing.T) *schema.Package {
	t.Helper()
	loader := boundPackages{}
	for _, other := range s.needs {
		loader[other.pkg.Name] = other.bind(t)
	}
	var spec schema.PartialPackageSpec
	must(t, json.Unmarshal(s.json, &spec))
	partial, err := schema.ImportPartialSpec(spec, nil, loader)
	must(t, err)
	pkg, err := partial.Definition()
	must(t, err)
	return pkg
}

func write(t *testing.T, dir string, files map[string][]byte) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, content, 0o644))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
