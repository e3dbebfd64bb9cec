// Package yaml describes Pulumi YAML.
package yaml

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// ID names the language.
const ID lang.ID = "yaml"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "YAML",
	Section:       "yaml",
	Tags:          []string{"yaml", "yml"},
	Extensions:    []string{".yaml", ".yml"},
	SpanAttribute: "pulumi-lang-yaml",
	AnchorSuffix:  "yaml",
	Syntax:        lang.Syntax{Indent: "  ", Comment: "#", True: "true", False: "false", UnionSeparator: " | "},
	NewPrinter:    newPrinter,
}

// printer has no SDK behind it: a program uses the schema's own tokens and keys.
type printer struct{ *lang.Base }

func newPrinter(base *lang.Base) (lang.Printer, diag.List) { return &printer{base}, nil }

func (p *printer) Locate(m *model.Member) lang.Location                 { return lang.Location{Name: m.Name} }
func (p *printer) QualifiedName(m *model.Member, _ lang.Form) string    { return m.Token }
func (p *printer) OtherNames(*model.Member) []lang.Name                 { return nil }
func (p *printer) FieldName(f *model.Field) string                      { return f.Name }
func (p *printer) NameEnumValue(*model.Member, *model.EnumValue) string { return "" }
func (p *printer) Refer(*lang.Writer, *model.Member) string             { return "" }
func (p *printer) WriteImportLine(*lang.Writer, lang.Claim)             {}
func (p *printer) Calls(*model.Member) []lang.Call                      { return []lang.Call{lang.Direct} }

func (p *printer) PackageNames() []lang.Name { return nil }

// Knows is all, because a program needs no class for a type.
func (p *printer) Knows(*model.Member) lang.Knowledge { return lang.KnowsAll }

// IsPublished reports whether the schema says where its plugin is.
func (p *printer) IsPublished() bool { return p.Package.Info.PluginDownloadURL != "" }

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("pulumi plugin install resource ", lang.ShellWord(p.Package.Name))
	if version := p.VersionOf(p.Package); version != "" {
		w.Text(" ", lang.ShellWord(version))
	}
	if server := p.Package.Info.PluginDownloadURL; server != "" {
		w.Text(" --server ", lang.ShellWord(server))
	}
}

var leaves = lang.Leaves{
	model.Any: "Any", model.JSON: "JSON", model.String: "String", model.Integer: "Integer",
	model.Number: "Number", model.Boolean: "Boolean", model.Asset: "Asset | Archive", model.Archive: "Archive",
}

func (p *printer) Narrow(union *model.Type, _ lang.Use) *model.Type { return union }

func (p *printer) OpenType(w *lang.Writer, t *model.Type, u lang.Use) lang.Use {
	switch {
	case t.Kind == model.Array:
		w.Open("List<", ">")
	case t.Kind == model.Map:
		w.Open("Map<", ">")
	case t.Member != nil:
		w.Link(t, t.Member.Name)
	case lang.IsLeaf(t):
		w.Text(leaves[t.Kind])
	}
	return u
}
