package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-hcl/pkg/docs"
	"github.com/pulumi/pulumi-hcl/pkg/hcl/packages"
	"github.com/pulumi/pulumi-hcl/pkg/hcl/transform"
	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// name is what a page calls a member or, if Field is set, one of its fields.
type name struct {
	Package, Kind, Token string
	List, Field          string // the list is inputs, outputs or fields
	Name, Type           string // as shown
}

func checkNames(loader schema.ReferenceLoader, text []byte) []fault {
	var faults []fault
	for i, line := range bytes.Split(bytes.TrimSpace(text), []byte("\n")) {
		if err := checkName(loader, line); err != nil {
			faults = append(faults, fault{i + 1, err.Error()})
		}
	}
	return faults
}

func checkName(loader schema.ReferenceLoader, line []byte) error {
	var n name
	if err := json.Unmarshal(line, &n); err != nil {
		return err
	}
	pkg, err := loader.LoadPackageReference(n.Package, nil)
	if err != nil {
		return err
	}
	if n.Field == "" {
		token, err := n.resolve(loader, pkg)
		if err == nil && token != n.Token {
			return fmt.Errorf("%s names %q", n.Name, token)
		}
		return err
	}
	properties, err := n.properties(pkg)
	if err != nil {
		return err
	}
	_, found := transform.PulumiCaseFromSnakeCase(n.Name, properties)
	if found == nil || found.Name != n.Field {
		return fmt.Errorf("%s does not name it; pulumi-hcl writes %s", n.Name, transform.SnakeCaseFromPulumiCase(n.Field))
	}
	const asInput = true
	want := docs.DocLanguageHelper{}.GetTypeName(nil, asShown(found.Type), asInput, "")
	if !slices.Equal(distinctWords(n.Type), distinctWords(want)) {
		return fmt.Errorf("pulumi-hcl gives the type %s", want)
	}
	return nil
}

// asShown replaces each enum with the type of its values, which pages list apart. It gives a
// resource the module that its own package finds in its token, as the resolver does.
func asShown(t schema.Type) schema.Type {
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.EnumType:
		return t.ElementType
	case *schema.ResourceType:
		if t.Resource == nil || t.Resource.IsProvider {
			return t
		}
		parts := strings.Split(t.Token, ":")
		parts[1] = t.Resource.PackageReference.TokenToModule(t.Token)
		return &schema.ResourceType{Token: strings.Join(parts, ":")}
	case *schema.TokenType:
		return cmp.Or(t.UnderlyingType, schema.AnyType)
	case *schema.ArrayType:
		return &schema.ArrayType{ElementType: asShown(t.ElementType)}
	case *schema.MapType:
		return &schema.MapType{ElementType: asShown(t.ElementType)}
	case *schema.UnionType:
		union := &schema.UnionType{}
		for _, variant := range t.ElementTypes {
			union.ElementTypes = append(union.ElementTypes, asShown(variant))
		}
		return union
	}
	return t
}

// distinctWords lets a union name two equal variants once.
func distinctWords(typ string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(typ, func(r rune) bool { return strings.ContainsRune("() |", r) }) {
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// resolve returns the token that the runtime finds by a member's name.
func (n name) resolve(loader schema.ReferenceLoader, pkg schema.PackageReference) (string, error) {
	ctx := context.Background()
	if n.Kind == "resource" {
		r, err := packages.ResolveResource(ctx, loader, n.Package, n.Name)
		if err != nil {
			return "", err
		}
		return r.Token, nil
	}
	f, _, err := pkg.Functions().Get(n.Token)
	if err != nil {
		return "", err
	}
	switch {
	case receiver(f) != nil:
		_, method, _ := strings.Cut(n.Name, ".")
		return methodToken(receiver(f), method), nil
	case f.MultiArgumentInputs:
		functions, err := packages.NewResolver(loader, nil, nil, nil).ProviderFunctions(ctx, n.Package)
		found := functions[strings.TrimPrefix(n.Name, "provider::"+n.Package+"::")].Function
		if err != nil || found == nil {
			return "", err
		}
		return found.Token, nil
	}
	f, err = packages.ResolveFunction(ctx, loader, n.Package, n.Name)
	if err != nil {
		return "", err
	}
	return f.Token, nil
}

// receiver returns the resource of a method, and nil for any other function.
func receiver(f *schema.Function) *schema.Resource {
	self, isMethod := cmp.Or(f.Inputs, &schema.ObjectType{}).Property("__self__")
	if !isMethod {
		return nil
	}
	return codegen.UnwrapType(self.Type).(*schema.ResourceType).Resource
}

// methodToken finds a method as a call block does.
func methodToken(r *schema.Resource, name string) string {
	for _, method := range r.Methods {
		if transform.SnakeCaseFromPulumiCase(method.Name) == name {
			return method.Function.Token
		}
	}
	return ""
}

// properties returns the list that the field is said to be in.
func (n name) properties(pkg schema.PackageReference) ([]*schema.Property, error) {
	switch n.Kind {
	case "type":
		t, _, err := pkg.Types().Get(n.Token)
		return objectProperties(t), err
	case "function":
		f, _, err := pkg.Functions().Get(n.Token)
		if err != nil {
			return nil, err
		}
		if n.List == "inputs" {
			return f.Inputs.Properties, nil
		}
		return objectProperties(f.ReturnType), nil
	}
	r, isResource, err := pkg.Resources().Get(n.Token)
	if !isResource {
		r, err = pkg.Provider()
	}
	if err != nil {
		return nil, err
	}
	if n.List == "inputs" {
		return r.InputProperties, nil
	}
	return r.Properties, nil
}

func objectProperties(t schema.Type) []*schema.Property {
	if object, ok := t.(*schema.ObjectType); ok {
		return object.Properties
	}
	return nil
}
