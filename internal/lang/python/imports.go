package python

import (
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func (p *printer) Refer(w *lang.Writer, m *model.Member) string {
	return w.Alias(alias(m.Package), p.topModule(m.Package)) + "." + lang.WithDot(p.Location(m).Module)
}

func (p *printer) WriteImportLine(w *lang.Writer, c lang.Claim) {
	w.Keyword("import")
	w.Text(" ", c.Path)
	if c.Name != c.Path {
		w.Text(" as ", c.Name)
	}
}

// importPath is the full name of the member's module.
func (p *printer) importPath(m *model.Member) string {
	return strings.TrimSuffix(p.topModule(m.Package)+"."+p.Location(m).Module, ".")
}

// WriteImport names the classes of a type, since a reader cannot guess which of them exist.
func (p *printer) WriteImport(w *lang.Writer, m *model.Member) {
	if m.Kind != model.KindType {
		p.Base.WriteImport(w, m)
		return
	}
	module := p.importPath(m)
	if m.IsEnum() {
		writeFromImport(w, module, p.Name(m))
	}
	for i, name := range p.inputNames(m) {
		if i == 0 {
			writeFromImport(w, module, name.Text)
		} else {
			w.Text(", ", name.Text)
		}
	}
	if p.UsedAs(m, lang.InOutput) {
		writeFromImport(w, module+".outputs", p.class(m, lang.Use{}))
	}
	if w.IsEmpty() {
		writeFromImport(w, p.importPath(returnedBy(m)), p.Name(m))
	}
}

func writeFromImport(w *lang.Writer, module, name string) {
	if !w.IsEmpty() {
		w.Line()
	}
	w.Keyword("from")
	w.Text(" ", module, " ")
	w.Keyword("import")
	w.Text(" ", name)
}
