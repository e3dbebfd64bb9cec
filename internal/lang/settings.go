package lang

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// The compatibility modes, which keep the names of SDKs older than today's rules.
const (
	bridgeMode     = "tfbridge20"
	kubernetesMode = "kubernetes20"
)

func isLegacy(compatibility string) bool {
	return compatibility == bridgeMode || compatibility == kubernetesMode
}

// settings holds a package's language sections.
type settings struct {
	python python.PackageInfo
	nodejs nodejs.NodePackageInfo
	golang gogen.GoPackageInfo
	csharp struct {
		RootNamespace                string            `json:"rootNamespace"`
		Namespaces                   map[string]string `json:"namespaces"`
		Compatibility                string            `json:"compatibility"`
		LiftSingleValueMethodReturns bool              `json:"liftSingleValueMethodReturns"`
	}
	java struct {
		BasePackage string            `json:"basePackage"`
		Packages    map[string]string `json:"packages"`
	}
	problems map[ID]diag.List
}

// Section is the language's key in a schema.
func (id ID) Section() string { return pick(id == TypeScript, "nodejs", string(id)) }

func readSettings(p *model.Package) *settings {
	s := &settings{problems: map[ID]diag.List{}}
	root := diag.Place{File: p.File, Path: "#"}
	for id, into := range map[ID]any{Python: &s.python, TypeScript: &s.nodejs, Go: &s.golang, CSharp: &s.csharp, Java: &s.java} {
		if err := readSection(p.Info.Language, id, into); err != nil {
			s.problems[id] = diag.List{malformed(root, id, err)}
		}
	}
	known := []string{python.InputTypesSettingClasses, python.InputTypesSettingClassesAndDicts}
	if setting := s.python.InputTypes; setting != "" && setting != known[0] && setting != known[1] {
		problem := malformed(root, Python, fmt.Errorf("%q is neither %q nor %q", setting, known[0], known[1]))
		problem.Place.Path += "/inputTypes"
		problem.Hint = diag.DidYouMean(setting, known)
		s.problems[Python] = append(s.problems[Python], problem)
	}
	return s
}

func readSection(sections map[string]schema.RawMessage, id ID, into any) error {
	if raw := sections[id.Section()]; len(raw) > 0 {
		return json.Unmarshal(raw, into)
	}
	return nil
}

func malformed(owner diag.Place, id ID, err error) diag.Diagnostic {
	owner.Path += "/language/" + id.Section()
	message := err.Error()
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		message = "this " + strings.Replace(mismatch.Value, "bool", "boolean", 1) + " is not what the SDK generator expects, so it is ignored"
		if mismatch.Field != "" {
			owner.Path += "/" + strings.ReplaceAll(mismatch.Field, ".", "/")
		}
	}
	return diag.Diagnostic{Severity: diag.Warning, Kind: "malformed language section", Place: owner, Message: message}
}

// rename reads the name that a resource or a property asks for in C# or Java.
func rename(sections map[string]schema.RawMessage, id ID) (string, error) {
	if len(sections[id.Section()]) == 0 {
		return "", nil
	}
	var section struct {
		Name string `json:"name"`
	}
	err := readSection(sections, id, &section)
	return section.Name, err
}

func renamed(sections map[string]schema.RawMessage, id ID, otherwise string) string {
	name, _ := rename(sections, id) // New has reported it
	return pick(name == "", otherwise, name)
}

func checkRenames(p *model.Package, id ID) diag.List {
	if id != CSharp && id != Java {
		return nil
	}
	var problems diag.List
	for m := range p.Members() {
		if _, err := rename(m.Language, id); err != nil {
			problems = append(problems, malformed(m.Place(), id, err))
		}
		for f := range m.AllFields() {
			if _, err := rename(f.Language, id); err != nil {
				problems = append(problems, malformed(f.Place(), id, err))
			}
		}
	}
	return problems
}

// requiredInTypeScript lists the fields that an object's nodejs section makes required inputs.
func requiredInTypeScript(m *model.Member) []string {
	if !bytes.Contains(m.Language["nodejs"], []byte("requiredInputs")) {
		return nil
	}
	var section nodejs.NodeObjectInfo
	_ = readSection(m.Language, TypeScript, &section) // a faulty list asks for nothing more
	return section.RequiredInputs
}
