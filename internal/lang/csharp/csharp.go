// Package csharp describes .NET SDKs, in C#.
package csharp

import (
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
	Tags:          []string{"csharp", "dotnet", "cs", "c#"},
	Extensions:    []string{".cs"},
	SpanAttribute: "pulumi-lang-dotnet",
	AnchorSuffix:  "csharp",
	Syntax:        lang.Syntax{Indent: "    ", Comment: "//", True: "true", False: "false", UnionSeparator: ", "},
	NewPrinter:    newPrinter,
}

// section is what docgen reads of a package's csharp section.
type section struct {
	RootNamespace                string            `json:"rootNamespace"`
	Namespaces                   map[string]string `json:"namespaces"`
	Compatibility                string            `json:"compatibility"`
	LiftSingleValueMethodReturns bool              `json:"liftSingleValueMethodReturns"`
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

func (p *printer) isKubernetesMode(m *model.Member) bool {
	return p.settings.Of(m.Package).Compatibility == lang.KubernetesMode
}
