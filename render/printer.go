package render

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// printer takes the content of a page. Each page is described once, and printed as HTML or Markdown.
type printer interface {
	// section nests what body prints under a heading.
	section(id, title string, body func())
	// folded is for what few readers want.
	folded(title string, body func())
	paragraph(text ...span)
	// note is a callout. Its kind is the data-note hook.
	note(kind string, text ...span)
	list(items [][]span)
	listing(rows []row)

	// perLanguage calls body for each SDK that the output shows.
	perLanguage(body func(lang.SDK))
	block(b lang.Block)
	// facts lists how a member is named and imported.
	facts(m *model.Member, history []string)
	entries(list []entry)
	// table lists configuration keys.
	table(list []entry)

	// description prints the start of a page's own description, and examples prints the rest.
	description(place diag.Place, text string)
	examples()
	// fragment prints a description that shares its page.
	fragment(place diag.Place, text string)
	deprecation(place diag.Place, doc model.Doc)
	guide(g *guide)
}

// span is a run of plain text.
type span struct {
	text  string
	href  string // starts with prose.Root, or is ready to use
	style style
	// path is a path of fields that a script can open on the linked page.
	path string
}

type style uint8

const (
	styleText style = iota
	styleCode
	styleDeleted
	styleInserted
)

func words(text string) span          { return span{text: text} }
func literal(text string) span        { return span{text: text, style: styleCode} }
func link(text, href string) span     { return span{text: text, href: href} }
func codeLink(text, href string) span { return span{text: text, href: href, style: styleCode} }

// joined puts a separator between spans.
func joined(spans []span, separator string) []span {
	var all []span
	for i, s := range spans {
		if i > 0 {
			all = append(all, words(separator))
		}
		all = append(all, s)
	}
	return all
}

// row is a line of a listing.
type row struct {
	name       span
	deprecated bool
	// The row's text is a summary of description, as edition renders it, and then detail.
	edition     *edition
	description string
	detail      []span
}

// entry is a field, a configuration key or an enum value.
type entry struct {
	model.Doc
	anchor string
	place  func() diag.Place
	field  *model.Field // nil for an enum value
	name   func(lang.SDK) string
	// code is the type of a field, or the value of an enum member.
	code func(lang.SDK) lang.Code
	// presence says whether it is required, or may be absent.
	presence string
	// marks are short statements: "secret", "default: 3".
	marks [][]span
}
