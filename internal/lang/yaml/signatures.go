package yaml

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// writeOutline writes a key with a comment in place of its value.
func writeOutline(w *lang.Writer, key, comment string) {
	w.Line(key, ": ")
	w.Comment("# ", comment)
}

func (p *printer) WriteConstructor(w *lang.Writer, m *model.Member) {
	w.Text("type: ")
	writeString(w, m.Token)
	writeOutline(w, "properties", "the inputs")
	writeOutline(w, "options", "resource options")
}

func (p *printer) WriteLookup(w *lang.Writer, m *model.Member) {
	w.Text("type: ")
	writeString(w, m.Token)
	w.Line("get:")
	w.Depth++
	writeOutline(w, "id", "the resource's ID")
	if len(m.State) > 0 {
		writeOutline(w, "state", "the state inputs")
	}
}

func (p *printer) WriteFunction(w *lang.Writer, m *model.Member, _ lang.Call) {
	w.Text("fn::invoke:")
	w.Depth++
	w.Line("function: ")
	writeString(w, m.Token)
	if len(m.Inputs) > 0 {
		writeOutline(w, "arguments", "the inputs")
	}
	writeOutline(w, "options", "invoke options")
	if len(m.Outputs) > 0 {
		writeOutline(w, "return", "one output, if not all are wanted")
	}
}
