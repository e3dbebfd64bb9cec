// Package golang describes Go SDKs.
package golang

import (
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// ID names the language.
const ID lang.ID = "go"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "Go",
	Section:       "go",
	Tags:          []string{"go", "golang"},
	Extensions:    []string{".go"},
	SpanAttribute: "pulumi-lang-go",
	AnchorSuffix:  "go",
	Syntax:        lang.Syntax{Indent: "\t", Comment: "//", True: "true", False: "false", UnionSeparator: "", TrailingComma: true},
	NewPrinter:    newPrinter,
}

type printer struct {
	*lang.Base
	settings     *lang.Settings[gogen.GoPackageInfo]
	layouts      memo.Map[*model.Package, *layout]
	packageNames memo.Map[string, string]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[gogen.GoPackageInfo](base)
	return &printer{Base: base, settings: settings}, problems
}

func (p *printer) IsPublished() bool { return p.settings.Own.ImportBasePath != "" }

// Knows is all, because every object type has a struct.
func (p *printer) Knows(*model.Member) lang.Knowledge { return lang.KnowsAll }

// Counts finds no Output forms in a package that turns them off.
func (p *printer) Counts(owner *model.Member, place lang.Usage) lang.Usage {
	if p.settings.Of(owner.Package).DisableFunctionOutputVersions {
		place &^= lang.InOutputFormInput
	}
	return p.Base.Counts(owner, place)
}

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("go get ", p.Pinned(p.layout(p.Package).importBase, "@v"))
}

func (p *printer) Calls(m *model.Member) []lang.Call {
	if p.settings.Of(m.Package).DisableFunctionOutputVersions {
		return lang.WithoutOutputCall(m)
	}
	return p.Base.Calls(m)
}
