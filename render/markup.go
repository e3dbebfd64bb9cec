package render

import (
	"strings"

	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/reference"
)

// markup is a buffer of HTML.
type markup struct{ buf []byte }

func (m *markup) raw(parts ...string) {
	for _, part := range parts {
		m.buf = append(m.buf, part...)
	}
}

// escapes also drops prose.Root, so that no name can pass for the start of an address.
var escapes = [256]string{'<': "&lt;", '>': "&gt;", '&': "&amp;", 0: "\uFFFD", 1: "\uFFFD"}

// text writes text between tags.
func (m *markup) text(s string) {
	start := 0
	for i := range len(s) {
		if escape := escapes[s[i]]; escape != "" {
			m.raw(s[start:i], escape)
			start = i + 1
		}
	}
	m.buf = append(m.buf, s[start:]...)
}

// name writes an identifier or a type, with chances to wrap at its joints if it is long.
func (m *markup) name(s string) {
	const short, leastPiece = 24, 8
	start := 0
	for i := leastPiece; len(s) > short && i < len(s)-2; i++ {
		before, here := s[i-1], s[i]
		startsWord := 'a' <= before && before <= 'z' && 'A' <= here && here <= 'Z'
		if i-start >= leastPiece && (startsWord || strings.IndexByte("._:/[<", before) >= 0) {
			m.text(s[start:i])
			m.raw("<wbr>")
			start = i
		}
	}
	m.text(s[start:])
}

func (m *markup) attribute(name, value string) {
	m.raw(" ", name, `="`)
	m.quoted(value)
}

// quoted writes the rest of an attribute's value, and its closing quote.
func (m *markup) quoted(value string) {
	for {
		before, after, found := strings.Cut(value, `"`)
		m.text(before)
		if !found {
			break
		}
		m.raw("&quot;")
		value = after
	}
	m.raw(`"`)
}

// openLink leaves the tag open for more attributes.
func (m *markup) openLink(href string) {
	m.raw(`<a href="`)
	if strings.HasPrefix(href, prose.Root) {
		m.raw(href, `"`) // the site's own paths and anchors need no escapes
	} else {
		m.quoted(href)
	}
}

var styleTags = [...]string{reference.StyleCode: "code", reference.StyleDeleted: "del", reference.StyleInserted: "ins"}

func (m *markup) spans(spans ...reference.Span) {
	for _, s := range spans {
		m.openSpanLink(s)
		tag := styleTags[s.Style]
		if tag != "" {
			m.raw("<", tag, ">")
		}
		if s.Href != "" {
			m.name(s.Text)
		} else {
			m.text(s.Text)
		}
		if tag != "" {
			m.raw("</", tag, ">")
		}
		m.closeSpanLink(s)
	}
}

func (m *markup) openSpanLink(s reference.Span) {
	if s.Href == "" {
		return
	}
	m.openLink(s.Href)
	if s.FieldPath != "" {
		m.attribute("data-path", s.FieldPath)
	}
	m.raw(">")
}

func (m *markup) closeSpanLink(s reference.Span) {
	if s.Href != "" {
		m.raw("</a>")
	}
}
