package render

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/reference"
)

// perLanguage calls write with the index of each of the page's languages, and keeps what it writes in
// one element for all the languages that agree.
func (w *htmlPrinter) perLanguage(tag string, write func(i int)) {
	start := len(w.buf)
	printed := make([][]byte, 0, 8) // A capacity that fits most sites keeps this off the heap.
	for i := range w.page.Languages {
		from := len(w.buf)
		write(i)
		printed = append(printed, w.buf[from:])
	}
	end := len(w.buf)
	for i, content := range printed {
		if len(content) == 0 {
			continue
		}
		w.raw("<", tag)
		w.languageHook(printed, i)
		w.raw(">")
		w.buf = append(w.buf, content...)
		w.raw("</", tag, ">")
	}
	w.buf = append(w.buf[:start], w.buf[end:]...)
}

// languageHook writes the attribute that names the languages which printed the same as the first, and
// clears what they printed. Where all agree, it writes nothing.
func (w *htmlPrinter) languageHook(printed [][]byte, first int) {
	start, count := len(w.buf), 1
	w.raw(` data-lang="`, string(w.page.Languages[first]))
	for i := first + 1; i < len(printed); i++ {
		if bytes.Equal(printed[i], printed[first]) {
			printed[i] = nil
			w.raw(" ", string(w.page.Languages[i]))
			count++
		}
	}
	w.raw(`"`)
	if count == len(printed) && count > 1 {
		w.buf = w.buf[:start]
	}
}

// inForms writes code that has a class form and a dict form. dict is nil where the language has no forms.
// The two mostly differ by a suffix on some names, so only that is written apart.
func (w *htmlPrinter) inForms(class, dict lang.Code) {
	if dict == nil {
		dict = class
	}
	if !slices.EqualFunc(class, dict, func(a, b lang.Token) bool { return a.Member == b.Member && a.Ref == b.Ref }) {
		w.inForm(lang.ClassForm, func() { w.code(class, w.name) })
		w.inForm(lang.DictForm, func() { w.code(dict, w.name) })
		return
	}
	for i, t := range class {
		w.token(t, func(text string) { w.nameInForms(text, dict[i].Text) })
	}
}

// nameInForms writes a name that may be another in the dict form. dict is empty where the language has no forms.
func (w *htmlPrinter) nameInForms(class, dict string) {
	suffix, extendsClass := strings.CutPrefix(cmp.Or(dict, class), class)
	if !extendsClass {
		w.inForm(lang.ClassForm, func() { w.name(class) })
		w.inForm(lang.DictForm, func() { w.name(dict) })
		return
	}
	w.name(class)
	if suffix != "" {
		w.inForm(lang.DictForm, func() { w.text(suffix) })
	}
}

func (w *htmlPrinter) inForm(form lang.Form, write func()) {
	w.raw(`<span data-form="`, string(form), `">`)
	write()
	w.raw("</span>")
}

// spans writes text in which a name may follow the reader's language.
func (w *htmlPrinter) spans(spans ...reference.Span) {
	for _, s := range spans {
		if s.Spellings == nil {
			w.markup.spans(s)
			continue
		}
		w.openSpanLink(s)
		w.perLanguage("code", func(i int) { w.name(s.Spellings[i]) })
		w.closeSpanLink(s)
	}
}
