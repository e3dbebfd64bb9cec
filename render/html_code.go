package render

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/reference"
)

func (w *htmlPrinter) codeBlock(b reference.Code) {
	w.raw("<figure")
	if b.Form != lang.AnyForm {
		w.raw(` data-form="`, string(b.Form), `"`)
	}
	w.raw("><figcaption>")
	w.text(b.Caption)
	w.raw("</figcaption><pre")
	if b.Role != "" {
		w.raw(` data-code="`, string(b.Role), `"`)
	}
	w.raw("><code>")
	w.code(b.Code, w.text)
	w.raw("</code></pre></figure>")
}

func (w *htmlPrinter) writtenSignature(s reference.WrittenSignature) {
	w.raw(`<figure><figcaption>Signature</figcaption><div data-code="signature">`)
	w.prose(s.Code)
	w.raw("</div></figure>")
}

// code highlights generated code, and links the names in it. text writes the text of each token.
func (w *htmlPrinter) code(code lang.Code, text func(string)) {
	for _, t := range code {
		w.token(t, text)
	}
}

func (w *htmlPrinter) token(t lang.Token, text func(string)) {
	if href := w.page.TokenHref(t); href != "" {
		w.openLink(href)
		w.raw(">")
		text(t.Text)
		w.raw("</a>")
	} else if class := prose.Class(t.Type); class != "" {
		w.raw("<i class=", class, ">")
		text(t.Text)
		w.raw("</i>")
	} else {
		text(t.Text)
	}
}

func (w *htmlPrinter) facts(f reference.Facts) {
	w.raw(`<dl class="facts"><div><dt>Token</dt><dd><code>`)
	w.name(f.Member.Token)
	w.raw("</code></dd></div>")
	w.perLanguage("div", func(i int) {
		if code := f.In[i].Import; len(code) > 0 {
			w.raw("<dt>Import</dt><dd><code>")
			w.code(code, w.name)
			w.raw("</code></dd>")
		}
		if in := f.In[i]; in.Name != "" {
			w.raw("<dt>Name</dt><dd><code>")
			w.nameInForms(in.Name, in.DictName)
			w.raw("</code></dd>")
		}
	})
	if aliases := f.Aliases(); len(aliases) > 0 {
		w.raw("<div><dt>Aliases</dt><dd>")
		w.spans(aliases...)
		w.raw("</dd></div>")
	}
	if len(f.History) > 0 {
		w.raw("<div><dt>History</dt><dd>")
		for i, note := range f.History {
			if i > 0 {
				w.raw(". ")
			}
			w.spans(note...)
		}
		w.raw("</dd></div>")
	}
	w.raw("</dl>\n")
}
