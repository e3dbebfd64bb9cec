package render

import "github.com/docgen/docgen/internal/reference"

func (w *htmlPrinter) cards(cards reference.Cards) {
	w.raw(`<ul class="catalog">`)
	for _, card := range cards {
		w.raw("<li>")
		if card.Logo != "" {
			w.raw(`<img alt="" loading="lazy" referrerpolicy="no-referrer"`)
			w.attribute("src", card.Logo)
			w.raw(">")
		}
		w.raw("<div>")
		w.spans(card.Name)
		if card.Version != "" {
			w.raw(` <span class="version">`)
			w.text(card.Version)
			w.raw("</span>")
		}
		w.raw("</div>\n")
		if card.Summary != nil {
			w.raw("<p>", card.Summary.HTML, "</p>\n")
		}
		w.raw(`<p class="counts">`)
		w.text(card.Counts)
		w.raw("</p></li>\n")
	}
	w.raw("</ul>")
}
