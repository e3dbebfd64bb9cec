package reference

import "github.com/docgen/docgen/internal/lang"

// MadeLinks lists the addresses of the links that docgen itself puts on the page. Those that somebody
// wrote are in the page's Texts.
func (p *Page) MadeLinks() []string {
	links := &linkList{page: p}
	for block := range p.All() {
		links.addBlock(block)
	}
	for entry := range p.AllEntries() {
		links.addEntry(entry)
	}
	return links.hrefs
}

type linkList struct {
	page  *Page
	hrefs []string
}

func (l *linkList) add(href string) {
	if href != "" {
		l.hrefs = append(l.hrefs, href)
	}
}

func (l *linkList) addBlock(block Block) {
	switch b := block.(type) {
	case Paragraph:
		l.addSpans(b)
	case Note:
		l.addSpans(b.Text)
	case List:
		l.addSpans(b...)
	case Outline:
		for _, item := range b {
			l.addSpans(item.Line)
			l.addSpans(item.Below...)
		}
	case Facts:
		l.addSpans(b.History...)
	case Cards:
		for _, card := range b {
			l.add(card.Name.Href)
			l.add(card.Logo)
		}
	case Listing:
		for _, row := range b {
			l.add(row.Name.Href)
			l.addSpans(row.Detail)
		}
	case Code:
		l.addCode(b.Code)
	}
}

func (l *linkList) addEntry(entry *Entry) {
	for _, mark := range entry.Marks {
		l.addSpans(mark.Text)
	}
	for _, spelling := range entry.In {
		l.addCode(spelling.Short)
	}
	for _, nested := range entry.Nested {
		l.add(nested.Href)
	}
}

func (l *linkList) addSpans(lines ...[]Span) {
	for _, spans := range lines {
		for _, span := range spans {
			l.add(span.Href)
		}
	}
}

func (l *linkList) addCode(codes ...lang.Code) {
	for _, code := range codes {
		for _, token := range code {
			l.add(l.page.TokenHref(token))
		}
	}
}
