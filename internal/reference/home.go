package reference

import (
	"strings"

	"github.com/dustin/go-humanize/english"
)

// home makes the site's first page.
func (b *builder) home() []Block {
	only := b.site.Catalog.Only()
	var blocks []Block
	if b.Topic.Guide != nil {
		blocks = append(blocks, b.guide())
	} else if only != nil {
		blocks = append(blocks, b.fragment(descriptionPlace(only), only.Info.Description))
	}
	blocks = append(blocks, b.guidesBelow()...)
	if all := b.site.Catalog.Series; len(all) > 0 {
		blocks = append(blocks, section("dg-packages", english.PluralWord(len(all), "Package", ""), b.packages()))
	}
	if only != nil {
		blocks = append(blocks, b.install())
		blocks = append(blocks, b.contents(only.Modules[0])...)
	}
	return blocks
}

func (b *builder) packages() Listing {
	var rows Listing
	for _, series := range b.site.Catalog.Series {
		v := series.Newest
		row := Row{
			Name:   LinkTo(strings.TrimSpace(v.Title()+" "+v.Version), v.Dir),
			Detail: []Span{Words(Tally(len(v.Resources), len(v.Functions), len(v.Types)))},
		}
		shownAbove := b.site.Catalog.Only() != nil && b.Topic.Guide == nil
		if !shownAbove && v.Info.Description != "" {
			row.Summary = new(b.site.parsers[v].Summary(v.Info.Description))
		}
		rows = append(rows, row)
	}
	return rows
}
