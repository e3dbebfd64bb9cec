package model

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/render/diag"
)

var (
	primitives = map[string]TypeKind{"string": String, "integer": Integer, "number": Number, "boolean": Boolean}
	builtins   = map[string]TypeKind{
		"pulumi.json#/Any": Any, "pulumi.json#/Json": JSON, "pulumi.json#/Asset": Asset, "pulumi.json#/Archive": Archive,
	}
	// sharedPrimitives spares most fields a type of their own.
	sharedPrimitives = [...]Type{String: {Kind: String}, Integer: {Kind: Integer}, Number: {Kind: Number}, Boolean: {Kind: Boolean}}
	otherSchema      = regexp.MustCompile(`(?:^|/)([-\w]+)/v?([^/]*)/schema\.json$`)
)

// typeOf converts a type. Its path is a function because only a fault needs it.
func (r *reader) typeOf(spec *schema.TypeSpec, path func() string) *Type {
	primitive, isPrimitive := primitives[spec.Type]
	if isPrimitive && !spec.Plain && spec.Ref == "" && len(spec.OneOf) == 0 {
		return &sharedPrimitives[primitive]
	}
	t := &Type{Plain: spec.Plain}
	below := func(spec *schema.TypeSpec, key string) *Type {
		return r.typeOf(spec, func() string { return path() + "/" + key })
	}
	switch {
	case spec.Ref != "":
		r.resolve(t, spec.Ref, path)
	case len(spec.OneOf) > 0:
		t.Kind = Union
		for i := range spec.OneOf {
			t.Options = append(t.Options, below(&spec.OneOf[i], fmt.Sprint("oneOf/", i)))
		}
		if spec.Discriminator != nil {
			t.Discriminator = spec.Discriminator.PropertyName
			t.Mapping = r.mapping(spec.Discriminator.Mapping)
		}
	case isPrimitive:
		t.Kind = primitive
	case spec.Type == "array" && spec.Items != nil:
		t.Kind, t.Elem = Array, below(spec.Items, "items")
	case spec.Type == "array":
		r.errorf(path(), `an array needs "items"`)
	case spec.Type == "object" && spec.AdditionalProperties != nil:
		t.Kind, t.Elem = Map, below(spec.AdditionalProperties, "additionalProperties")
	case spec.Type == "object":
		t.Kind, t.Elem = Map, &Type{Kind: String}
	case spec.Type == "":
		r.errorf(path(), `a type needs "type", "$ref" or "oneOf"`)
	default:
		known := []string{"string", "integer", "number", "boolean", "array", "object"}
		r.report(diag.Error, "invalid schema", path()+"/type", diag.DidYouMean(spec.Type, known), "unknown type %q", spec.Type)
	}
	if isPrimitive && (t.Kind == Union || t.Kind == Dangling || t.Kind == External) {
		t.Elem = &Type{Kind: primitive, Plain: spec.Plain}
	}
	return t
}

// mapping gives each variant the least discriminator value that selects it.
func (r *reader) mapping(refs map[string]string) map[*Member]string {
	values := map[*Member]string{}
	for value, text := range refs {
		ref, _ := r.pkg.ParseRef(text)
		if m := r.pkg.Member(ref.Kind, ref.Token); m != nil && (values[m] == "" || value < values[m]) {
			values[m] = value
		}
	}
	return values
}

func (r *reader) resolve(t *Type, text string, path func() string) {
	if kind, ok := builtins[text]; ok {
		t.Kind = kind
		return
	}
	ref, ok := r.pkg.ParseRef(text)
	m := r.pkg.Member(ref.Kind, ref.Token)
	switch {
	case !ok || ref.Kind == KindFunction:
		r.report(diag.Warning, "dangling reference", path()+"/$ref", "", "%q names no type or resource", text)
	case ref.Package != r.pkg.Name:
		t.Kind, t.Ref = External, new(ref)
	case m == nil:
		t.Kind, t.Ref = Dangling, new(ref)
		r.report(diag.Warning, "dangling reference", path()+"/$ref", "", "the package has no %s %q", ref.Kind, ref.Token)
	case ref.Kind == KindResource:
		t.Kind, t.Member = Resource, m
	default:
		t.Kind, t.Member = Object, m
		r.namedTypes = append(r.namedTypes, t)
	}
}

// ParseRef reads a reference written in this package, such as "#/types/a:b%2Fc:D" or
// "/aws/v6.0.0/schema.json#/provider". It does not check that the member exists.
func (p *Package) ParseRef(text string) (Ref, bool) {
	document, fragment, _ := strings.Cut(text, "#")
	ref := Ref{Package: p.Name}
	if document != "" {
		match := otherSchema.FindStringSubmatch(document)
		if match == nil {
			return ref, false
		}
		ref.Package, ref.Version = match[1], match[2]
	}
	section, token, _ := strings.Cut(strings.TrimPrefix(fragment, "/"), "/")
	switch section {
	case "provider":
		ref.Kind, ref.Token = KindResource, providerPrefix+ref.Package
		return ref, token == ""
	case "resources", "functions", "types":
		token, err := url.PathUnescape(token)
		ref.Kind, ref.Token = Kind(strings.TrimSuffix(section, "s")), token
		return ref, err == nil && token != ""
	}
	return ref, false
}
