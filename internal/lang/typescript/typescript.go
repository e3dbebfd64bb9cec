// Package typescript describes Node.js SDKs, in TypeScript.
package typescript

import (
	"bytes"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// ID names the language.
const ID lang.ID = "typescript"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "TypeScript",
	Section:       "nodejs",
	Tags:          []string{"typescript", "ts", "nodejs"},
	Extensions:    []string{".ts", ".mts", ".cts"},
	SpanAttribute: "pulumi-lang-nodejs",
	AnchorSuffix:  "nodejs",
	StandIns:      []string{"javascript", "js"},
	Syntax:        lang.Syntax{Indent: "    ", Comment: "//", True: "true", False: "false", UnionSeparator: " | ", TrailingComma: true},
	NewPrinter:    newPrinter,
}

type printer struct {
	*lang.Base
	settings *lang.Settings[nodejs.NodePackageInfo]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[nodejs.NodePackageInfo](base)
	return &printer{Base: base, settings: settings}, problems
}

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("npm install ", p.Pinned(p.npmName(p.Package), "@"))
}

func (p *printer) isKubernetesMode() bool { return p.settings.Own.Compatibility == lang.KubernetesMode }

func (p *printer) Calls(m *model.Member) []lang.Call {
	if m.OutputOnly {
		return lang.WithOutputCall(m)
	}
	return p.Base.Calls(m)
}

// IsRequired also asks the requiredInputs of the object's own section.
func (p *printer) IsRequired(f *model.Field) bool {
	if f.Required || !bytes.Contains(f.Owner.Language["nodejs"], []byte("requiredInputs")) {
		return f.Required
	}
	var section nodejs.NodeObjectInfo
	_ = p.ReadSection(f.Owner.Language, &section) // A faulty list asks for nothing more.
	return slices.Contains(section.RequiredInputs, f.Name)
}
