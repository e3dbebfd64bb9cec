package render

import (
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

const deprecatedMark = ` <span class="tag deprecated">deprecated</span>`

func (w *htmlPrinter) entries(list []entry) {
	for i := range list {
		e := &list[i]
		w.openEntry("div", e)
		w.entryHead(e)
		w.entryBody(e)
		if e.field != nil {
			w.openers(e.field.Type)
		}
		w.raw("</div>\n")
	}
}

func (w *htmlPrinter) table(list []entry) {
	hasVariables := slices.ContainsFunc(list, func(e entry) bool { return len(e.field.Env) > 0 })
	w.raw(`<table class="keys"><thead><tr><th>Key</th>`)
	if hasVariables {
		w.raw("<th>Environment variables</th>")
	}
	w.raw("</tr></thead><tbody>")
	for i := range list {
		e := &list[i]
		w.openEntry("tr", e)
		w.raw("<td>")
		w.entryHead(e)
		w.entryBody(e)
		if hasVariables {
			w.raw("</td><td>")
			w.spans(environment(e.field))
		}
		w.raw("</td></tr>\n")
	}
	w.raw("</tbody></table>")
}

func (w *htmlPrinter) openEntry(tag string, e *entry) {
	w.raw("<", tag, ` class="field" id="`, e.anchor, `"`)
	if f := e.field; f != nil {
		w.attribute("data-field", f.Name)
		if f.Side == model.SideField && f.Owner.UsedIn(model.InInput) && f.Owner.UsedIn(model.InOutput) {
			// The entry shows input types, which would be wrong where it is opened below an output.
			w.attribute("data-shape", shape(nil, f.Type).String())
		}
	}
	w.raw(">")
}

func (w *htmlPrinter) entryHead(e *entry) {
	w.raw(`<div class="head"><a href="#`, e.anchor, `">`)
	w.variants("b", func(sdk lang.SDK) { w.name(e.name(sdk)) })
	w.raw("</a> ")
	w.variants("code", func(sdk lang.SDK) { w.code(e.code(sdk), w.name) })
	switch e.presence {
	case "":
	case required:
		w.raw(` <em class="required">required</em>`)
	default:
		w.raw(" <em>", e.presence, "</em>")
	}
	w.raw("</div>")
}

func (w *htmlPrinter) entryBody(e *entry) {
	if len(e.marks) > 0 {
		w.raw(`<ul class="marks">`)
		for _, mark := range e.marks {
			w.raw("<li>")
			w.spans(mark)
			w.raw("</li> ")
		}
		w.raw("</ul>")
	}
	if e.Description != "" {
		w.raw(w.seen(e.place, w.fragmentDoc(e.Description)).Body.HTML)
	}
	if e.Deprecated {
		w.deprecation(e.place(), e.Doc)
	}
}

// openers links to the types that a script can open in place.
func (w *htmlPrinter) openers(t *model.Type) {
	for named := range t.Named() {
		if m := named.Member; m != nil && len(m.Fields)+len(m.Values) > 0 {
			w.openLink(w.edition.href(m))
			if m.IsEnum() {
				w.raw(` class="opener">Values of `)
			} else {
				w.raw(` class="opener">Fields of `)
			}
			w.name(m.Name)
			w.raw("</a>")
		}
	}
}
