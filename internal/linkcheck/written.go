package linkcheck

import (
	"bytes"
	"slices"
)

// Written is a link, or an id as "#id", and the line of the text that it is on.
type Written struct {
	Href string
	Line int
}

// LinksIn lists the links of an HTML page or a style sheet, as its name says it is. Any other file has none.
func LinksIn(name string, text []byte) []Written {
	return writtenAt(text, scan(name, text).links, "")
}

// IDsIn lists the ids of an HTML page.
func IDsIn(name string, text []byte) []Written {
	return writtenAt(text, scan(name, text).ids, "#")
}

// HasLinks reports whether a file of this name is a page or a style sheet.
func HasLinks(name string) bool { return isPage(name) || hasExt(name, ".css") }

func scan(name string, text []byte) *document {
	doc := &document{}
	if isPage(name) {
		doc.scanHTML(slices.Clone(text))
	} else if HasLinks(name) {
		doc.scanCSS(text, 0)
	}
	return doc
}

func writtenAt(text []byte, spans []span, prefix string) []Written {
	lines := lineCounter{text: text}
	written := make([]Written, len(spans))
	for i, s := range spans {
		written[i] = Written{Href: prefix + string(s.text), Line: lines.lineAt(s.at)}
	}
	return written
}

// lineCounter counts on from the last offset that it was given, so that a file of faults takes one pass.
type lineCounter struct {
	text           []byte
	offset, breaks int
}

func (c *lineCounter) lineAt(offset int) int {
	offset = min(offset, len(c.text))
	if offset < c.offset {
		c.offset, c.breaks = 0, 0
	}
	c.breaks += bytes.Count(c.text[c.offset:offset], []byte("\n"))
	c.offset = offset
	return c.breaks + 1
}
