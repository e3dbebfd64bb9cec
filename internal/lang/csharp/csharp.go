// Package csharp describes .NET SDKs, in C#.
package csharp

import (
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// ID names the language.
const ID lang.ID = "csharp"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "C#",
	Section:       "csharp",
	Folder:        "dotnet",
	Tags:          []string{"csharp", "dotnet", "cs", "c#"},
	Extensions:    []string{".cs"},
	SpanAttribute: "pulumi-lang-dotnet",
	AnchorSuffix:  "csharp",
	Switches:      []lang.Switch{lang.LiftSwitch, lang.UnionSwitch("fullyTypedUnions")},
	Syntax:        lang.Syntax{Indent: "    ", Comment: "//", True: "true", False: "false", UnionSeparator: ", "},
	NewPrinter:    newPrinter,
}

// defaultRoot is the first part of a namespace, unless the schema gives another.
const defaultRoot = "Pulumi"

// section is what docgen reads of a package's csharp section.
type section struct {
	RootNamespace                string            `json:"rootNamespace"`
	Namespaces                   map[string]string `json:"namespaces"`
	LiftSingleValueMethodReturns bool              `json:"liftSingleValueMethodReturns"`
	FullyTypedUnions             bool              `json:"fullyTypedUnions"`
}

type printer struct {
	*lang.Base
	settings *lang.Settings[section]
	roots    memo.Map[*model.Package, string]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[section](base)
	return &printer{Base: base, settings: settings}, append(problems, base.CheckRenames()...)
}

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("dotnet add package ", lang.ShellWord(p.root(p.Package)))
	if p.Release() != "" {
		w.Text(" --version ", lang.ShellWord(p.Release()))
	}
}

// IsPublished asks for a namespace of the author's own, because the default one is Pulumi's.
func (p *printer) IsPublished() bool {
	return p.settings.Own.RootNamespace != "" && p.settings.Own.RootNamespace != defaultRoot
}

// Calls gives every function its direct form, because the generator does not read "plain".
func (p *printer) Calls(m *model.Member) []lang.Call {
	if m.HasResult() {
		return []lang.Call{lang.Direct, lang.ViaOutput}
	}
	return []lang.Call{lang.Direct}
}

// CanSet knows that in the Kubernetes compatibility mode, a resource's arguments are also the input class of the
// object type with its token. That class lacks the fields that are only outputs of the resource.
func (p *printer) CanSet(f *model.Field) bool {
	pkg := f.Owner.Package
	if !p.IsKubernetesMode(pkg) {
		return true
	}
	resource := pkg.Member(model.KindResource, f.Owner.Token)
	return resource == nil || slices.ContainsFunc(resource.Inputs, func(input *model.Field) bool { return input.Name == f.Name })
}

// Counts leaves out the functions that are overlays. The configuration has classes of its own.
func (p *printer) Counts(owner *model.Member, place lang.Usage) lang.Usage {
	switch {
	case owner.Kind == model.KindFunction && owner.IsOverlay:
		return 0
	case place == lang.InConfig:
		return place
	}
	return p.Base.Counts(owner, place)
}
