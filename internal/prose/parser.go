package prose

import (
	"strings"
)

// Parser reads the texts of one package. It is safe for concurrent use.
type Parser struct {
	languages []string
	site      Site
	*caches
}

// NewParser returns a Parser for a site that shows the given languages, the default first.
func NewParser(languages []string, site Site) *Parser {
	if len(languages) == 0 {
		languages = pulumiLanguages
	}
	return &Parser{languages: languages, site: site, caches: &caches{}}
}

// For returns a Parser for another package of the same site. It shares p's work where it can.
func (p *Parser) For(site Site) *Parser {
	return &Parser{languages: p.languages, site: site, caches: p.caches}
}

func (p *Parser) newJob(page Page) *job { return &job{Parser: p, page: page, firstLine: 1} }

func (p *Parser) newGuideJob(source Source, page Page) *job {
	return &job{Parser: p, page: page, firstLine: max(source.Line, 1), guide: true}
}

// Description reads the text of a resource, function, type or package.
func (p *Parser) Description(text string, page Page) *Description {
	j := p.newJob(page)
	return j.description(j.parse(text))
}

// Addition reads a guide that adds to a member's page.
func (p *Parser) Addition(source Source, page Page) *Description {
	j := p.newGuideJob(source, page)
	j.signatures = map[string]*node{}
	return j.description(j.parseGuide(source))
}

// Guide reads a written page.
func (p *Parser) Guide(source Source, page Page) *Document {
	j := p.newGuideJob(source, page)
	blocks := j.parseGuide(source)
	j.identify(blocks)
	j.link(blocks)
	return j.document(j.part(blocks))
}

// DescriptionIDs returns the IDs of [Parser.Description] without following any link, so that
// [Site.Anchor] may call it.
func (p *Parser) DescriptionIDs(text string, page Page) []string {
	j := p.newJob(page)
	s := divide(j.parse(text))
	j.identify(s.body, s.examples, s.imports)
	return j.idList
}

// GuideIDs does the same for [Parser.Guide].
func (p *Parser) GuideIDs(source Source, page Page) []string {
	j := p.newGuideJob(source, page)
	j.identify(j.parseGuide(source))
	return j.idList
}

// Field reads the text of a field, method or enum value. It has no ids and no heading elements, so
// it can stand anywhere in a page, and more than once. Pages share one Document for equal texts,
// unless a link in it depends on the page.
func (p *Parser) Field(text string, page Page) *Document {
	if isBare(text) {
		return &Document{Body: Part{bare: strings.TrimRight(text, spaces)}}
	}
	shared := p.fields.get(p, text, func(j *job) *Document {
		doc := j.field(text)
		if j.needsPage {
			return nil
		}
		doc.Body.share(func() []*node { return p.newJob(Page{}).fieldBlocks(text) })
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
	return p.summaries.get(p, text, func(j *job) Summary { return j.summary(j.parse(text)) })
}

// GuideSummary returns the gist of a guide.
func (p *Parser) GuideSummary(source Source) Summary {
	j := p.newGuideJob(source, Page{})
	return j.summary(j.parseGuide(source))
}

// Title returns the text of the h1 that a guide starts with, or "".
func Title(text string) string {
	var g Guide
	g.Text = text
	g.cutTitle()
	return g.Title
}

func (j *job) parseGuide(source Source) []*node {
	blocks := j.parse(source.Text)
	if len(blocks) > 0 && blocks[0].kind == kHeading && blocks[0].number == 1 {
		cutCustomID(blocks[0])
		if strings.EqualFold(oneLine(blocks[0].kids), source.Title) {
			return blocks[1:]
		}
	}
	return blocks
}

// isBare reports whether a text is one clean line with neither markup nor links, as most fields' are.
func isBare(text string) bool {
	return isPlain(text) && !strings.Contains(text, "://") && clean(text) == text
}

func (j *job) field(text string) *Document { return j.document(j.part(j.fieldBlocks(text))) }

func (j *job) fieldBlocks(text string) []*node {
	blocks := j.parse(text)
	levelHeadings(blocks)
	j.link(blocks)
	return blocks
}

func (j *job) document(body Part) *Document {
	sortByLine(j.problems)
	return &Document{Body: body, IDs: j.idList, Links: j.links, Code: j.code, Problems: j.problems}
}

func (j *job) description(blocks []*node) *Description {
	s := divide(blocks)
	j.identify(s.body, s.examples, s.imports)
	for _, section := range [][]*node{s.seeAlso, s.body, s.examples, s.imports} {
		j.link(section)
	}
	intro, examples, after := splitExamples(s.examples)
	d := &Description{
		Document:      *j.document(j.part(s.body)),
		SeeAlso:       j.part(s.seeAlso),
		ExamplesIntro: j.part(intro),
		AfterExamples: j.part(after),
		Import:        j.part(s.imports),
	}
	for _, blocks := range examples {
		d.Examples = append(d.Examples, j.example(blocks))
	}
	if len(j.signatures) > 0 {
		d.Signatures = map[string]Signature{}
	}
	for language, fence := range j.signatures {
		d.Signatures[language] = Signature{Code: fence.text, Part: j.part([]*node{fence})}
	}
	return d
}

func (j *job) example(blocks []*node) Example {
	heading := blocks[0]
	if heading.kind != kHeading {
		return Example{Body: j.part(blocks)}
	}
	return Example{Title: oneLine(heading.kids), ID: heading.id, Heading: j.part(blocks[:1]), Body: j.part(blocks[1:])}
}

// cutSignatures moves the fences that are marked as signatures from blocks to the job.
func (j *job) cutSignatures(blocks []*node) (rest []*node) {
	for _, n := range blocks {
		if n.kind == kFence && isSignature(n.info) {
			j.signatures[n.tag] = n
		} else {
			rest = append(rest, n)
		}
	}
	return rest
}

func isSignature(info string) bool {
	words := strings.Fields(info)
	return len(words) > 1 && words[1] == "signature"
}
