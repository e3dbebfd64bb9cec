package lang_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/docgen/docgen/internal/lang"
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
			t.Errorf("want %q in:\n%.4000s", phrase, text)
		}
	}
}

func TestCases(t *testing.T) {
	for _, c := range []struct {
		name    string
		id      lang.ID
		phrases []string
	}{
		{"python-args-and-dicts", lang.Python, []string{
			"Union[parts.LidArgs, parts.LidArgsDict]", "from pulumi_apiary.parts import LidArgs, LidArgsDict",
			"vent_count: pulumi.Input[int]", "paint_color: NotRequired[", "parts.outputs.Lid]", "args: HiveArgs",
			"!HiveArgsDict", "!ventCount",
		}},
		{"python-classes-only", lang.Python, []string{"LidArgs", "FrameArgs", "!Dict", "!~ signature class"}},
		{"plain-and-required", lang.Python, []string{
			"field deck_count int", "field route_name pulumi.Input[str]", "route_name: Optional[pulumi.Input[str]] = None,  # required",
		}},
		{"plain-and-required", lang.TypeScript, []string{"field deckCount number", "field stops pulumi.Input<string>[]"}},
		{"enums-and-unions", lang.Python, []string{"SLOW_STEEP", "ASTERISK", "Strength.WEAK", `kind="pot"`}},
		{"enums-and-unions", lang.YAML, []string{"strength: 10", "kind: pot"}},
		{"overlay-languages", lang.Go, []string{"NewCurtain", "!NewPuppet"}},
		{"overlay-languages", lang.TypeScript, []string{"new Curtain", "new Puppet"}},
		{"methods", lang.Python, []string{"def ring_bell(", "def wind_up(self) -> None", "!__self__"}},
		{"methods", lang.Java, []string{"not in the SDK", "!ringBell"}},
		{"deprecations", lang.YAML, []string{"!wick:"}},
		{"external-type-ref", lang.TypeScript, []string{"quarry.stone.Block", "[]", "quarry.types.input.stone.Polish>", "the fields of Polish go here"}},
		{"external-type-ref", lang.Go, []string{"stone.PolishArrayInput", `"github.com/pulumi/pulumi-quarry/sdk/v2/go/quarry/stone"`}},
	} {
		t.Run(c.name+"/"+string(c.id), func(t *testing.T) {
			pkg := loadCase(t, c.name)
			expect(t, allPages(describe(t, pkg, lang.Options{})[c.id], pkg), c.phrases...)
		})
	}
}

func TestInputTypesOverridesTheSchema(t *testing.T) {
	pkg := loadCase(t, "python-args-and-dicts")
	expect(t, allPages(describe(t, pkg, lang.Options{InputTypes: "classes"})[lang.Python], pkg), "LidArgs", "!Dict")
}

func TestEveryNamedTypeIsALink(t *testing.T) {
	for _, pkg := range []*model.Package{loadFile(t, testenv.Root("internal/sample/schema.yaml")), loadCase(t, "external-type-ref")} {
		for id, sdk := range describe(t, pkg, lang.Options{}) {
			for m := range everyMember(pkg) {
				for f := range m.AllFields() {
					for named := range f.Type.Named() {
						isLink := func(token lang.Token) bool { return token.Member == named.Member && token.Ref == named.Ref }
						// Go has no unions, so its type names none of the variants.
						if !slices.ContainsFunc(sdk.FieldType(f), isLink) && (id != lang.Go || f.Type.Kind != model.Union) {
							t.Errorf("%s %s: %s has no link to %s", id, f.Place().Path, sdk.FieldType(f), named)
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
	sdks := describe(t, pkg, lang.Options{Packages: func(string) *model.Package { return quarry }})
	expect(t, allPages(sdks[lang.Python], pkg), "Input[deep_quarry.stone.Polish]", "import deep_quarry as quarry", "[quarry.stone.Polish.MATT]")
	expect(t, allPages(sdks[lang.CSharp], pkg), "InputList<Pulumi.Quarry.STONE.Polish>", "Input<Pulumi.Quarry.STONE.Block>")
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
		lang.Python:     {"pip install acme_kiln==1.2.3", "kiln.fire.v1.Oven(", "opts_="},
		lang.TypeScript: {"npm install @acme/kiln@1.2.3", "new kiln.fire.v1.Oven("},
		lang.Go:         {`firev1 "example.com/k/fire/v1"`, "_, err := firev1.LookupOven(ctx)", "!LookupOvenOutput"},
		lang.CSharp:     {"dotnet add package Works.Kiln", "new Kiln.Fire.V1.BigOven("},
		lang.Java:       {"import org.works.kiln.fire.v1.Oven;", ".wait_("},
	} {
		expect(t, allPages(sdks[id], pkg), phrases...)
	}
}

func TestMalformedSectionsAreWarnings(t *testing.T) {
	pkg := load(t, `{"name": "kiln", "language": {
			"python": {"inputTypes": "clases"}, "nodejs": {"moduleToPackage": [], "packageName": "kiln"}, "go": 3},
		"resources": {"kiln:index:Oven": {"inputProperties": {"a": {"type": "string", "language": {"csharp": {"name": 1}}}}}}}`)
	sdks, problems := lang.New(pkg, lang.All, lang.Options{})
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
	if _, problems := lang.New(pkg, []lang.ID{"cobol"}, lang.Options{}); problems.Err() == nil {
		t.Error("an unknown language was accepted")
	}
}

func TestExamplesStayShort(t *testing.T) {
	cycle := load(t, `{"name": "p", "resources": {"p:index:R": {"isComponent": true, "requiredInputs": ["self"], "inputProperties": {
			"self": {"$ref": "#/resources/p:index:R"}, "t": {"$ref": "#/types/p:index:T"}}}},
		"types": {"p:index:T": {"type": "object", "required": ["t"], "properties": {"t": {"$ref": "#/types/p:index:T"}}}}}`)
	for _, pkg := range []*model.Package{cycle, loadCase(t, "type-fanout"), loadCase(t, "many-types")} {
		m := pkg.Resources[0]
		example := shown(describe(t, pkg, lang.Options{})[lang.Python].Blocks(m), lang.Example, lang.ClassForm)
		if lines := strings.Count(example, "\n"); lines < 4 || lines > 20*len(m.Inputs) {
			t.Errorf("%s: %d lines for %d inputs:\n%.2000s", m.Token, lines, len(m.Inputs), example)
		}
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
