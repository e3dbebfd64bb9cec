package prose

import (
	"strings"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/guess"
	"github.com/docgen/docgen/internal/prose/syntax"
	"github.com/docgen/docgen/internal/prose/tree"
)

// Parser reads the texts of one package. It is safe for concurrent use.
type Parser struct {
	languages []string
	site      Site
	*caches
}

// NewParser returns a Parser for a site that shows the given languages, the default first.
func NewParser(languages []string, site Site) *Parser {
	return &Parser{languages: languages, site: site, caches: &caches{}}
}

// For returns a Parser for another package of the same site. It shares p's work where it can.
func (p *Parser) For(site Site) *Parser {
	return &Parser{languages: p.languages, site: site, caches: p.caches}
}

func (p *Parser) newJob(page Page) *job { return &job{Parser: p, page: page} }

func (p *Parser) newGuideJob(source Source, page Page) *job {
	return &job{Parser: p, page: page, source: source, guide: true}
}

// Description reads the text of a resource, function, type or package.
func (p *Parser) Description(text string, page Page) *Description {
	j := p.newJob(page)
	return j.description(j.parse(text))
}

// Addition reads a guide that adds to a member's page.
func (p *Parser) Addition(source Source, page Page) *Description {
	j := p.newGuideJob(source, page)
	j.signatures = map[string]*tree.Node{}
	return j.description(j.parseGuide())
}

// Guide reads a written page.
func (p *Parser) Guide(source Source, page Page) *Document {
	j := p.newGuideJob(source, page)
	blocks := j.parseGuide()
	j.identify(blocks)
	j.link(blocks)
	return j.document(j.part(blocks))
}

// DescriptionIDs returns the IDs of [Parser.Description] without following any link, so that
// [Site.Anchor] may call it.
func (p *Parser) DescriptionIDs(text string, page Page) []string {
	j := p.newJob(page)
	s := guess.Divide(j.parse(text))
	j.identify(s.Body, s.Examples, s.Imports)
	return j.idList
}

// GuideIDs does the same for [Parser.Guide].
func (p *Parser) GuideIDs(source Source, page Page) []string {
	j := p.newGuideJob(source, page)
	j.identify(j.parseGuide())
	return j.idList
}

// Bare reads a text that is one line with no markup, as most fields' are. It has no links, code or problems.
func Bare(text string) (Part, bool) {
	if !syntax.IsBare(text) {
		return Part{}, false
	}
	return Part{bare: strings.TrimRight(text, ascii.Spaces)}, true
}

// Field reads the text of a field, method or enum value. It has no ids and no heading elements, so
// it can stand anywhere in a page, and more than once. Pages share one Document for equal texts,
// unless a link in it depends on the page.
func (p *Parser) Field(text string, page Page) *Document {
	if part, ok := Bare(text); ok {
		return &Document{Body: part}
	}
	shared := p.fields.get(p, text, func(j *job) *Document {
		doc := j.field(text)
		if j.needsPage {
			return nil
		}
		doc.Body.share(func() []*tree.Node { return p.newJob(Page{}).fieldBlocks(text) })
		return doc
	})
	if shared != nil {
		return shared
	}
	return p.newJob(page).field(text)
}

// Deprecation reads a deprecation note as [Parser.Field] does, with a link on each word that names
// its replacement. sibling, which may be nil, finds a field beside the deprecated one by any of its spellings.
func (p *Parser) Deprecation(text string, page Page, sibling func(name string) (Target, bool)) *Document {
	j := p.newJob(page)
	j.mentionWords, j.sibling = true, sibling
	return j.field(text)
}

// Summary returns the gist of a description. It is empty if the text holds nothing but code and
// the sections that introduce it.
func (p *Parser) Summary(text string) Summary {
	return p.summaries.get(p, text, func(j *job) Summary {
		if opening := openingOf(text); opening != "" {
			if blocks := j.parse(opening); guess.OpensWithProse(blocks) {
				return j.summary(blocks)
			}
		}
		return j.summary(j.parse(text))
	})
}

// openingOf returns the text above a description's sections, which is a small part of most, or "" if
// that might read differently alone.
func openingOf(text string) string {
	opening, _, _ := strings.Cut(text, "\n\n## ")
	opening, _, _ = strings.Cut(opening, "\n\n{{% examples %}}")
	usesDefinitions := strings.Contains(opening, "[") && strings.Contains(text, "]: ")
	if opening == text || usesDefinitions || strings.Contains(opening, "```") {
		return ""
	}
	return opening
}

// GuideSummary returns the gist of a guide.
func (p *Parser) GuideSummary(source Source) Summary {
	j := p.newGuideJob(source, Page{})
	return j.summary(j.parseGuide())
}
