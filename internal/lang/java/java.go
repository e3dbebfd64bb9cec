// Package java describes Java SDKs.
package java

import (
	"cmp"
	"html"

	"github.com/docgen/docgen/internal/lang"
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
	Tags:          []string{"java"},
	Extensions:    []string{".java"},
	SpanAttribute: "pulumi-lang-java",
	AnchorSuffix:  "java",
	Syntax:        lang.Syntax{Indent: "    ", Comment: "//", True: "true", False: "false", UnionSeparator: ", "},
	NewPrinter:    newPrinter,
}

// section is what docgen reads of a package's java section.
type section struct {
	BasePackage   string            `json:"basePackage"`
	Packages      map[string]string `json:"packages"`
	Compatibility string            `json:"compatibility"`
}

type printer struct {
	*lang.Base
	settings *lang.Settings[section]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[section](base)
	return &printer{Base: base, settings: settings}, append(problems, base.CheckRenames()...)
}

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("<dependency>",
		"\n    <groupId>", html.EscapeString(p.group(p.Package)), "</groupId>",
		"\n    <artifactId>", html.EscapeString(p.Package.Name), "</artifactId>",
		"\n    <version>", html.EscapeString(cmp.Or(p.Release(), "[0,)")), "</version>",
		"\n</dependency>")
}

func (p *printer) Calls(m *model.Member) []lang.Call { return lang.WithOutputCall(m) }

// InputUse has a function that takes its inputs by position take no Outputs.
func (p *printer) InputUse(m *model.Member, c lang.Call) lang.Use {
	u := p.Base.InputUse(m, c)
	if m.Positional {
		u.AcceptsOutputs = false
	}
	return u
}

func (p *printer) ArgsUsage() model.Usage { return lang.InInput }
