package model

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/render/diag"
)

func (r *reader) config(raw rawJSON) {
	var spec schema.ConfigSpec
	if r.decode("#/config", raw, &spec) {
		r.pkg.Config = r.fields(r.pkg.Provider, SideConfig, spec.Variables, spec.Required, "#/config/defaults")
	}
}

// fields reads one list of properties, sorted by name.
func (r *reader) fields(owner *Member, side Side, specs map[string]schema.PropertySpec, required []string, requiredPath string) []*Field {
	names := make([]string, 0, len(specs))
	for name := range specs {
		names = append(names, name)
	}
	slices.Sort(names)
	list, store := make([]*Field, len(names)), make([]Field, len(names))
	for i, name := range names {
		store[i] = Field{Name: name, Owner: owner, Side: side}
		list[i] = &store[i]
		spec := specs[name]
		r.field(list[i], &spec)
	}
	for i, name := range required {
		if at, found := slices.BinarySearch(names, name); found {
			list[at].Required = true
		} else {
			r.report(diag.Warning, "unknown required property", fmt.Sprintf("%s/%d", requiredPath, i),
				diag.DidYouMean(name, names), "%q is required, but there is no such property", name)
		}
	}
	return list
}

func (r *reader) field(f *Field, spec *schema.PropertySpec) {
	f.Doc = r.doc(fieldSubject(f), spec.Description, spec.DeprecationMessage)
	f.Type = r.typeOf(&spec.TypeSpec, func() string { return f.Place().Path })
	f.Default = r.fieldValue(f, "default", spec.Default)
	f.Const = r.fieldValue(f, "const", spec.Const)
	f.Language = r.language(spec.Language)
	f.Secret = spec.Secret
	f.Replaces = spec.ReplaceOnChanges || spec.WillReplaceOnChanges
	if spec.DefaultInfo != nil {
		f.Env = spec.DefaultInfo.Environment
	}
}

func (r *reader) fieldValue(f *Field, key string, decoded any) any {
	value, isScalar := r.scalar(decoded)
	if !isScalar {
		r.errorf(f.Place().Path+"/"+key, "found %s, but a %s is a string, a number or a boolean",
			jsonKind(reflect.TypeOf(decoded)), key)
	}
	return value
}

// scalar converts a decoded value to the model's form. It reports false for a list or an object.
func (r *reader) scalar(decoded any) (any, bool) {
	switch value := decoded.(type) {
	case nil, bool:
		return value, true
	case json.Number:
		return Numeral(value), true
	case string:
		return r.text(value), true
	}
	return nil, false
}
