package render

import "github.com/docgen/docgen/internal/reference"

// appendLLMs writes llms.txt: an index of the Markdown pages, down to modules.
func (s *Site) appendLLMs(dst []byte) ([]byte, error) {
	item := func(title, dir, about string) []reference.Span {
		return []reference.Span{reference.LinkTo(title, dir+markdownFile), reference.Words(": " + about)}
	}
	blocks := []reference.Block{
		reference.Note{Text: []reference.Span{reference.Words(s.pages.Summary(s.pages.Topic("")))}},
		reference.Paragraph{reference.Words("Every page has a Markdown twin: add "), reference.Literal(markdownFile), reference.Words(" to its address.")},
	}
	var guides reference.List
	for _, guide := range s.pages.Guides {
		guides = append(guides, item(guide.Title(), guide.Dir, s.pages.GuideSummary(guide)))
	}
	if len(guides) > 0 {
		blocks = append(blocks, reference.Section{Title: "Guides", Blocks: []reference.Block{guides}})
	}
	for _, series := range s.pages.Catalog.Series {
		v := series.Newest
		items := reference.List{item("Overview", v.Dir, s.pages.Summary(s.pages.Topic(v.Dir)))}
		for _, m := range v.Modules {
			if counts := reference.Tally(len(m.Resources), len(m.Functions), len(m.Types)); counts != "" {
				items = append(items, item(s.pages.Topic(v.Dir+m.Path).Title(), v.Dir+m.Path, counts))
			}
		}
		blocks = append(blocks, reference.Section{Title: v.Title(), Blocks: []reference.Block{items}})
	}
	var w markdownPrinter
	w.section(s.pages.Title, blocks)
	return location{root: s.baseURL}.appendRelative(dst, w.buf), nil
}
