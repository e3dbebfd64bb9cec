package prose

import (
	"strings"

	"github.com/docgen/docgen/internal/markdown"
)

// Description renders the text of a resource, function, type or package. Its headings start at h2,
// with ids for which taken is false. relative resolves a relative destination, or "#id" for an id that
// the page has outside this text. Either may be nil.
func (r *Renderer) Description(text string, relative func(path string) (href string, ok bool), taken func(id string) bool) *Doc {
	j := r.job(relative, taken)
	parts := divide(j.parse(text))
	j.identify(parts.body, parts.examples, parts.imports)
	doc := &Doc{SeeAlso: j.printed(parts.seeAlso).HTML}
	doc.Body, doc.Examples, doc.Import = j.printed(parts.body), j.printed(parts.examples), j.printed(parts.imports)
	doc.Links, doc.Problems = j.links, j.problems
	return doc
}

// Fragment renders the text of a field, method or enum value into Body. It has no ids and no
// heading elements, so it can stand anywhere in a page, and more than once.
func (r *Renderer) Fragment(text string) *Doc {
	return r.old.fragments.get(r.Parser, text, func(j *job) *Doc {
		return j.whole(j.parse(text))
	})
}

// FragmentOn is Fragment for one page, whose relative links and ids it can resolve. It is not cached.
func (r *Renderer) FragmentOn(text string, relative func(path string) (href string, ok bool)) *Doc {
	j := r.job(relative, nil)
	return j.whole(j.parse(text))
}

// Deprecation is Fragment, with a link on each word that Site.Mention knows.
func (r *Renderer) Deprecation(text string) *Doc {
	return r.old.deprecations.get(r.Parser, text, func(j *job) *Doc {
		j.mentionWords = true
		return j.whole(j.parse(text))
	})
}

// DescriptionMarkdown returns what Description renders as portable Markdown in the default language.
func (r *Renderer) DescriptionMarkdown(text string, relative func(path string) (href string, ok bool)) string {
	j := r.job(relative, nil)
	return j.twin(j.parse(text), 0)
}

// Markdown does the same for what Fragment renders. Its top headings are at level 2 + shift.
func (r *Renderer) Markdown(text string, shift int) string {
	return r.old.twins[shift].get(r.Parser, text, func(j *job) string {
		return j.twin(j.parse(text), shift)
	})
}

// Guide renders a written page into Body. relative resolves a relative destination or a relref
// argument, percent-decoded and without query or fragment.
func (r *Renderer) Guide(g Guide, relative func(path string) (href string, ok bool), taken func(id string) bool) *Doc {
	j := r.job(relative, taken)
	j.guide, j.firstLine = true, max(g.Line, 1)
	blocks := j.parse(g.Text)
	j.identify(blocks)
	doc := j.whole(blocks)
	sortByLine(doc.Problems)
	return doc
}

// GuideMarkdown returns a written page as portable Markdown in the default language.
func (r *Renderer) GuideMarkdown(g Guide, relative func(path string) (href string, ok bool)) string {
	j := r.job(relative, nil)
	j.guide, j.firstLine = true, max(g.Line, 1)
	return j.twin(j.parse(g.Text), 0)
}

func (j *job) whole(blocks []*node) *Doc {
	body := j.printed(blocks)
	return &Doc{Body: body, Links: j.links, Problems: j.problems}
}

func (j *job) printed(blocks []*node) Part {
	if len(blocks) == 0 {
		return Part{}
	}
	j.link(blocks)
	p := htmlPrinter{languages: j.languages}
	p.nodes(blocks)
	return Part{HTML: p.String(), Headings: headingsOf(blocks)}
}

func (j *job) twin(blocks []*node, shift int) string {
	j.identify(blocks)
	j.link(blocks)
	p := markdownPrinter{language: j.languages[0], shift: shift}
	return strings.TrimSpace(p.blocks(blocks, "\n\n"))
}

// Renderer is being replaced by Parser.
type Renderer struct {
	*Parser
	old *oldCaches
}

type oldCaches struct {
	fragments, deprecations cache[*Doc]
	twins                   [7]cache[string]
}

type oldSite interface {
	Ref(ref string) (Target, bool)
	Mention(name string) (href string, ok bool)
	Page(path string) (href string, ok bool)
}

type adapted struct{ oldSite }

func (adapted) Owns(string) bool                      { return false }
func (adapted) Ignores(string) bool                   { return false }
func (adapted) Anchor(_, _ string) (string, bool)     { return "", false }
func (adapted) Forms(_, code string) (string, string) { return code, code }

// New returns a Renderer.
func New(languages []string, site oldSite) *Renderer {
	return &Renderer{NewParser(languages, adapted{site}), &oldCaches{}}
}

// For returns a Renderer for another package of the same site.
func (r *Renderer) For(site oldSite) *Renderer { return &Renderer{r.Parser.For(adapted{site}), r.old} }

func (r *Renderer) job(relative func(string) (string, bool), taken func(string) bool) *job {
	page := Page{Relative: relative, Taken: taken}
	if relative != nil {
		page.HasID = func(id string) bool { _, ok := relative("#" + id); return ok }
	}
	return r.newJob(page)
}

// Doc is being replaced by Document.
type Doc struct {
	SeeAlso                string
	Body, Examples, Import Part
	Links                  []Link
	Problems               []Problem
}

// Destination has moved to package markdown.
func Destination(href string) string { return markdown.Destination(href) }

// CodeSpan has moved to package markdown.
func CodeSpan(code string) string { return markdown.CodeSpan(code) }

// CodeBlock has moved to package markdown.
func CodeBlock(language, code string) string { return markdown.CodeBlock(language, code) }
