package lang

import (
	"bytes"

	"github.com/docgen/docgen/internal/model"
)

// maxParamsColumn is where a list of parameters on one line must end, so that a result fits after it.
const maxParamsColumn = 77

// Param is a parameter of a signature: text, then a type if it has one, then more text.
type Param struct {
	Before string
	Type   *model.Type
	Use    Use
	After  string
	// Note is a comment, with its marker.
	Note string
}

// Params writes a parameter list in parentheses, on one line if it fits and has no notes.
func (w *Writer) Params(params ...Param) {
	w.Text("(")
	size, count := len(w.buf), len(w.tokens)
	if !w.tryOneLine(params) {
		w.buf, w.tokens = w.buf[:size], w.tokens[:count]
		w.tokens[count-1].end = size
		w.paramLines(params)
	}
	w.Text(")")
}

// tryOneLine writes the parameters on the current line, and gives up at the first that does not fit.
func (w *Writer) tryOneLine(params []Param) bool {
	lineStart := bytes.LastIndexByte(w.buf, '\n') + 1
	for i, p := range params {
		w.Separate(i, ", ")
		w.param(p)
		if p.Note != "" || len(w.buf)-lineStart >= maxParamsColumn {
			return false
		}
	}
	return true
}

func (w *Writer) paramLines(params []Param) {
	w.Depth++
	for i, p := range params {
		w.Line()
		w.param(p)
		if w.syntax.TrailingComma || i < len(params)-1 {
			w.Text(",")
		}
		if p.Note != "" {
			w.Text("  ")
			w.Comment(p.Note)
		}
	}
	w.Depth--
	if w.syntax.TrailingComma {
		w.Line()
	}
}

func (w *Writer) param(p Param) {
	w.Text(p.Before)
	if p.Type != nil {
		w.Type(p.Type, p.Use)
	}
	w.Text(p.After)
}
