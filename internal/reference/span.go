package reference

import "github.com/docgen/docgen/internal/prose"

// Span is a run of plain text.
type Span struct {
	Text string
	// Href starts with prose.Root, or is ready to use. It is empty if the span is no link.
	Href  string
	Style Style
	// FieldPath is a path of fields that a script can open on the linked page.
	FieldPath string
	// Spellings, if set, holds the text in each of the page's languages, and Text is the schema's.
	Spellings []string
}

// Style is how a span is set.
type Style uint8

// The styles.
const (
	StyleText Style = iota
	StyleCode
	StyleDeleted
	StyleInserted
)

// Words is ordinary text.
func Words(text string) Span { return Span{Text: text} }

// Literal is text that a reader may type.
func Literal(text string) Span { return Span{Text: text, Style: StyleCode} }

// Link is a link to an address.
func Link(text, href string) Span { return Span{Text: text, Href: href} }

// LinkTo is a link to a path from the site's root.
func LinkTo(text, path string) Span { return Link(text, prose.Root+path) }

func codeLink(text, href string) Span { return Span{Text: text, Href: href, Style: StyleCode} }

// joined puts a separator between spans.
func joined(spans []Span, separator string) []Span {
	var all []Span
	for i, span := range spans {
		if i > 0 {
			all = append(all, Words(separator))
		}
		all = append(all, span)
	}
	return all
}
