package model

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/render/diag"
)

func (l *loader) resource(m *Member, raw rawJSON) {
	var spec schema.ResourceSpec
	path := m.Place().Path
	if !l.decode(path, raw, &spec) {
		return
	}
	m.Doc, m.Language = l.doc(spec.Description, spec.DeprecationMessage), l.language(spec.Language)
	m.IsComponent, m.IsOverlay, m.OverlayLanguages = spec.IsComponent, spec.IsOverlay, spec.OverlaySupportedLanguages
	m.Inputs = l.fields(m, SideInput, spec.InputProperties, spec.RequiredInputs, path+"/requiredInputs")
	m.Outputs = l.fields(m, SideOutput, spec.Properties, spec.Required, path+"/required")
	if m.IsProvider {
		// SDKs keep only a provider's string outputs, because the engine passes the rest as JSON text.
		m.Outputs = slices.DeleteFunc(m.Outputs, func(f *Field) bool {
			return f.Type.Kind != String && spec.Properties[f.Name].Type != "string"
		})
	}
	if _, declared := spec.Properties["id"]; m.IsCustom() && !declared {
		m.ID = &Field{
			Doc: Doc{Description: "The ID that the provider gave this resource."}, Name: "id", Anchor: "output-id",
			Owner: m, Type: &Type{Kind: String}, Side: SideOutput, Required: true,
		}
	}
	if state := spec.StateInputs; state != nil {
		m.HasState = true
		m.State = l.fields(m, SideState, state.Properties, state.Required, path+"/stateInputs/required")
	}
	for _, alias := range spec.Aliases {
		if alias.Type != "" {
			m.Aliases = append(m.Aliases, alias.Type)
		}
	}
	if len(spec.Methods) > 0 {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.methods[m] = spec.Methods
	}
}

func (l *loader) function(m *Member, raw rawJSON) {
	var spec schema.FunctionSpec
	path := m.Place().Path
	if !l.decode(path, raw, &spec) {
		return
	}
	m.Doc, m.Language = l.doc(spec.Description, spec.DeprecationMessage), l.language(spec.Language)
	m.IsOverlay, m.OverlayLanguages = spec.IsOverlay, spec.OverlaySupportedLanguages
	m.OutputOnly = spec.Plain != nil && !*spec.Plain
	if in := spec.Inputs; in != nil {
		m.HasInputs = true
		m.Inputs = l.fields(m, SideInput, in.Properties, in.Required, path+"/inputs/required")
	}
	if order := spec.MultiArgumentInputs; len(order) > 0 {
		m.Positional = true
		if !slices.EqualFunc(slices.Sorted(slices.Values(order)), m.Inputs, func(name string, f *Field) bool { return name == f.Name }) {
			l.report(diag.Warning, "unknown argument", path+"/multiArgumentInputs", "", "this should list each of the function's inputs once")
		}
		slices.SortStableFunc(m.Inputs, func(a, b *Field) int {
			return cmp.Compare(slices.Index(order, a.Name), slices.Index(order, b.Name))
		})
	}
	switch result := spec.ReturnType; {
	case result == nil:
	case result.ObjectTypeSpec != nil:
		out := result.ObjectTypeSpec
		m.HasOutputs, m.ReturnsPlain = true, result.ObjectTypeSpecIsPlain
		m.Outputs = l.fields(m, SideOutput, out.Properties, out.Required, path+"/outputs/required")
	case result.TypeSpec != nil:
		m.Returns = l.typeOf(result.TypeSpec, func() string { return path + "/outputs" })
		m.ReturnsPlain = result.TypeSpec.Plain
	}
}

func (l *loader) namedType(m *Member, raw rawJSON) {
	var spec schema.ComplexTypeSpec
	path := m.Place().Path
	if !l.decode(path, raw, &spec) {
		return
	}
	m.Doc, m.Language = l.doc(spec.Description, ""), l.language(spec.Language)
	m.IsOverlay, m.OverlayLanguages = spec.IsOverlay, spec.OverlaySupportedLanguages
	if len(spec.Enum) == 0 {
		m.Fields = l.fields(m, SideField, spec.Properties, spec.Required, path+"/required")
		return
	}
	kind, ok := primitives[spec.Type]
	if !ok {
		l.errorf(path+"/type", "an enum is a string, integer, number or boolean, not %q", spec.Type)
	}
	m.EnumKind = kind
	for i, value := range spec.Enum {
		if value.Value == nil || !isScalar(value.Value) {
			l.errorf(fmt.Sprintf("%s/enum/%d/value", path, i), "an enum value is a string, a number or a boolean")
		}
		m.Values = append(m.Values, &EnumValue{
			Doc: l.doc(value.Description, value.DeprecationMessage), Name: value.Name, Value: value.Value,
		})
	}
}

func (l *loader) config(raw rawJSON) {
	var spec schema.ConfigSpec
	if l.decode("#/config", raw, &spec) {
		l.pkg.Config = l.fields(l.pkg.Provider, SideConfig, spec.Variables, spec.Required, "#/config/defaults")
	}
}

func (l *loader) fields(owner *Member, side Side, specs map[string]schema.PropertySpec, required []string, requiredPath string) []*Field {
	names := slices.Sorted(maps.Keys(specs))
	list, store := make([]*Field, len(names)), make([]Field, len(names))
	for i, name := range names {
		spec, f := specs[name], &store[i]
		*f = Field{
			Doc: l.doc(spec.Description, spec.DeprecationMessage), Name: name, Owner: owner, Side: side,
			Default: spec.Default, Const: spec.Const, Language: l.language(spec.Language),
			Secret: spec.Secret, Replaces: spec.ReplaceOnChanges || spec.WillReplaceOnChanges,
		}
		f.Type = l.typeOf(&spec.TypeSpec, func() string { return f.Place().Path })
		if spec.DefaultInfo != nil {
			f.Env = spec.DefaultInfo.Environment
		}
		l.checkScalar(f, "default", f.Default)
		l.checkScalar(f, "const", f.Const)
		list[i] = f
	}
	for i, name := range required {
		if at, found := slices.BinarySearch(names, name); found {
			list[at].Required = true
		} else {
			l.report(diag.Warning, "unknown required property", fmt.Sprintf("%s/%d", requiredPath, i),
				diag.DidYouMean(name, names), "%q is required, but there is no such property", name)
		}
	}
	return list
}

func (l *loader) checkScalar(f *Field, key string, value any) {
	if !isScalar(value) {
		l.errorf(f.Place().Path+"/"+key, "found %s, but a %s is a string, a number or a boolean",
			jsonKind(reflect.TypeOf(value)), key)
	}
}

func isScalar(value any) bool {
	switch value.(type) {
	case nil, bool, float64, string:
		return true
	}
	return false
}
