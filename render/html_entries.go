package render

import (
	"cmp"
	"slices"

	"github.com/docgen/docgen/internal/reference"
)

func (w *htmlPrinter) entries(entries reference.Entries) {
	outputs := outputTemplates{}
	for i := range entries {
		e := &entries[i]
		w.openEntry("div", e)
		like := outputs.earlierLike(e)
		if like != "" {
			w.attribute("data-output-like", like)
		}
		w.raw(">")
		w.entryHead(e)
		if e.AlsoOutput && like == "" {
			w.outputTemplate(e)
		}
		w.entryBody(e)
		w.openers(e.Nested)
		w.raw("</div>\n")
	}
}

func (w *htmlPrinter) configKeys(keys reference.ConfigKeys) {
	hasVariables := slices.ContainsFunc(keys, func(e reference.Entry) bool { return len(e.Environment) > 0 })
	w.raw(`<table class="keys"><thead><tr><th>Key</th>`)
	if hasVariables {
		w.raw("<th>Environment variables</th>")
	}
	w.raw("</tr></thead><tbody>")
	for i := range keys {
		e := &keys[i]
		w.openEntry("tr", e)
		w.raw("><td>")
		w.entryHead(e)
		w.entryBody(e)
		if hasVariables {
			w.raw("</td><td>")
			w.spans(e.Environment...)
		}
		w.raw("</td></tr>\n")
	}
	w.raw("</tbody></table>")
}

// openEntry leaves the tag open for more attributes.
func (w *htmlPrinter) openEntry(tag string, e *reference.Entry) {
	w.raw("<", tag, ` class="field" id="`, e.Anchor, `"`)
	if e.Field != nil {
		w.attribute("data-field", e.Field.Name)
	}
	if e.OutputOnly {
		w.raw(" data-output")
	}
}

func (w *htmlPrinter) entryHead(e *reference.Entry) {
	for _, anchor := range e.FormerAnchors {
		w.raw(`<span id="`, anchor, `"></span>`)
	}
	w.raw(`<div class="head"><a href="#`, e.Anchor, `">`)
	w.perLanguage("b", func(i int) { w.name(e.In[i].Name) })
	w.raw("</a>")
	w.types(e.In, false)
	if slices.ContainsFunc(e.In, func(s reference.Spelling) bool { return s.Presence != "" }) {
		w.raw(" <em>")
		w.perLanguage("span", func(i int) { w.raw(string(cmp.Or(e.In[i].Presence, e.Presence))) })
		w.raw("</em>")
	} else {
		w.presence(e.Presence)
	}
	w.raw("</div>")
}

func (w *htmlPrinter) presence(p reference.Presence) {
	switch p {
	case "":
	case reference.Required:
		w.raw(` <em class="required">required</em>`)
	default:
		w.raw(" <em>", string(p), "</em>")
	}
}

func (w *htmlPrinter) entryBody(e *reference.Entry) {
	if len(e.Marks) > 0 {
		w.raw(`<ul class="marks">`)
		for _, mark := range e.Marks {
			if mark.InputOnly && e.AlsoOutput {
				w.raw("<li data-input>")
			} else {
				w.raw("<li>")
			}
			w.spans(mark.Text...)
			w.raw("</li> ")
		}
		w.raw("</ul>")
	}
	w.prose(e.Description)
	if e.Deprecation != nil {
		w.deprecation(*e.Deprecation)
	}
}

// openers links to the types that a script can open in place.
func (w *htmlPrinter) openers(nested []reference.Nested) {
	for _, n := range nested {
		if len(n.Member.Fields)+len(n.Member.Values) == 0 {
			continue
		}
		w.openLink(n.Href)
		if n.Member.IsEnum() {
			w.raw(` class="opener">Values of `)
		} else {
			w.raw(` class="opener">Fields of `)
		}
		w.name(n.Member.Name)
		w.raw("</a>")
	}
}
