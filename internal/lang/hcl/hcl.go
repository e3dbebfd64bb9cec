// Package hcl describes Pulumi HCL.
package hcl

import (
	"path"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// ID names the language.
const ID lang.ID = "hcl"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "HCL",
	Section:       "hcl",
	Tags:          []string{"hcl", "terraform", "tf"},
	Extensions:    []string{".tf", ".hcl"},
	SpanAttribute: "pulumi-lang-hcl",
	AnchorSuffix:  "hcl",
	Syntax:        lang.Syntax{Indent: "  ", Comment: "#", True: "true", False: "false", UnionSeparator: " | "},
	NewPrinter:    newPrinter,
}

// printer has no SDK behind it: the language host reads the schema when a program runs.
type printer struct {
	*lang.Base
	attributes memo.Map[string, string]
	matches    memo.Map[*model.Package, map[searchKey]int]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) { return &printer{Base: base}, nil }

func (p *printer) Calls(*model.Member) []lang.Call { return []lang.Call{lang.Direct} }

func (p *printer) Knows(m *model.Member) lang.Knowledge {
	switch {
	case m.Kind != model.KindType && !isIdentifier(m.Package.Name):
		return lang.KnowsNothing
	case m.Receiver != nil && p.Knows(m.Receiver) == lang.KnowsNothing, p.isAmbiguous(m):
		return lang.KnowsNothing
	case p.usesTerraformNames(m):
		return lang.KnowsName
	}
	for f := range m.AllFields() {
		if p.FieldName(f) == "" {
			return lang.KnowsName
		}
	}
	return lang.KnowsAll
}

// usesTerraformNames reports whether the host asks a bridged provider for the names of the member's fields,
// which the schema lacks. Where another package takes such a provider's type, the usual rule names them.
func (p *printer) usesTerraformNames(m *model.Member) bool {
	return lang.IsBridged(m.Package) && (m.Kind != model.KindType || m.Package == p.Package)
}

// IsPublished is false, because only Pulumi's own plugins are found by their source alone.
func (p *printer) IsPublished() bool { return false }

func (p *printer) WriteInstall(w *lang.Writer) {
	if isIdentifier(p.Package.Name) {
		p.WriteHeader(w, []lang.Claim{p.declaration(p.Package)})
	}
}

func (p *printer) WriteImport(w *lang.Writer, m *model.Member) {
	if m.Kind != model.KindType {
		p.WriteHeader(w, []lang.Claim{p.declaration(m.Package)})
	}
}

// declaration is the package's entry in required_providers.
func (p *printer) declaration(pkg *model.Package) lang.Claim {
	return lang.Claim{Name: pkg.Name, Path: p.requirement(pkg)}
}

// source is the package's address in required_providers, and its version.
func (p *printer) source(pkg *model.Package) (address, version string) {
	if address, version := lang.RemoteProvider(pkg); address != "" {
		return address, version
	}
	return path.Join("pulumi", pkg.Info.Namespace, pkg.Name), p.VersionOf(pkg)
}

// requirement is the package's value in required_providers.
func (p *printer) requirement(pkg *model.Package) string {
	address, version := p.source(pkg)
	if version == "" {
		return "{ source = " + quote(address) + " }"
	}
	return "{ source = " + quote(address) + ", version = " + quote(version) + " }"
}

// Refer declares the member's package. The host would look for an undeclared one in the OpenTofu registry.
func (p *printer) Refer(w *lang.Writer, m *model.Member) string {
	w.Claim(m.Package.Name, p.requirement(m.Package))
	return ""
}

func (p *printer) WriteHeader(w *lang.Writer, claims []lang.Claim) {
	w.Keyword("terraform")
	w.Text(" {\n  required_providers {")
	for _, c := range claims {
		w.Text("\n    ")
		p.WriteImportLine(w, c)
	}
	w.Text("\n  }\n}")
}

func (p *printer) WriteImportLine(w *lang.Writer, c lang.Claim) {
	w.Text(c.Name, " = ", c.Path)
}
