package lang

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// fieldRun is a run of neighbouring one-line fields, whose values are lined up.
type fieldRun struct {
	end       int // This is the number of the first field after the run.
	nameWidth int
}

// Padding is the spaces after the name of the object's field number i that line up its value with those of its
// neighbours. It must be asked for each field in turn. If endsRun is not nil, it reports whether a name of some
// width starts a new run after names of those widths.
func (w *Writer) Padding(object *Value, i int, endsRun func(widths []int, next int) bool) string {
	items := object.Items
	if items[i].IsMultiline() {
		return ""
	}
	if i == 0 || items[i-1].IsMultiline() || i == w.run.end {
		var widths []int
		for _, item := range items[i:] {
			width := w.nameWidth(item)
			if item.IsMultiline() || len(widths) > 0 && endsRun != nil && endsRun(widths, width) {
				break
			}
			widths = append(widths, width)
		}
		w.run = fieldRun{end: i + len(widths), nameWidth: slices.Max(widths)}
	}
	return strings.Repeat(" ", w.run.nameWidth-w.nameWidth(items[i]))
}

func (w *Writer) nameWidth(item *Value) int {
	return utf8.RuneCountInString(w.base.printer.FieldName(item.Field))
}
