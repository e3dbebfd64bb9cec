package lang

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// IsKubernetesMode reports whether the package's SDK in this language has the layout of the Kubernetes SDKs.
func (b *Base) IsKubernetesMode(pkg *model.Package) bool {
	return pkg.Compatibility[b.language.Section] == model.Kubernetes20
}

// IsLegacy reports whether the package's SDK in this language keeps the old names of classes.
func (b *Base) IsLegacy(pkg *model.Package) bool {
	mode := pkg.Compatibility[b.language.Section]
	return mode == model.TFBridge20 || mode == model.Kubernetes20
}

// IsBridged reports whether the package wraps a Terraform provider. The oldest such schemas declare no
// compatibility mode, and are known by the bridge's module format together with state inputs.
func IsBridged(pkg *model.Package) bool {
	for _, mode := range pkg.Compatibility {
		if mode == model.TFBridge20 {
			return true
		}
	}
	hasBridgeFormat := pkg.Info.Meta != nil && pkg.Info.Meta.ModuleFormat == "(.*)(?:/[^/]*)"
	return hasBridgeFormat && len(pkg.Resources) > 0 && pkg.Resources[0].HasState
}

// Settings holds one language's section of a package, and of the packages that it refers to.
type Settings[T any] struct {
	// Own is the section of the package that is being described.
	Own *T

	base   *Base
	others memo.Map[*model.Package, *T]
}

// ReadSettings reads the language's section of the package. What is malformed is reported and ignored.
func ReadSettings[T any](b *Base) (*Settings[T], diag.List) {
	s := &Settings[T]{Own: new(T), base: b}
	if err := b.ReadSection(b.Package.Info.Language, s.Own); err != nil {
		return s, diag.List{b.Malformed(diag.Place{File: b.Package.File, Path: "#"}, err)}
	}
	return s, nil
}

// Of returns the section of any package.
func (s *Settings[T]) Of(pkg *model.Package) *T {
	if pkg == s.base.Package {
		return s.Own
	}
	return s.others.Get(pkg, func(pkg *model.Package) *T {
		section := new(T)
		_ = s.base.ReadSection(pkg.Info.Language, section) // The other package reports its own faults.
		return section
	})
}

// ReadSection decodes the language's entry among the sections of a package, a member or a field.
func (b *Base) ReadSection(sections map[string]schema.RawMessage, into any) error {
	if raw := sections[b.language.Section]; len(raw) > 0 {
		return json.Unmarshal(raw, into)
	}
	return nil
}

// Malformed is the warning for a fault in the language's section of whatever lies at a place.
func (b *Base) Malformed(owner diag.Place, err error) diag.Diagnostic {
	owner.Path += "/language/" + b.language.Section
	message := err.Error()
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		message = "this " + strings.Replace(mismatch.Value, "bool", "boolean", 1) + " is not what the SDK generator expects, so it is ignored"
		if mismatch.Field != "" {
			owner.Path += "/" + strings.ReplaceAll(mismatch.Field, ".", "/")
		}
	}
	return diag.Diagnostic{Severity: diag.Warning, Kind: "malformed language section", Place: owner, Message: message}
}

// Renamed is the name that a member's or a field's section asks for, or else the usual name.
func (b *Base) Renamed(sections map[string]schema.RawMessage, usual string) string {
	name, _ := b.readName(sections) // CheckRenames reports the error.
	return cmp.Or(name, usual)
}

func (b *Base) readName(sections map[string]schema.RawMessage) (string, error) {
	if len(sections[b.language.Section]) == 0 {
		return "", nil
	}
	var section struct {
		Name string `json:"name"`
	}
	err := b.ReadSection(sections, &section)
	return section.Name, err
}

// CheckRenames reports the sections of members and fields that Renamed cannot read.
func (b *Base) CheckRenames() diag.List {
	var problems diag.List
	for m := range b.Package.Members() {
		if _, err := b.readName(m.Language); err != nil {
			problems = append(problems, b.Malformed(m.Place(), err))
		}
		for f := range m.AllFields() {
			if _, err := b.readName(f.Language); err != nil {
				problems = append(problems, b.Malformed(f.Place(), err))
			}
		}
	}
	return problems
}
