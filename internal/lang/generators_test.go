package lang_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/hcl"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/model"
)

// TestWhatTheGeneratorsMake holds small schemas against the rules in which the generators differ.
func TestWhatTheGeneratorsMake(t *testing.T) {
	const (
		lid         = `"types": {"p:index:Lid": {"type": "object", "properties": {"ventCount": {"type": "integer"}}}}`
		lidField    = `{"lid": {"$ref": "#/types/p:index:Lid"}}`
		onlyOverlay = `"resources": {"p:index:R": {"isOverlay": true, "inputProperties": ` + lidField + `}}, ` + lid
		onlyConfig  = `"config": {"variables": ` + lidField + `}, ` + lid
		result      = `"functions": {"p:index:get": {"outputs": {"$ref": "#/types/p:index:Lid"}}}, ` + lid
	)
	input := func(spec string) string {
		return `"resources": {"p:index:R": {"inputProperties": {"x": ` + spec + `}}}`
	}
	output := func(spec string) string {
		return `"resources": {"p:index:R": {"properties": {"x": ` + spec + `}, "required": ["x"]}}`
	}
	for _, c := range []struct {
		name    string
		id      lang.ID
		keys    string
		phrases []string
	}{
		{"unreached type", python.ID, lid, []string{"field ventCount integer", "!Lid"}},
		{"repeated variant", python.ID, output(`{"oneOf": [{"type": "boolean"}, {"type": "string"}, {"type": "boolean"}]}`), []string{"Output[Any]"}},
		{"variant with a constant", hcl.ID, input(`{"oneOf": [{"type": "string"}, {"$ref": "#/types/p:index:Cap"}]}`) +
			`, "types": {"p:index:Cap": {"type": "object", "properties": {"kind": {"type": "string", "const": "cap"}, "name": {"type": "string"}}, "required": ["name"]}}`,
			[]string{`kind = "cap"`}},
		{"unreached type", java.ID, lid, []string{"!Lid"}},
		{"unreached type", golang.ID, lid, []string{"p.Lid (Lid)", "field VentCount *int"}},
		{"type of an overlay", csharp.ID, onlyOverlay, []string{"field lid Lid", "field ventCount integer", "!LidArgs", "!RArgs"}},
		{"type of the configuration", csharp.ID, onlyConfig, []string{"P.Config.Types.Lid"}},
		{"type of the configuration", java.ID, onlyConfig, []string{"com.pulumi.p.inputs.Lid "}},
		{"type of the configuration", python.ID, onlyConfig, []string{"p.outputs.Lid"}},
		{"named result", python.ID, result, []string{"from pulumi_p import Lid", "field vent_count", "!outputs.Lid"}},
		{"named result", java.ID, result, []string{"Output<?>", "!outputs.Lid"}},
		{"result that clashes", java.ID, `"functions": {"p:index:get": {"outputs": {"properties": {"a": {"type": "string"}}}}},
			"types": {"p:index:GetResult": {"type": "object"}}`, []string{"Output<GetInvokeResult>"}},
		{"no direct form", python.ID, `"functions": {"p:index:list": {"plain": false, "outputs": {"type": "string"}}}`, []string{"p.list_output (list_output)"}},
		{"no direct form", csharp.ID, `"functions": {"p:index:get": {"plain": false, "outputs": {"type": "string"}}}`, []string{"InvokeAsync"}},
		{"plain result of a method", csharp.ID, `"resources": {"p:index:R": {"isComponent": true, "methods": {"m": "p:index:R/m"}}},
			"functions": {"p:index:R/m": {"inputs": {"properties": {"__self__": {"$ref": "#/resources/p:index:R"}}}, "outputs": {"type": "string", "plain": true}}}`,
			[]string{"Output<RMResult> M()"}},
		{"union of three", csharp.ID, input(`{"oneOf": [{"type": "string"}, {"type": "integer"}, {"type": "boolean"}]}`), []string{"field X object? /"}},
		{"list of anything", csharp.ID, input(`{"type": "array", "items": {"$ref": "pulumi.json#/Any"}}`), []string{`X = new object[] { "value" },`}},
		{"plain state", golang.ID, `"resources": {"p:index:R": {"stateInputs": {"properties": {"x": {"type": "string", "plain": true}}, "required": ["x"]}}}`, []string{"field X pulumi.StringInput"}},
		{"optional output in the Kubernetes mode", csharp.ID, `"language": {"csharp": {"compatibility": "kubernetes20"}},
			"resources": {"p:index:R": {"properties": {"x": {"type": "boolean"}}}}`, []string{"field X Output<bool> /"}},
		{"type with a resource's token in the Kubernetes mode", csharp.ID, `"language": {"csharp": {"compatibility": "kubernetes20"}},
			"resources": {"p:index:Lid": {}, "p:index:R": {"inputProperties": ` + lidField + `}}, ` + lid, []string{"field VentCount int /", "!VentCount ="}},
		{"constant", python.ID, input(`{"type": "integer", "const": 3}`), []string{"Optional[pulumi.Input[Literal[3]]] / Literal[3]"}},
		{"union told apart", python.ID, output(`{"oneOf": [{"type": "string"}, {"type": "integer"}]}`), []string{"pulumi.Output[Union[str, int]]"}},
		{"union of numbers", python.ID, output(`{"oneOf": [{"type": "number"}, {"type": "integer"}]}`), []string{"pulumi.Output[Any]"}},
		{"union of objects with optional fields", python.ID,
			output(`{"oneOf": [{"$ref": "#/types/p:index:Lid"}, {"type": "object"}]}`) + ", " + lid, []string{"pulumi.Output[Any]"}},
		{"requiredOutputs", typescript.ID, `"resources": {"p:index:R": {"properties": ` + lidField + `}}, "types": {"p:index:Lid": {"type": "object",
			"required": ["a"], "properties": {"a": {"type": "string"}, "b": {"type": "boolean"}}, "language": {"nodejs": {"requiredOutputs": ["b"]}}}}`,
			[]string{"field a string | undefined /", "field b boolean /"}},
		{"bridged provider", hcl.ID, input(`{"type": "string"}`) + `, "language": {"python": {"compatibility": "tfbridge20"}}`,
			[]string{`resource "p_r" "name"`, "Terraform provider's names", "!x = "}},
		{"reserved name", hcl.ID, `"resources": {"p:index:R": {"inputProperties": {"count": {"type": "integer"}}}}`, []string{"  _ {\n    count = 1\n  }\n}"}},
		{"names that match each other", hcl.ID, `"resources": {"p:a:BC": {}, "p:aB:C": {}}`, []string{"!resource "}},
		{"runs of capitals", hcl.ID, `"resources": {"p:helm.sh/v4:CSIDriver": {"inputProperties": {"clusterIPs": {"type": "string"}, "skipCRDRendering": {"type": "string"}}}}`,
			[]string{`"p_helm_sh_v4_c_s_i_driver"`, "field cluster_i_ps", "field skip_crd_rendering"}},
	} {
		t.Run(c.name+"/"+string(c.id), func(t *testing.T) {
			pkg := load(t, `{"name": "p", `+c.keys+`}`)
			expect(t, allPages(describe(t, pkg, lang.Options{})[c.id], pkg), c.phrases...)
		})
	}
}

func TestAnExtensionGoesByItsOwnName(t *testing.T) {
	pkg := load(t, `{"name": "certs", "extensionParameterization": {"baseProvider": {"name": "base", "version": "1.0.0"}},
		"resources": {"base:issuers:Cert": {}}}`)
	for id, sdk := range describe(t, pkg, lang.Options{}) {
		if id != yaml.ID {
			expect(t, strings.ToLower(page(sdk, pkg.Resources[0])), "certs", "!base")
		}
	}
}

func TestAPackageNamedConfigGivesWayInCSharp(t *testing.T) {
	pkg := load(t, `{"name": "config"}`)
	expect(t, describe(t, pkg, lang.Options{})[csharp.ID].Import(pkg.Provider).String(), "Pulumi.Config_;")
}

func TestNamesFollowTheForm(t *testing.T) {
	pkg := loadCase(t, "python-args-and-dicts")
	sdk := describe(t, pkg, lang.Options{})[python.ID]
	lid := pkg.Member(model.KindType, "apiary:parts:Lid")
	field := lid.UsedBy[0].Field
	got := []string{
		sdk.QualifiedNameIn(lid, lang.ClassForm), sdk.QualifiedNameIn(lid, lang.DictForm),
		sdk.FieldTypes(field).Short.String(), sdk.FieldTypes(field).ShortDict.String(),
		python.SDKOf(sdk).Module(lid), python.SDKOf(sdk).InputClass(lid, model.KindResource), python.SDKOf(sdk).InputClass(lid, model.KindFunction),
	}
	want := []string{"apiary.parts.LidArgs", "apiary.parts.LidArgsDict", "LidArgs", "LidArgsDict", "pulumi_apiary.parts", "LidArgs", ""}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	byDefault, _ := python.Language.Describe(pkg, lang.Options{})
	overridden, _ := python.Language.Describe(pkg, lang.Options{InputTypes: "classes"})
	if !byDefault.HasForms() || overridden.HasForms() {
		t.Error("TakesDicts does not follow inputTypes")
	}
}

func TestARenamedPackageKeepsItsMemberNames(t *testing.T) {
	const resources = `"resources": {"p:net:Port": {}}`
	older := load(t, `{"name": "p", `+resources+`}`)
	newer := load(t, `{"name": "p", "namespace": "acme", "repository": "https://example.com/acme/p", `+resources+`}`)
	newerSDKs := describe(t, newer, lang.Options{})
	for id, before := range describe(t, older, lang.Options{}) {
		after := newerSDKs[id]
		if id != yaml.ID && slices.Equal(before.PackageNames(), after.PackageNames()) {
			t.Errorf("%s: the package is %v in both", id, after.PackageNames())
		}
		was, is := before.MemberNames(older.Resources[0]), after.MemberNames(newer.Resources[0])
		if len(is) < 2 || !slices.Equal(was, is) {
			t.Errorf("%s: the member was %v and is %v", id, was, is)
		}
	}
}
