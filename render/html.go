package render

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// htmlPrinter writes the content of a page. The theme's templates go around it.
type htmlPrinter struct {
	markup
	site    *Site
	page    *page
	edition *edition // whose languages and links the content uses
	depth   int      // of open sections
	outline []prose.Heading
	doc     *prose.Doc // the page's own description
	// top is where banners go: after a deprecation, before all else.
	top int
	// visit, if set, sees every text that is rendered.
	visit func(diag.Place, *prose.Doc)
}

func newHTMLPrinter(s *Site, p *page) *htmlPrinter {
	return &htmlPrinter{site: s, page: p, edition: s.editionOf(p)}
}

func (w *htmlPrinter) section(id, title string, body func()) {
	level := string(rune('2' + w.depth))
	if id == "" {
		w.raw("<section>")
	} else {
		w.raw(`<section id="`, id, `">`)
		w.outline = append(w.outline, prose.Heading{Level: 2 + w.depth, ID: id, Text: title})
	}
	w.raw("<h", level, ">")
	w.text(title)
	w.raw("</h", level, ">")
	w.depth++
	body()
	w.depth--
	w.raw("</section>\n")
}

func (w *htmlPrinter) folded(title string, body func()) {
	w.raw("<details><summary>")
	w.text(title)
	w.raw("</summary>")
	body()
	w.raw("</details>")
}

func (w *htmlPrinter) paragraph(text ...span) {
	w.raw("<p>")
	w.spans(text)
	w.raw("</p>")
}

func (w *htmlPrinter) note(kind string, text ...span) {
	w.raw(`<div class="note" data-note="`, kind, `">`)
	w.paragraph(text...)
	w.raw("</div>")
}

func (w *htmlPrinter) list(items [][]span) {
	w.raw(`<ul class="index">`)
	for _, item := range items {
		w.raw("<li>")
		w.spans(item)
		w.raw("</li>\n")
	}
	w.raw("</ul>")
}

func (w *htmlPrinter) listing(rows []row) {
	w.raw(`<dl class="listing">`)
	for _, r := range rows {
		w.raw("<div><dt>")
		w.spans([]span{r.name})
		if r.deprecated {
			w.raw(deprecatedMark)
		}
		w.raw("</dt><dd>")
		if r.description != "" {
			w.raw(r.edition.prose.Summary(r.description).HTML, " ")
		}
		w.spans(r.detail)
		w.raw("</dd></div>\n")
	}
	w.raw("</dl>")
}

func (w *htmlPrinter) perLanguage(body func(lang.SDK)) {
	w.variants("div", body)
}

// variants prints what body writes for each language, once for all those that agree.
func (w *htmlPrinter) variants(tag string, body func(lang.SDK)) {
	sdks, start := w.edition.sdks, len(w.buf)
	var bounds [8]int
	bounds[0] = start
	for i, sdk := range sdks {
		body(sdk)
		bounds[i+1] = len(w.buf)
	}
	end := len(w.buf)
	same := func(i, j int) bool {
		return string(w.buf[bounds[i]:bounds[i+1]]) == string(w.buf[bounds[j]:bounds[j+1]])
	}
	var done [8]bool
	for i := range sdks {
		if done[i] || bounds[i] == bounds[i+1] {
			continue
		}
		w.raw("<", tag)
		attribute, count := len(w.buf), 0
		w.raw(` data-lang="`)
		for j := i; j < len(sdks); j++ {
			if same(i, j) {
				done[j] = true
				w.raw(string(sdks[j].ID()), " ")
				count++
			}
		}
		if w.buf[len(w.buf)-1] = '"'; count == len(sdks) && count > 1 {
			w.buf = w.buf[:attribute]
		}
		w.raw(">")
		w.buf = append(w.buf, w.buf[bounds[i]:bounds[i+1]]...)
		w.raw("</", tag, ">")
	}
	w.buf = append(w.buf[:start], w.buf[end:]...)
}

func (w *htmlPrinter) block(b lang.Block) {
	w.raw(`<figure`)
	if b.Form != lang.AnyForm {
		w.raw(` data-form="`, string(b.Form), `"`)
	}
	w.raw("><figcaption>")
	w.text(blockTitle(b))
	w.raw("</figcaption><pre")
	if b.Role != "" {
		w.raw(` data-code="`, string(b.Role), `"`)
	}
	w.raw("><code>")
	w.code(b.Code, w.text)
	w.raw("</code></pre></figure>")
}

// code highlights generated code, and links the names in it.
func (w *htmlPrinter) code(code lang.Code, text func(string)) {
	for _, t := range code {
		if href := w.edition.tokenHref(t); href != "" {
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
}

func (w *htmlPrinter) facts(m *model.Member, history []string) {
	w.raw(`<dl class="facts"><div><dt>Token</dt><dd><code>`)
	w.name(m.Token)
	w.raw("</code></dd></div>")
	w.variants("div", func(sdk lang.SDK) {
		if code := sdk.Import(m); sdk.Has(m) && len(code) > 0 {
			w.raw("<dt>Import</dt><dd><code>")
			w.code(code, w.name)
			w.raw("</code></dd>")
		}
	})
	w.variants("div", func(sdk lang.SDK) {
		if name := sdk.QualifiedName(m); sdk.Has(m) && name != "" && name != m.Token {
			w.raw("<dt>Name</dt><dd><code>")
			w.name(name)
			w.raw("</code></dd>")
		}
	})
	if len(history) > 0 {
		w.raw("<div><dt>History</dt><dd>")
		w.text(strings.Join(history, ". "))
		w.raw("</dd></div>")
	}
	w.raw("</dl>\n")
}

func (w *htmlPrinter) seen(place func() diag.Place, doc *prose.Doc) *prose.Doc {
	if len(doc.Problems) > 0 {
		w.site.reportProse(place(), doc.Problems)
	}
	if w.visit != nil {
		w.visit(place(), doc)
	}
	return doc
}

func at(place diag.Place) func() diag.Place { return func() diag.Place { return place } }

func (w *htmlPrinter) part(part prose.Part) {
	w.raw(part.HTML)
	w.outline = append(w.outline, part.Headings...)
}

func (w *htmlPrinter) description(place diag.Place, text string) {
	if text == "" {
		return
	}
	w.doc = w.seen(at(place), w.edition.prose.Description(text, w.relative, w.taken))
	w.insert(w.top, w.doc.SeeAlso)
	w.part(w.doc.Body)
}

func (w *htmlPrinter) examples() {
	if w.doc != nil {
		w.part(w.doc.Examples)
		w.part(w.doc.Import)
	}
}

// taken reports whether the page has its own use for an id.
func (w *htmlPrinter) taken(id string) bool {
	return model.IsReservedID(id) || w.page.member != nil && w.page.member.HasAnchor(id)
}

func (w *htmlPrinter) fragment(place diag.Place, text string) {
	w.raw(w.seen(at(place), w.fragmentDoc(text)).Body.HTML)
}

// fragmentDoc renders a text once for all pages, unless it has a link that only this page could resolve.
func (w *htmlPrinter) fragmentDoc(text string) *prose.Doc {
	doc := w.edition.prose.Fragment(text)
	if len(doc.Problems) > 0 && w.page.member != nil {
		return w.edition.prose.FragmentOn(text, w.relative)
	}
	return doc
}

// relative resolves a link from this page. Of its sections, a text can name those that it always has.
func (w *htmlPrinter) relative(target string) (string, bool) {
	id, isFragment := strings.CutPrefix(target, "#")
	if !isFragment {
		return w.site.relativeTo(w.page)(target)
	}
	m := w.page.member
	has := m != nil && (m.HasAnchor(id) || m.Kind != model.KindType && (id == "inputs" || id == "outputs"))
	if w.doc != nil {
		headings := slices.Concat(w.doc.Body.Headings, w.doc.Examples.Headings, w.doc.Import.Headings)
		has = has || slices.ContainsFunc(headings, func(h prose.Heading) bool { return h.ID == id })
	}
	return target, has
}

func (w *htmlPrinter) deprecation(place diag.Place, doc model.Doc) {
	if !doc.Deprecated {
		return
	}
	w.raw(`<div class="note" data-note="deprecated">`)
	if !saysDeprecated(doc.Deprecation) {
		w.raw(`<strong class="note-title">Deprecated</strong>`)
	}
	w.raw(w.seen(at(place), w.edition.prose.Deprecation(doc.Deprecation)).Body.HTML, "</div>")
	w.top = len(w.buf)
}

// saysDeprecated reports whether a message is its own label.
func saysDeprecated(message string) bool {
	const word = "deprecated"
	message = strings.TrimLeft(message, "*_")
	return len(message) >= len(word) && strings.EqualFold(message[:len(word)], word)
}

func (w *htmlPrinter) guide(g *guide) {
	// A guide of its own has no sections to clash with, so "## Install" can be #install.
	taken := func(id string) bool { return w.taken(id) && (w.page.kind == "package" || strings.HasPrefix(id, "dg-")) }
	w.part(w.seen(at(diag.Place{File: g.file}), g.prose.Guide(g.Guide, g.resolve, taken)).Body)
}
