package prose

import (
	"strings"
	"sync"
	"weak"

	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/prose/tree"
)

// Part is a stretch of a document that can be printed. Its zero value is empty.
type Part struct {
	Headings []Heading

	bare   string // one paragraph without markup, which needs no tree
	parser *Parser
	blocks []*tree.Node
	shared *sharedPart
}

// sharedPart serves every page that has one text. It remembers what was printed, but lets the
// collector have the tree, which is many times larger.
type sharedPart struct {
	mu      sync.Mutex
	blocks  weak.Pointer[[]*tree.Node]
	reparse func() []*tree.Node
	printed []printing
}

// format says how a part is printed. The zero value is HTML.
type format struct {
	language string
	under    int
}

type printing struct {
	format format
	text   string
}

func (j *job) part(blocks []*tree.Node) Part {
	if len(blocks) == 0 {
		return Part{}
	}
	return Part{Headings: headingsOf(blocks), parser: j.Parser, blocks: blocks}
}

func (p *Part) share(reparse func() []*tree.Node) {
	if len(p.blocks) > 0 {
		blocks := p.blocks
		p.blocks, p.shared = nil, &sharedPart{blocks: weak.Make(&blocks), reparse: reparse}
	}
}

// IsEmpty reports whether the part has nothing to print.
func (p Part) IsEmpty() bool { return p.bare == "" && p.parser == nil }

// AppendHTML appends the part as HTML for readers of every language. Addresses may start with Root.
func (p Part) AppendHTML(out []byte) []byte {
	switch {
	case p.bare != "":
		// Of the characters that need escaping, a bare text can have only this one.
		out = append(out, "<p>"...)
		out = append(out, strings.ReplaceAll(p.bare, ">", "&gt;")...)
		return append(out, "</p>\n"...)
	case p.shared == nil:
		return p.parser.appendHTML(out, p.blocks)
	}
	return append(out, p.print(format{})...)
}

// Markdown returns the part for readers of one language, to stand under a heading of the given
// level: 1 is the page's title. It has no final line break. Destinations may start with Root.
func (p Part) Markdown(language string, under int) string {
	if p.parser == nil {
		return markdown.Escape(p.bare)
	}
	return p.print(format{language: language, under: under})
}

func (p Part) print(f format) string {
	s := p.shared
	if s == nil {
		return p.parser.print(p.blocks, f)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, earlier := range s.printed {
		if earlier.format == f {
			return earlier.text
		}
	}
	text := p.parser.print(s.tree(), f)
	s.printed = append(s.printed, printing{f, text})
	return text
}

// tree returns the blocks, parsed again if they were collected. The caller holds the lock.
func (s *sharedPart) tree() []*tree.Node {
	if kept := s.blocks.Value(); kept != nil {
		return *kept
	}
	blocks := s.reparse()
	s.blocks = weak.Make(&blocks)
	return blocks
}

func (p *Parser) print(blocks []*tree.Node, f format) string {
	if f == (format{}) {
		return string(p.appendHTML(nil, blocks))
	}
	printer := markdownPrinter{language: f.language, shift: f.under - 1}
	return strings.TrimSpace(printer.blocks(blocks, "\n\n"))
}

func (p *Parser) appendHTML(out []byte, blocks []*tree.Node) []byte {
	printer := htmlPrinter{Parser: p, out: out}
	printer.nodes(blocks)
	return printer.out
}
