package prose

import "strings"

// Renderer renders the texts of one package. It is safe for concurrent use.
type Renderer struct {
	languages []string
	site      Site
	*caches
}

// New returns a Renderer for a site that shows the given languages, the default first.
func New(languages []string, site Site) *Renderer {
	if len(languages) == 0 {
		languages = pulumiLanguages
	}
	return &Renderer{languages: languages, site: site, caches: &caches{}}
}

// For returns a Renderer for another package of the same site. It shares r's work where it can.
func (r *Renderer) For(site Site) *Renderer {
	return &Renderer{languages: r.languages, site: site, caches: r.caches}
}

// Description renders the text of a resource, function, type or package. Its headings start at h2,
// with ids for which taken is false. relative resolves a relative destination, or "#id" for an id that
// the page has outside this text. Either may be nil.
func (r *Renderer) Description(text string, relative func(path string) (href string, ok bool), taken func(id string) bool) *Doc {
	j := &job{Renderer: r, relative: relative, taken: taken}
	parts := divide(j.parse(text))
	j.identify(parts.body, parts.examples, parts.imports)
	doc := &Doc{SeeAlso: j.part(parts.seeAlso).HTML}
	doc.Body, doc.Examples, doc.Import = j.part(parts.body), j.part(parts.examples), j.part(parts.imports)
	doc.Links, doc.Problems = j.links, j.problems
	return doc
}

// Fragment renders the text of a field, method or enum value into Body. It has no ids and no
// heading elements, so it can stand anywhere in a page, and more than once.
func (r *Renderer) Fragment(text string) *Doc {
	return r.fragments.get(r, text, 0, func(j *job) *Doc {
		return j.whole(j.parse(text))
	})
}

// FragmentOn is Fragment for one page, whose relative links and ids it can resolve. It is not cached.
func (r *Renderer) FragmentOn(text string, relative func(path string) (href string, ok bool)) *Doc {
	j := &job{Renderer: r, relative: relative}
	return j.whole(j.parse(text))
}

// Deprecation is Fragment, with a link on each word that Site.Mention knows.
func (r *Renderer) Deprecation(text string) *Doc {
	return r.deprecations.get(r, text, 0, func(j *job) *Doc {
		j.mentionWords = true
		return j.whole(j.parse(text))
	})
}

// Summary returns the gist of a description. It is empty if the text holds nothing but code and
// the sections that introduce it.
func (r *Renderer) Summary(text string) Summary {
	return r.summaries.get(r, text, 0, func(j *job) Summary {
		return j.summary(j.parse(text))
	})
}

// DescriptionMarkdown returns what Description renders as portable Markdown in the default language.
func (r *Renderer) DescriptionMarkdown(text string, relative func(path string) (href string, ok bool)) string {
	j := &job{Renderer: r, relative: relative}
	return j.twin(j.parse(text), 0)
}

// Markdown does the same for what Fragment renders. Its top headings are at level 2 + shift.
func (r *Renderer) Markdown(text string, shift int) string {
	return r.twins.get(r, text, shift, func(j *job) string {
		return j.twin(j.parse(text), shift)
	})
}

// Guide renders a written page into Body. relative resolves a relative destination or a relref
// argument, percent-decoded and without query or fragment.
func (r *Renderer) Guide(g Guide, relative func(path string) (href string, ok bool), taken func(id string) bool) *Doc {
	j := &job{Renderer: r, guide: true, firstLine: max(g.Line, 1), relative: relative, taken: taken}
	blocks := j.parse(g.Text)
	j.identify(blocks)
	doc := j.whole(blocks)
	sortByLine(doc.Problems)
	return doc
}

// GuideMarkdown returns a written page as portable Markdown in the default language.
func (r *Renderer) GuideMarkdown(g Guide, relative func(path string) (href string, ok bool)) string {
	j := &job{Renderer: r, guide: true, firstLine: max(g.Line, 1), relative: relative}
	return j.twin(j.parse(g.Text), 0)
}

func (j *job) whole(blocks []*node) *Doc {
	body := j.part(blocks)
	return &Doc{Body: body, Links: j.links, Problems: j.problems}
}

func (j *job) part(blocks []*node) Part {
	if len(blocks) == 0 {
		return Part{}
	}
	j.link(blocks)
	p := htmlPrinter{languages: j.languages}
	p.nodes(blocks)
	return Part{HTML: p.String(), Headings: p.headings}
}

func (j *job) twin(blocks []*node, shift int) string {
	j.identify(blocks)
	j.link(blocks)
	p := markdownPrinter{language: j.languages[0], shift: shift}
	return strings.TrimSpace(p.blocks(blocks, "\n\n"))
}
