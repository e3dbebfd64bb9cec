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
	Folder:        "go",
	Tags:          []string{"go", "golang"},
	Extensions:    []string{".go"},
	SpanAttribute: "pulumi-lang-go",
	AnchorSuffix:  "go",
	Switches:      switches,
	Syntax:        lang.Syntax{Indent: "\t", Comment: "//", True: "true", False: "false", UnionSeparator: "", TrailingComma: true},
	NewPrinter:    newPrinter,
}

type printer struct {
	*lang.Base
	settings     *lang.Settings[gogen.GoPackageInfo]
	layouts      memo.Map[*model.Package, *layout]
	pointers     memo.Map[*model.Package, []pointerTypes]
	packageNames memo.Map[string, string]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[gogen.GoPackageInfo](base)
	return &printer{Base: base, settings: settings}, problems
}

func (p *printer) IsPublished() bool { return p.settings.Own.ImportBasePath != "" }

// Knows is all in the ordinary SDK, where every object type has a struct. An SDK that has only the generic
// variant keeps the signatures of resources and functions, but has other types for their fields.
func (p *printer) Knows(m *model.Member) lang.Knowledge {
	switch {
	case !p.isGenericsOnly(m.Package):
		return lang.KnowsAll
	case m.Kind == model.KindType:
		return lang.KnowsNothing
	}
	return lang.KnowsName
}

func (p *printer) isGenericsOnly(pkg *model.Package) bool {
	return p.settings.Of(pkg).Generics == gogen.GenericsSettingGenericsOnly
}

// Counts marks no inputs of Output forms in a package that turns them off. The generator never looks at the
// inputs of methods, so those have Args structs only in a package that asks for one for every type.
func (p *printer) Counts(owner *model.Member, place lang.Usage) lang.Usage {
	settings := p.settings.Of(owner.Package)
	isMarked := owner.Kind != model.KindFunction || !settings.DisableFunctionOutputVersions
	if owner.Receiver != nil {
		isMarked = settings.GenerateExtraInputTypes
	}
	if !isMarked {
		place &^= lang.InMarkedInput
	}
	return p.Base.Counts(owner, place)
}

func (p *printer) ArgsUsage() lang.Usage { return lang.InMarkedInput }

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("go get ", p.Pinned(p.layout(p.Package).importBase, "@v"))
}

func (p *printer) Calls(m *model.Member) []lang.Call {
	if p.settings.Of(m.Package).DisableFunctionOutputVersions {
		return lang.WithoutOutputCall(m)
	}
	return p.Base.Calls(m)
}
