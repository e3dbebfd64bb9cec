package model

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/render/diag"
)

func (r *reader) member(m *Member, raw rawJSON) {
	path := m.Place().Path
	if strings.Count(m.Token, ":") == 2 && m.Name != "" {
		m.Module = r.module(m.Token)
	} else {
		r.errorf(path, "a token has the form package:module:Name")
	}
	switch m.Kind {
	case KindResource:
		r.resource(m, path, raw)
	case KindFunction:
		r.function(m, path, raw)
	case KindType:
		r.namedType(m, path, raw)
	}
	hideSecretDefaults(m)
}

func (r *reader) resource(m *Member, path string, raw rawJSON) {
	var spec schema.ResourceSpec
	if !r.decode(path, raw, &spec) {
		return
	}
	m.Doc = r.doc(memberSubject(m), spec.Description, spec.DeprecationMessage)
	m.Language = r.language(spec.Language)
	m.IsComponent, m.IsOverlay, m.OverlayLanguages = spec.IsComponent, spec.IsOverlay, spec.OverlaySupportedLanguages
	m.Inputs = r.fields(m, SideInput, spec.InputProperties, spec.RequiredInputs, path+"/requiredInputs")
	m.Outputs = r.fields(m, SideOutput, spec.Properties, spec.Required, path+"/required")
	if _, declared := spec.Properties["id"]; m.IsCustom() && !declared {
		m.ID = &Field{
			Doc: Doc{Description: "The ID that the provider gave this resource."}, Name: "id", Anchor: idAnchor,
			Owner: m, Type: &Type{Kind: String}, Side: SideOutput, Required: true,
		}
	}
	if state := spec.StateInputs; state != nil {
		m.HasState = true
		m.State = r.fields(m, SideState, state.Properties, state.Required, path+"/stateInputs/required")
	}
	if list := spec.ListInputs; list != nil {
		m.Listable = true
		m.ListInputs = r.fields(m, SideList, list.Properties, list.Required, path+"/listInputs/required")
	}
	for _, alias := range spec.Aliases {
		if alias.Type != "" && !slices.Contains(m.Aliases, alias.Type) {
			m.Aliases = append(m.Aliases, alias.Type)
		}
	}
	if len(spec.Methods) > 0 {
		r.methods[m] = spec.Methods
	}
}

// functionSpec stands in for Pulumi's FunctionSpec, whose own decoder rounds large numbers and reads
// each function five times.
type functionSpec struct {
	Description               string                       `json:"description"`
	DeprecationMessage        string                       `json:"deprecationMessage"`
	Inputs                    *schema.ObjectTypeSpec       `json:"inputs"`
	MultiArgumentInputs       []string                     `json:"multiArgumentInputs"`
	Outputs                   rawJSON                      `json:"outputs"`
	Language                  map[string]schema.RawMessage `json:"language"`
	IsOverlay                 bool                         `json:"isOverlay"`
	OverlaySupportedLanguages []string                     `json:"overlaySupportedLanguages"`
	Plain                     *bool                        `json:"plain"`
}

// resultSpec is a function's outputs, if it has properties. Without them, the outputs are a type.
type resultSpec struct {
	Properties map[string]schema.PropertySpec `json:"properties"`
	Required   []string                       `json:"required"`
	Plain      any                            `json:"plain"` // true, or in old schemas a list of names
}

func (r *reader) function(m *Member, path string, raw rawJSON) {
	var spec functionSpec
	if !r.decode(path, raw, &spec) {
		return
	}
	m.Doc = r.doc(memberSubject(m), spec.Description, spec.DeprecationMessage)
	m.Language = r.language(spec.Language)
	m.IsOverlay, m.OverlayLanguages = spec.IsOverlay, spec.OverlaySupportedLanguages
	m.OutputOnly = spec.Plain != nil && !*spec.Plain
	if in := spec.Inputs; in != nil {
		m.HasInputs = true
		m.Inputs = r.fields(m, SideInput, in.Properties, in.Required, path+"/inputs/required")
	}
	if len(spec.MultiArgumentInputs) > 0 {
		r.orderInputs(m, path, spec.MultiArgumentInputs)
	}
	r.result(m, path+"/outputs", spec.Outputs)
}

func (r *reader) orderInputs(m *Member, path string, order []string) {
	m.Positional = true
	hasName := func(f *Field, name string) bool { return f.Name == name }
	if !slices.EqualFunc(m.Inputs, slices.Sorted(slices.Values(order)), hasName) {
		r.report(diag.Warning, "unknown argument", path+"/multiArgumentInputs", "", "this should list each of the function's inputs once")
	}
	slices.SortStableFunc(m.Inputs, func(a, b *Field) int {
		return cmp.Compare(slices.Index(order, a.Name), slices.Index(order, b.Name))
	})
}

func (r *reader) result(m *Member, path string, raw rawJSON) {
	var object resultSpec
	isEmpty := len(bytes.Trim(raw, "{} \t\r\n")) == 0 || string(raw) == "null"
	if isEmpty || !r.decode(path, raw, &object) {
		return
	}
	m.ReturnsPlain = object.Plain == true
	if object.Properties != nil {
		m.HasOutputs = true
		m.Outputs = r.fields(m, SideOutput, object.Properties, object.Required, path+"/required")
		return
	}
	var spec schema.TypeSpec
	if r.decode(path, raw, &spec) {
		m.Returns = r.typeOf(&spec, func() string { return path })
	}
}

func (r *reader) namedType(m *Member, path string, raw rawJSON) {
	var spec schema.ComplexTypeSpec
	if !r.decode(path, raw, &spec) {
		return
	}
	m.Doc = r.doc(memberSubject(m), spec.Description, "")
	m.Language = r.language(spec.Language)
	m.IsOverlay, m.OverlayLanguages = spec.IsOverlay, spec.OverlaySupportedLanguages
	if len(spec.Enum) > 0 {
		r.enum(m, path, &spec)
		return
	}
	if _, isPrimitive := primitives[spec.Type]; isPrimitive {
		r.report(diag.Warning, invalidEnum, path, `list its values under "enum"`, "Pulumi rejects a type of %ss that has no values", spec.Type)
	}
	m.Fields = r.fields(m, SideField, spec.Properties, spec.Required, path+"/required")
}

const invalidEnum = "invalid enum"

func (r *reader) enum(m *Member, path string, spec *schema.ComplexTypeSpec) {
	kind, isPrimitive := primitives[spec.Type]
	if !isPrimitive {
		r.errorf(path+"/type", "an enum is a string, integer, number or boolean, not %q", spec.Type)
	}
	m.EnumKind = kind
	for i, item := range spec.Enum {
		value, isScalar := r.scalar(item.Value)
		switch {
		case value == nil || !isScalar:
			r.errorf(fmt.Sprintf("%s/enum/%d/value", path, i), "an enum value is a string, a number or a boolean")
		case isPrimitive && !isValueOf(kind, value):
			r.report(diag.Warning, invalidEnum, fmt.Sprintf("%s/enum/%d/value", path, i), "",
				"Pulumi rejects this enum, because %s is not %s", ValueText(value), valueNouns[kind])
		}
		text, _ := value.(string)
		doc := r.doc(subject{name: cmp.Or(text, item.Name)}, item.Description, item.DeprecationMessage)
		m.Values = append(m.Values, &EnumValue{Doc: doc, Name: item.Name, Value: value})
	}
}

var valueNouns = map[TypeKind]string{String: "a string", Integer: "an integer of 32 bits", Number: "a number", Boolean: "a boolean"}

// isValueOf reports whether Pulumi's binder takes the value for a primitive type.
func isValueOf(kind TypeKind, value any) bool {
	switch value := value.(type) {
	case Numeral:
		return kind == Number || kind == Integer && value.IsInt32()
	case bool:
		return kind == Boolean
	}
	return kind == String
}
