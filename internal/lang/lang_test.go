package lang_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render/diag"
)

func loadCase(t *testing.T, name string) *model.Package {
	return loadFile(t, testenv.Root("testdata/cases/"+name+".json"))
}

func allPages(sdk lang.SDK, pkg *model.Package) string {
	var text strings.Builder
	text.WriteString(sdk.Install().String() + "\n")
	for m := range everyMember(pkg) {
		text.WriteString(page(sdk, m))
	}
	return text.String()
}

// expect holds text against phrases that it must have, and those after a "!" that it must not.
func expect(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if bare, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(text, bare) == unwanted {
			t.Errorf("want %q in:\n%.1500s", phrase, text)
		}
	}
}

func TestCases(t *testing.T) {
	for _, c := range []struct {
		name    string
		id      lang.ID
		phrases []string
	}{
		{"python-args-and-dicts", python.ID, []string{
			"Union[parts.LidArgs, parts.LidArgsDict]", "from pulumi_apiary.parts import LidArgs, LidArgsDict",
			"vent_count: pulumi.Input[int]", "paint_color: NotRequired[", "parts.outputs.Lid]", "args: HiveArgs",
			"!HiveArgsDict", "!ventCount",
		}},
		{"python-classes-only", python.ID, []string{"LidArgs", "FrameArgs", "!Dict", "!~ signature class"}},
		{"plain-and-required", python.ID, []string{
			"field deck_count int", "field route_name pulumi.Input[str]", "route_name: Optional[pulumi.Input[str]] = None,  # required",
		}},
		{"plain-and-required", typescript.ID, []string{"field deckCount number", "field stops pulumi.Input<string>[]"}},
		{"enums-and-unions", python.ID, []string{"SLOW_STEEP", "ASTERISK", "Strength.WEAK", `kind="pot"`}},
		{"enums-and-unions", yaml.ID, []string{"strength: 10", "kind: pot"}},
		{"overlay-languages", golang.ID, []string{"NewCurtain", "!NewPuppet"}},
		{"overlay-languages", typescript.ID, []string{"new Curtain", "field strings integer", "!new Puppet", "!PuppetArgs"}},
		{"methods", python.ID, []string{"def ring_bell(", "def wind_up(self) -> None", "!__self__"}},
		{"methods", java.ID, []string{"not in the SDK", "!ringBell"}},
		{"deprecations", yaml.ID, []string{"!wick:"}},
		{"external-type-ref", typescript.ID, []string{"quarry.stone.Block", "[]", "quarry.types.input.stone.Polish>", "the fields of Polish go here"}},
		{"external-type-ref", golang.ID, []string{"stone.PolishArrayInput", `"github.com/pulumi/pulumi-quarry/sdk/v2/go/quarry/stone"`}},
	} {
		t.Run(c.name+"/"+string(c.id), func(t *testing.T) {
			pkg := loadCase(t, c.name)
			expect(t, allPages(describe(t, pkg, lang.Options{})[c.id], pkg), c.phrases...)
		})
	}
}

func TestInputTypesOverridesTheSchema(t *testing.T) {
	pkg := loadCase(t, "python-args-and-dicts")
	expect(t, allPages(describe(t, pkg, lang.Options{InputTypes: "classes"})[python.ID], pkg), "LidArgs", "!Dict")
}

func TestEveryNamedTypeIsALink(t *testing.T) {
	for _, pkg := range []*model.Package{loadFile(t, testenv.Root("internal/sample/schema.yaml")), loadCase(t, "external-type-ref")} {
		for id, sdk := range describe(t, pkg, lang.Options{}) {
			for m := range everyMember(pkg) {
				for f := range m.AllFields() {
					for named := range f.Type.Named() {
						isLink := func(token lang.Token) bool { return token.Member == named.Member && token.Ref == named.Ref }
						// Go has no unions, so its type names none of the variants.
						if !slices.ContainsFunc(sdk.FieldTypes(f).Exact, isLink) && (id != golang.ID || f.Type.Kind != model.Union) {
							t.Errorf("%s %s: %s has no link to %s", id, f.Place().Path, sdk.FieldTypes(f).Exact, named)
						}
					}
				}
			}
		}
	}
}

func TestAnotherPackageOfTheSiteNamesItsOwnTypes(t *testing.T) {
	quarry := load(t, `{"name": "quarry", "meta": {"moduleFormat": "(.*)/.*"},
		"language": {"csharp": {"namespaces": {"stone": "STONE"}}, "python": {"packageName": "deep_quarry"}},
		"types": {"quarry:stone/Polish:Polish": {"type": "string", "enum": [{"value": "matt"}]}}}`)
	pkg := loadCase(t, "external-type-ref")
	sdks := describe(t, pkg, lang.Options{Referenced: func(*model.Ref) *model.Package { return quarry }})
	expect(t, allPages(sdks[python.ID], pkg), "Input[deep_quarry.stone.Polish]", "import deep_quarry as quarry", "[quarry.stone.Polish.MATT]")
	expect(t, allPages(sdks[csharp.ID], pkg), "InputList<Pulumi.Quarry.STONE.Polish>", "Input<Pulumi.Quarry.STONE.Block>")
}

func TestLanguageSections(t *testing.T) {
	pkg := load(t, `{"name": "kiln", "namespace": "acme", "version": "1.2.3", "language": {
			"nodejs": {"moduleToPackage": {"fire.io/v1": "fire/v1"}},
			"go": {"importBasePath": "example.com/k", "moduleToPackage": {"fire.io/v1": "fire/v1"},
				"packageImportAliases": {"example.com/k/fire/v1": "firev1"}, "disableFunctionOutputVersions": true},
			"python": {"moduleNameOverrides": {"fire.io/v1": "fire/v1"}},
			"csharp": {"rootNamespace": "Works", "namespaces": {"fire.io/v1": "Fire.V1"}},
			"java": {"basePackage": "org.works", "packages": {"fire.io/v1": "fire.v1"}}},
		"resources": {"kiln:fire.io/v1:Oven": {"language": {"csharp": {"name": "BigOven"}},
			"inputProperties": {"opts": {"type": "string"}, "wait": {"type": "string"}}}},
		"functions": {"kiln:fire.io/v1:getOven": {"outputs": {"properties": {"heat": {"type": "number"}}}}}}`)
	sdks := describe(t, pkg, lang.Options{})
	for id, phrases := range map[lang.ID][]string{
		python.ID:     {"import acme_kiln as kiln", "kiln.fire.v1.Oven(", "opts_="},
		typescript.ID: {`from "@acme/kiln"`, "new kiln.fire.v1.Oven("},
		golang.ID:     {`firev1 "example.com/k/fire/v1"`, "_, err := firev1.LookupOven(ctx)", "!LookupOvenOutput"},
		csharp.ID:     {"dotnet add package Works.Kiln", "new Kiln.Fire.V1.BigOven("},
		java.ID:       {"import org.works.kiln.fire.v1.Oven;", ".wait_("},
	} {
		expect(t, allPages(sdks[id], pkg), phrases...)
	}
}

func TestMalformedSectionsAreWarnings(t *testing.T) {
	pkg := load(t, `{"name": "kiln", "language": {
			"python": {"inputTypes": "clases"}, "nodejs": {"moduleToPackage": [], "packageName": "kiln"}, "go": 3},
		"resources": {"kiln:index:Oven": {"inputProperties": {"a": {"type": "string", "language": {"csharp": {"name": 1}}}}}}}`)
	sdks, problems := languages.New(pkg, languages.All, lang.Options{})
	var paths []string
	for _, problem := range problems {
		if problem.Severity == diag.Warning {
			paths = append(paths, problem.Place.Path)
		}
	}
	want := []string{
		"#/language/python/inputTypes", "#/language/nodejs/moduleToPackage", "#/language/go",
		"#/resources/kiln:index:Oven/inputProperties/a/language/csharp/name",
	}
	if !slices.Equal(paths, want) {
		t.Errorf("got %v, want warnings at %v", problems, want)
	}
	expect(t, sdks[1].Install().String(), "npm install kiln")
	if _, problems := languages.New(pkg, []lang.ID{"cobol"}, lang.Options{}); problems.Err() == nil {
		t.Error("an unknown language was accepted")
	}
}

func TestConcurrentUseGivesTheSameCode(t *testing.T) {
	pkg := loadFile(t, testenv.Root("internal/sample/schema.yaml"))
	shared := describe(t, pkg, lang.Options{})
	var wg sync.WaitGroup
	for id, alone := range describe(t, pkg, lang.Options{}) {
		want := allPages(alone, pkg)
		for range 4 {
			wg.Go(func() {
				if allPages(shared[id], pkg) != want {
					t.Errorf("%s differs", id)
				}
			})
		}
	}
	wg.Wait()
}
