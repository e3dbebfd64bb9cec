package reference

import (
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// keep notes a text of the page, and its problems.
func (b *builder) keep(place diag.Place, doc *prose.Doc) *prose.Doc {
	b.Texts = append(b.Texts, Text{place, doc})
	for _, p := range doc.Problems {
		if place.Path == "" {
			place.Line = p.Line
		}
		b.Problems = append(b.Problems, diag.Diagnostic{Kind: p.Kind, Place: place, Message: p.Message, Hint: p.Hint, Link: p.Link})
	}
	return doc
}

// describe reads the page's own description. It returns the banners that go first, and the body.
func (b *builder) describe(place diag.Place, text string) (seeAlso, body Prose) {
	if text == "" {
		return seeAlso, body
	}
	b.description = b.keep(place, b.prose.Description(text, b.resolveLink, b.hasID))
	seeAlso.HTML = b.description.SeeAlso
	return seeAlso, Prose{b.description.Body, func() string { return b.prose.DescriptionMarkdown(text, b.resolvePath) }}
}

// examples returns the rest of the page's own description.
func (b *builder) examples() []Block {
	if b.description == nil {
		return nil
	}
	return []Block{Prose{Part: b.description.Examples}, Prose{Part: b.description.Import}}
}

// fragment reads a description that shares its page. It is read once for all pages, unless it has a
// link that only this page could resolve.
func (b *builder) fragment(place diag.Place, text string) Prose {
	doc := b.prose.Fragment(text)
	if len(doc.Problems) > 0 && b.Topic.Member != nil {
		doc = b.prose.FragmentOn(text, b.resolveLink)
	}
	return Prose{b.keep(place, doc).Body, func() string { return b.prose.Markdown(text, 2) }}
}

func (b *builder) deprecation(place diag.Place, doc model.Doc) Deprecation {
	reason := b.keep(place, b.prose.Deprecation(doc.Deprecation))
	return Deprecation{doc.Deprecation, Prose{reason.Body, func() string { return b.prose.Markdown(doc.Deprecation, 3) }}}
}

// guide reads the page's guide.
func (b *builder) guide() Prose {
	g, renderer := b.Topic.Guide, b.site.renderers[b.Topic.Version]
	resolve := func(target string) (string, bool) {
		for _, candidate := range g.Candidates(target) {
			if href, ok := b.site.PathHref(candidate); ok {
				return href, true
			}
		}
		return "", false
	}
	// A guide of its own has no sections to clash with, so "## Install" can be #install.
	taken := func(id string) bool {
		return b.hasID(id) && (b.Topic.Kind == KindPackage || strings.HasPrefix(id, "dg-"))
	}
	doc := b.keep(diag.Place{File: g.File}, renderer.Guide(g.Guide, resolve, taken))
	return Prose{doc.Body, func() string { return renderer.GuideMarkdown(g.Guide, resolve) }}
}

// hasID reports whether the page has its own use for an id.
func (b *builder) hasID(id string) bool {
	return model.IsReservedID(id) || b.Topic.Member != nil && b.Topic.Member.HasAnchor(id)
}

// resolveLink resolves a link from this page. Of its sections, a text can name those that it always has.
func (b *builder) resolveLink(target string) (string, bool) {
	id, isFragment := strings.CutPrefix(target, "#")
	if !isFragment {
		return b.resolvePath(target)
	}
	m := b.Topic.Member
	has := m != nil && (m.HasAnchor(id) || m.Kind != model.KindType && (id == model.SectionInputs || id == model.SectionOutputs))
	if doc := b.description; doc != nil {
		headings := slices.Concat(doc.Body.Headings, doc.Examples.Headings, doc.Import.Headings)
		has = has || slices.ContainsFunc(headings, func(h prose.Heading) bool { return h.ID == id })
	}
	return target, has
}

// resolvePath resolves a relative link of a description, which was written for the Registry's matching
// URLs. A link to an .html file was written for some other site.
func (b *builder) resolvePath(target string) (string, bool) {
	joined := path.Join(b.Topic.Dir, strings.ToLower(target))
	if path.Ext(target) == ".html" || !strings.HasPrefix(joined+"/", b.version.Dir) {
		return "", false
	}
	return b.site.PathHref(joined)
}
