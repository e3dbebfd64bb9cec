//go:build conformance

package conformance

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"go.yaml.in/yaml/v3"

	yamllang "github.com/docgen/docgen/internal/lang/yaml"
)

type yamlProgram struct {
	Name, Runtime string
	Resources     map[string]struct {
		Type       string
		Properties map[string]any
		Get        *struct{ ID string }
	}
	Variables map[string]struct {
		Invoke struct {
			Function  string
			Arguments map[string]any
		} `yaml:"fn::invoke"`
	}
}

var yamlToolchain = toolchain{
	id:       yamllang.ID,
	generate: func(*testing.T, *subject) (files, error) { return nil, nil },
	install:  func(*testing.T, *subject, files) files { return nil },
	claims:   listNames,
	file:     programOrNames(".yaml"),
	compile:  compileYAML,
}

// compileYAML holds programs against each package as Pulumi binds it, not against docgen's own model.
func compileYAML(t *testing.T, _ string, projects []*project) string {
	var faults strings.Builder
	for _, p := range projects {
		lists := propertyLists{}
		for _, s := range p.withNeeds() {
			lists.add(s.bind(t))
		}
		for i, program := range p.programs {
			for line, part := range program {
				check := checkYAMLProgram
				if isListOfNames(program) {
					check = checkYAMLName
				}
				if err := check(part.text, lists); err != nil {
					fmt.Fprintf(&faults, "%s/programs/program%d:%d: %q\n", p.folder, i, line+1, err)
				}
			}
		}
	}
	return faults.String()
}

// propertyLists has keys such as "resource TOKEN inputs".
type propertyLists map[string][]*schema.Property

func (lists propertyLists) add(pkg *schema.Package) {
	for _, r := range append([]*schema.Resource{pkg.Provider}, pkg.Resources...) {
		if r == nil {
			continue // An extension has no provider.
		}
		lists["resource "+r.Token+" inputs"] = r.InputProperties
		lists["resource "+r.Token+" outputs"] = r.Properties
		lists["resource "+r.Token+" state"] = cmp.Or(r.StateInputs, &schema.ObjectType{}).Properties
	}
	for _, f := range pkg.Functions {
		lists["function "+f.Token+" inputs"] = cmp.Or(f.Inputs, &schema.ObjectType{}).Properties
		if result, ok := f.ReturnType.(*schema.ObjectType); ok {
			lists["function "+f.Token+" outputs"] = result.Properties
		}
	}
	for _, t := range pkg.Types {
		if object, ok := t.(*schema.ObjectType); ok {
			lists["type "+object.Token+" fields"] = object.Properties
		}
	}
}

// checkYAMLName needs no naming rule, since YAML uses the schema's own tokens and names.
func checkYAMLName(text string, lists propertyLists) error {
	var n shownName
	if err := json.Unmarshal([]byte(text), &n); err != nil {
		return err
	}
	_, isMember := lists[n.Kind+" "+n.Name+" inputs"]
	isField := slices.ContainsFunc(lists[n.Kind+" "+n.Token+" "+n.List], func(p *schema.Property) bool { return p.Name == n.Name })
	if !isMember && !isField {
		return errors.New("the schema has no " + n.Name)
	}
	return nil
}

func checkYAMLProgram(text string, lists propertyLists) error {
	var p yamlProgram
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&p); err != nil {
		return err
	}
	if p.Name == "" || p.Runtime != "yaml" || len(p.Resources)+len(p.Variables) == 0 {
		return errors.New("not a whole program")
	}
	var faults []error
	call := func(what string, arguments map[string]any, isLookup bool) {
		if properties, ok := lists[what+" inputs"]; !ok {
			faults = append(faults, fmt.Errorf("no %s", what))
		} else if !isLookup {
			faults = append(faults, p.checkObject(arguments, properties))
		}
	}
	for _, r := range p.Resources {
		call("resource "+r.Type, r.Properties, r.Get != nil)
	}
	for _, v := range p.Variables {
		call("function "+v.Invoke.Function, v.Invoke.Arguments, false)
	}
	return errors.Join(faults...)
}

func (p *yamlProgram) checkObject(object map[string]any, properties []*schema.Property) error {
	var faults []error
	for key := range object {
		if !slices.ContainsFunc(properties, func(property *schema.Property) bool { return property.Name == key }) {
			faults = append(faults, fmt.Errorf("unknown key %q", key))
		}
	}
	for _, property := range properties {
		value, ok := object[property.Name]
		fits := p.isA(value, property.Type) && (property.ConstValue == nil || fmt.Sprint(property.ConstValue) == fmt.Sprint(value))
		if ok && !fits || !ok && property.IsRequired() {
			faults = append(faults, fmt.Errorf("%s is %v, want %v", property.Name, value, property.Type))
		}
	}
	return errors.Join(faults...)
}

func (p *yamlProgram) isA(value any, t schema.Type) bool {
	object, isObject := value.(map[string]any)
	text, isText := value.(string)
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ObjectType:
		return isObject && p.checkObject(object, t.Properties) == nil
	case *schema.MapType:
		for _, item := range object {
			isObject = isObject && p.isA(item, t.ElementType)
		}
		return isObject
	case *schema.ArrayType:
		list, isList := value.([]any)
		return isList && !slices.ContainsFunc(list, func(item any) bool { return !p.isA(item, t.ElementType) })
	case *schema.UnionType:
		return slices.ContainsFunc(t.ElementTypes, func(variant schema.Type) bool { return p.isA(value, variant) })
	case *schema.EnumType:
		return slices.ContainsFunc(t.Elements, func(e *schema.Enum) bool { return fmt.Sprint(e.Value) == fmt.Sprint(value) })
	case *schema.ResourceType:
		return p.Resources[strings.Trim(text, "${}")].Type == t.Token
	}
	_, isInt := value.(int)
	_, isFloat := value.(float64)
	switch codegen.UnwrapType(t) {
	case schema.StringType:
		return isText
	case schema.IntType:
		return isInt
	case schema.NumberType:
		return isInt || isFloat
	case schema.BoolType:
		return value == true || value == false
	case schema.AssetType:
		return object["fn::fileAsset"] != nil
	case schema.ArchiveType:
		return object["fn::fileArchive"] != nil
	}
	return true
}
