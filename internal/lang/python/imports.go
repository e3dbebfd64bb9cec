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

// WriteImport names the classes of a type, since a reader cannot guess which of them exist.
func (p *printer) WriteImport(w *lang.Writer, m *model.Member) {
	if m.Kind != model.KindType {
		p.Base.WriteImport(w, m)
		return
	}
	module := strings.TrimSuffix(p.topModule(m.Package)+"."+p.Location(m).Module, ".")
	if m.IsEnum() {
		writeFromImport(w, module, p.Name(m))
	}
	if names := p.inputNames(m); len(names) > 0 {
		writeFromImport(w, module, names...)
	}
	if lang.UsedAs(m, lang.InOutput) {
		writeFromImport(w, module+".outputs", p.class(m, lang.Use{}))
	}
}

func writeFromImport(w *lang.Writer, module string, names ...string) {
	if !w.IsEmpty() {
		w.Line()
	}
	w.Keyword("from")
	w.Text(" ", module, " ")
	w.Keyword("import")
	w.Text(" ", strings.Join(names, ", "))
}
