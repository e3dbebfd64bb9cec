package lang_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/model"
)

// withField is a package whose one resource has a required input and a required output of the type.
func withField(spec string, keys ...string) string {
	field := `{"x": ` + spec + `}`
	return `{"name": "p", ` + strings.Join(append(keys, `"resources": {"p:index:R": {
		"inputProperties": `+field+`, "requiredInputs": ["x"], "properties": `+field+`, "required": ["x"]}}`), ", ") + `}`
}

const (
	lidType  = `"types": {"p:index:Lid": {"type": "object", "properties": {"vents": {"type": "integer"}}}}`
	plainLid = `{"$ref": "#/types/p:index:Lid", "plain": true}`
)

func TestOddUnions(t *testing.T) {
	const (
		twins  = `{"plain": true, "oneOf": [{"type": "string"}, {"type": "string", "plain": true}, {"type": "integer"}]}`
		nested = `{"oneOf": [{"type": "boolean"}, {"oneOf": [{"type": "integer"}, {"type": "number"}]}]}`
		lists  = `{"oneOf": [{"type": "array", "items": {"type": "string"}}, {"type": "array", "items": {"type": "integer"}}]}`
	)
	for _, c := range []struct {
		name    string
		id      lang.ID
		schema  string
		phrases []string
	}{
		{"plain at every level", golang.ID, withField(`{"plain": true, "oneOf": [`+plainLid+`, {"type": "string"}]}`, lidType),
			[]string{"X: p.Lid{", "Vents: pulumi.IntRef(1)", "!LidArgs", "!LidInput"}},
		{"plain variant alone", golang.ID, withField(`{"oneOf": [`+plainLid+`, {"type": "string"}]}`, lidType), []string{"X: &p.LidArgs{"}},
		{"plain twin", csharp.ID, withField(twins),
			[]string{"field X string or string or integer", "field X Output<Union<string, int>>", "required fields of R go here", "!X = "}},
		{"plain twin", typescript.ID, withField(twins), []string{"field x string or string or integer"}},
		{"nested", csharp.ID, withField(nested), []string{"field X boolean or integer or number", "!Union<"}},
		{"nested", java.ID, withField(nested), []string{"field x boolean or integer or number", "!Either"}},
		{"nested variants that overlap", python.ID, withField(nested), []string{"field x pulumi.Output[Any]"}},
		{"two different lists", csharp.ID, withField(lists), []string{"InputUnion<ImmutableArray<string>, ImmutableArray<int>>"}},
	} {
		t.Run(c.name+"/"+string(c.id), func(t *testing.T) {
			pkg := load(t, c.schema)
			expect(t, allPages(describe(t, pkg, lang.Options{})[c.id], pkg), c.phrases...)
		})
	}
}

func TestAnOutputTooWideToCompareHasNoPythonType(t *testing.T) {
	var variants, types []string
	for i := range 251 {
		variants = append(variants, fmt.Sprintf(`{"$ref": "#/types/p:index:T%d"}`, i))
		types = append(types, fmt.Sprintf(`"p:index:T%d": {"type": "object", "properties": {"f%[1]d": {"type": "string"}}, "required": ["f%[1]d"]}`, i))
	}
	pkg := load(t, withField(`{"oneOf": [`+strings.Join(variants, ", ")+`]}`, `"types": {`+strings.Join(types, ", ")+`}`))
	sdk, resource := describe(t, pkg, lang.Options{})[python.ID], pkg.Resources[0]
	expect(t, sdk.FieldTypes(resource.Outputs[0]).Exact.String(), "T0 or T1 or ", "!Any")
	expect(t, sdk.FieldTypes(resource.Inputs[0]).Exact.String(), "pulumi.Input[Union[")
}

func TestSettingsThatChangeTheTypesOfAnSDK(t *testing.T) {
	const union = `{"oneOf": [{"$ref": "#/types/p:index:Lid"}, {"type": "string"}]}`
	for _, c := range []struct {
		id       lang.ID
		sections string
		phrases  []string
	}{
		{golang.ID, `{"go": {"generics": "generics-only"}}`, []string{"func NewR(", "field x Lid or string", "!pulumi.Input", "!LidArgs", "!~ example"}},
		{golang.ID, `{"go": {"generics": "side-by-side"}}`, []string{"field X pulumi.Input", "&p.LidArgs{"}},
		{csharp.ID, `{"csharp": {"fullyTypedUnions": true}}`, []string{"field X Lid or string", "!Union<", "!X = "}},
		{java.ID, `{"java": {"fullyTypedUnions": true}}`, []string{"field x Lid or string", "!Either"}},
	} {
		t.Run(c.sections, func(t *testing.T) {
			pkg := load(t, withField(union, lidType, `"language": `+c.sections))
			sdk := describe(t, pkg, lang.Options{})[c.id]
			expect(t, page(sdk, pkg.Resources[0])+page(sdk, pkg.Types[0]), c.phrases...)
		})
	}
}

func TestAnAbsentPackageLendsOnlyTheNamesThatItsTokensProve(t *testing.T) {
	for token, want := range map[string]map[lang.ID][]string{
		"trail:cloudtrail%2FSelector:Selector": {
			python.ID: {"pulumi_trail.cloudtrail.SelectorArgs"}, typescript.ID: {"trail.types.input.cloudtrail.Selector>"},
			java.ID: {"com.pulumi.trail.cloudtrail.inputs.SelectorArgs"}, csharp.ID: {"Input<SelectorArgs>", "!Cloudtrail"},
		},
		"trail:core%2Fv1:Selector": {
			python.ID: {"pulumi_trail.core.v1.SelectorArgs"}, typescript.ID: {" Selector /", "!SelectorArgs"},
			java.ID: {"Output<SelectorArgs>", "!core", "the other required fields of R go here"}, csharp.ID: {"Input<SelectorArgs>", "!Core"},
		},
		"trail:net.example.io%2Fv1:Selector": {python.ID: {"SelectorArgs", "!example.io"}, golang.ID: {"SelectorInput", "!example.io"}},
	} {
		pkg := load(t, withField(`{"$ref": "/trail/v1.0.0/schema.json#/types/`+token+`"}`))
		sdks := describe(t, pkg, lang.Options{})
		for id, parts := range want {
			t.Run(token+"/"+string(id), func(t *testing.T) { expect(t, page(sdks[id], pkg.Resources[0]), parts...) })
		}
	}
}

func TestGoImportPathPattern(t *testing.T) {
	pkg := load(t, `{"name": "p", "resources": {"p:storage:Disk": {}, "p:index:Root": {}}, "language": {"go": {
		"importBasePath": "example.com/p-sdk/v3", "rootPackageName": "psdk", "importPathPattern": "example.com/p-sdk/{module}/v3"}}}`)
	sdk := describe(t, pkg, lang.Options{})[golang.ID]
	expect(t, page(sdk, pkg.Member(model.KindResource, "p:storage:Disk")), `storage "example.com/p-sdk/storage/v3"`, "storage.NewDisk(", "!v3/storage")
	expect(t, page(sdk, pkg.Member(model.KindResource, "p:index:Root")), `psdk "example.com/p-sdk/v3"`, "psdk.NewRoot(")
}

func TestANeutralTypeEnclosesAUnionOfElements(t *testing.T) {
	pkg := load(t, withField(`{"type": "array", "items": {"oneOf": [{"type": "string"}, {"type": "integer"}]}}`))
	expect(t, lang.Neutral(pkg.Resources[0].Inputs[0].Type).String(), "list of (string or integer)")
}
