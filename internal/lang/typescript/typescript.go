// Package typescript describes Node.js SDKs, in TypeScript.
package typescript

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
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
	Folder:        "nodejs",
	Tags:          []string{"typescript", "ts", "nodejs"},
	Extensions:    []string{".ts", ".mts", ".cts"},
	SpanAttribute: "pulumi-lang-nodejs",
	AnchorSuffix:  "nodejs",
	StandIns:      []string{"javascript", "js"},
	Switches:      []lang.Switch{lang.LiftSwitch, lang.UnionSwitch("disableUnionOutputTypes")},
	Syntax:        lang.Syntax{Indent: "    ", Comment: "//", True: "true", False: "false", UnionSeparator: " | ", TrailingComma: true},
	NewPrinter:    newPrinter,
}

type printer struct {
	*lang.Base
	settings *lang.Settings[nodejs.NodePackageInfo]
	objects  memo.Map[*model.Member, nodejs.NodeObjectInfo]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[nodejs.NodePackageInfo](base)
	return &printer{Base: base, settings: settings}, problems
}

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("npm install ", p.Pinned(p.npmName(p.Package), "@"))
}

func (p *printer) IsPublished() bool { return p.settings.Own.PackageName != "" }

func (p *printer) Calls(m *model.Member) []lang.Call {
	if m.OutputOnly {
		return lang.WithOutputCall(m)
	}
	return p.Base.Calls(m)
}

// Counts leaves out the resources that are overlays, as the generator does.
func (p *printer) Counts(owner *model.Member, place lang.Usage) lang.Usage {
	if owner.Kind == model.KindResource && owner.IsOverlay {
		return 0
	}
	return p.Base.Counts(owner, place)
}

// IsRequired lets an object type's requiredInputs and requiredOutputs replace the schema's list.
func (p *printer) IsRequired(f *model.Field, u lang.Use) bool {
	if f.Side != model.SideField || len(f.Owner.Language) == 0 {
		return f.Required
	}
	section := p.objects.Get(f.Owner, p.readObjectSection)
	required := section.RequiredOutputs
	if u.Input {
		required = section.RequiredInputs
	}
	if required == nil {
		return f.Required
	}
	return slices.Contains(required, f.Name)
}

func (p *printer) readObjectSection(m *model.Member) nodejs.NodeObjectInfo {
	var section nodejs.NodeObjectInfo
	_ = p.ReadSection(m.Language, &section) // A faulty list replaces nothing.
	return section
}
