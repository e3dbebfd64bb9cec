// Package java describes Java SDKs.
package java

import (
	"cmp"
	"html"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// ID names the language.
const ID lang.ID = "java"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "Java",
	Section:       "java",
	Folder:        "java",
	Tags:          []string{"java"},
	Extensions:    []string{".java"},
	SpanAttribute: "pulumi-lang-java",
	AnchorSuffix:  "java",
	Switches:      []lang.Switch{lang.UnionSwitch("fullyTypedUnions")},
	Syntax:        lang.Syntax{Indent: "    ", Comment: "//", True: "true", False: "false", UnionSeparator: ", "},
	NewPrinter:    newPrinter,
}

// section is what docgen reads of a package's java section.
type section struct {
	BasePackage      string            `json:"basePackage"`
	Packages         map[string]string `json:"packages"`
	FullyTypedUnions bool              `json:"fullyTypedUnions"`
}

type printer struct {
	*lang.Base
	settings  *lang.Settings[section]
	typeNames memo.Map[*model.Package, map[lang.Location]bool]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[section](base)
	return &printer{Base: base, settings: settings}, append(problems, base.CheckRenames()...)
}

// IsPublished asks for a group of the author's own, because the default one is Pulumi's.
func (p *printer) IsPublished() bool {
	return p.settings.Own.BasePackage != "" && p.group(p.Package) != "com.pulumi"
}

// Counts has only what generated code names, because the generator makes a class when it first names it.
func (p *printer) Counts(owner *model.Member, place lang.Usage) lang.Usage {
	if owner.IsOverlay || owner.Receiver != nil || place == lang.AsResult {
		return 0
	}
	return place
}

// KnowsResult is false because some releases of the generator return Void for all but an inline object.
func (p *printer) KnowsResult(*model.Member) bool { return false }

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("<dependency>",
		"\n    <groupId>", html.EscapeString(p.group(p.Package)), "</groupId>",
		"\n    <artifactId>", html.EscapeString(p.Package.Name), "</artifactId>",
		"\n    <version>", html.EscapeString(cmp.Or(p.Release(), "[0,)")), "</version>",
		"\n</dependency>")
}

func (p *printer) Calls(*model.Member) []lang.Call { return []lang.Call{lang.Direct, lang.ViaOutput} }

// InputUse has a function that takes its inputs by position take no Outputs.
func (p *printer) InputUse(m *model.Member, c lang.Call) lang.Use {
	u := p.Base.InputUse(m, c)
	if m.Positional {
		u.AcceptsOutputs = false
	}
	return u
}

func (p *printer) ArgsUsage() lang.Usage { return lang.InInput }
