package render

import (
	"html/template"
	"strconv"
	"strings"
	"unsafe"

	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/reference"
)

// htmlPrinter writes the content of a page. The theme's templates go around it.
type htmlPrinter struct {
	markup
	site    *Site
	page    *reference.Page
	depth   int // of open sections
	outline []prose.Heading
}

func (s *Site) appendHTML(dst []byte, t *reference.Topic, here location) ([]byte, error) {
	scratch := getBuffer()
	w := &htmlPrinter{markup: markup{*scratch}, site: s, page: s.page(t)}
	w.blocks(w.page.Blocks)
	// Content is most of the page, so it is not copied: the buffer stays as it is until the template ends.
	end := len(w.buf)
	w.buf = here.appendRelative(w.buf, w.buf)
	defer putBuffer(scratch, w.buf)
	content := template.HTML(unsafe.String(unsafe.SliceData(w.buf[end:]), len(w.buf)-end))
	return s.appendFrame(dst, t, here, content, w.outline)
}

func (w *htmlPrinter) blocks(blocks []reference.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case reference.Section:
			w.section(b)
		case reference.Folded:
			w.folded(b)
		case reference.FoldedExample:
			w.foldedExample(b)
		case reference.Paragraph:
			w.paragraph(b)
		case reference.Note:
			w.note(b)
		case reference.List:
			w.list(b)
		case reference.Outline:
			w.nestedList(b)
		case reference.Cards:
			w.cards(b)
		case reference.Listing:
			w.listing(b)
		case reference.PerLanguage:
			w.perLanguage("div", func(i int) { w.blocks(b[i]) })
		case reference.Code:
			w.codeBlock(b)
		case reference.WrittenSignature:
			w.writtenSignature(b)
		case reference.Facts:
			w.facts(b)
		case reference.Entries:
			w.entries(b)
		case reference.ConfigKeys:
			w.configKeys(b)
		case reference.Prose:
			w.prose(b)
		case reference.Deprecation:
			w.deprecation(b)
		}
	}
}

func (w *htmlPrinter) section(s reference.Section) {
	if s.Title == "" {
		w.raw(`<div id="`, s.ID, `">`)
		w.blocks(s.Blocks)
		w.raw("</div>\n")
		return
	}
	level := strconv.Itoa(2 + w.depth)
	if s.ID == "" {
		w.raw("<section>")
	} else {
		w.raw(`<section id="`, s.ID, `">`)
		w.outline = append(w.outline, prose.Heading{Level: 2 + w.depth, ID: s.ID, Text: s.Title})
	}
	w.raw("<h", level, ">")
	w.text(s.Title)
	w.raw("</h", level, ">")
	w.depth++
	w.blocks(s.Blocks)
	w.depth--
	w.raw("</section>\n")
}

func (w *htmlPrinter) folded(f reference.Folded) {
	w.raw("<details><summary>")
	w.text(f.Title)
	w.raw("</summary>")
	w.blocks(f.Blocks)
	w.raw("</details>")
}

func (w *htmlPrinter) foldedExample(e reference.FoldedExample) {
	w.raw(`<details class="example"><summary>`)
	w.prose(e.Heading)
	w.raw("</summary>")
	w.prose(e.Body)
	w.raw("</details>\n")
}

func (w *htmlPrinter) paragraph(text []reference.Span) {
	w.raw("<p>")
	w.spans(text...)
	w.raw("</p>")
}

func (w *htmlPrinter) note(n reference.Note) {
	w.raw(`<div class="note" data-note="`, n.Kind, `">`)
	w.paragraph(n.Text)
	w.raw("</div>")
}

func (w *htmlPrinter) list(items reference.List) {
	w.raw(`<ul class="index">`)
	for _, item := range items {
		w.raw("<li>")
		w.spans(item...)
		w.raw("</li>\n")
	}
	w.raw("</ul>")
}

func (w *htmlPrinter) nestedList(items reference.Outline) {
	w.raw(`<ul class="index">`)
	for _, item := range items {
		w.raw("<li>")
		w.spans(item.Line...)
		if len(item.Below) > 0 {
			w.list(item.Below)
		}
		w.raw("</li>\n")
	}
	w.raw("</ul>")
}

func (w *htmlPrinter) listing(rows reference.Listing) {
	w.raw(`<dl class="listing">`)
	for _, row := range rows {
		w.raw("<div><dt>")
		w.spans(row.Name)
		if row.Deprecated {
			w.raw(` <span class="tag deprecated">deprecated</span>`)
		}
		w.raw("</dt><dd>")
		if row.Summary != nil {
			w.raw(row.Summary.HTML, " ")
		}
		w.spans(row.Detail...)
		w.raw("</dd></div>\n")
	}
	w.raw("</dl>")
}

func (w *htmlPrinter) prose(p reference.Prose) {
	w.buf = p.AppendHTML(w.buf)
	w.outline = append(w.outline, p.Headings...)
}

func (w *htmlPrinter) deprecation(d reference.Deprecation) {
	w.raw(`<div class="note" data-note="deprecated">`)
	if !saysDeprecated(d.Message) {
		w.raw(`<strong class="note-title">Deprecated</strong>`)
	}
	w.prose(d.Reason)
	w.raw("</div>")
}

// saysDeprecated reports whether a message is its own label.
func saysDeprecated(message string) bool {
	const word = "deprecated"
	message = strings.TrimLeft(message, "*_")
	return len(message) >= len(word) && strings.EqualFold(message[:len(word)], word)
}
