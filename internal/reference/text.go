package reference

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// keep notes a text of the page, and its problems.
func (b *builder) keep(text Text) {
	b.Texts = append(b.Texts, text)
	for _, p := range text.Doc.Problems {
		b.Problems = append(b.Problems, diag.Diagnostic{Kind: p.Kind, Place: text.PlaceOf(p.Line), Message: p.Message, Hint: p.Hint, Link: p.Link})
	}
}

// keepIDs notes a text of which only the ids were read.
func (b *builder) keepIDs(ids []string) {
	b.Texts = append(b.Texts, Text{Doc: &prose.Document{IDs: ids}})
}

// noDescription is shared, as most pages have no addition.
var noDescription = &prose.Description{}

// description reads the page's own description.
func (b *builder) description(place diag.Place, text string) *prose.Description {
	if text == "" {
		return noDescription
	}
	if b.idsOnly {
		b.keepIDs(b.parser.DescriptionIDs(text, b.around))
		return noDescription
	}
	description := b.parser.Description(text, b.around)
	b.keep(Text{place, &description.Document})
	return description
}

// addition reads the guide that adds to a member's page. Its headings give way to the description's.
func (b *builder) addition() *prose.Description {
	g := b.Topic.Guide
	if g == nil {
		return noDescription
	}
	around, earlier := b.aroundGuide(), b.textIDs()
	around.Taken = func(id string) bool { return b.isTaken(id) || slices.Contains(earlier, id) }
	if b.idsOnly {
		b.keepIDs(b.parser.GuideIDs(g.Source(), around))
		return noDescription
	}
	addition := b.parser.Addition(g.Source(), around)
	b.keep(Text{diag.Place{File: g.File}, &addition.Document})
	return addition
}

// fragment reads a description that shares its page with others. Most are bare, and need no place.
func (b *builder) fragment(place func() diag.Place, text string) Prose {
	if b.idsOnly {
		return Prose{}
	}
	if part, ok := prose.Bare(text); ok {
		return Prose{part}
	}
	doc := b.parser.Field(text, b.around)
	b.keep(Text{place(), doc})
	return Prose{doc.Body}
}

// deprecation reads the reason why something is deprecated. siblings are the fields that it may name.
func (b *builder) deprecation(place diag.Place, message string, siblings []*model.Field) Deprecation {
	if b.idsOnly {
		return Deprecation{}
	}
	doc := b.parser.Deprecation(message, b.around, func(name string) (prose.Target, bool) { return b.fieldNamed(name, siblings) })
	b.keep(Text{place, doc})
	return Deprecation{Message: message, Reason: Prose{doc.Body}}
}

// fieldNamed finds a field that is not deprecated, by any language's spelling of its name.
func (b *builder) fieldNamed(name string, fields []*model.Field) (prose.Target, bool) {
	wanted := model.FoldName(name)
	for _, f := range fields {
		if !f.Deprecated && model.FoldName(f.Name) == wanted {
			target := fieldTarget(b.version, f)
			target.Href = "#" + f.Anchor
			return target, true
		}
	}
	return prose.Target{}, false
}

// guide reads the page's guide. Its headings keep their ids, and the page's sections give way.
func (b *builder) guide() Prose {
	g, parser, around := b.Topic.Guide, b.site.parsers[b.Topic.Version], b.aroundGuide()
	around.Taken = func(id string) bool { return strings.HasPrefix(id, "dg-") }
	if b.idsOnly {
		b.keepIDs(parser.GuideIDs(g.Source(), around))
		return Prose{}
	}
	doc := parser.Guide(g.Source(), around)
	b.keep(Text{diag.Place{File: g.File}, doc})
	return Prose{doc.Body}
}

// freeID returns the id for a section of a page that may start with a guide.
func (b *builder) freeID(id string) string {
	if slices.Contains(b.textIDs(), id) {
		return "dg-" + id
	}
	return id
}

// textIDs lists the ids in the texts that have been read so far.
func (p *Page) textIDs() []string {
	var ids []string
	for _, text := range p.Texts {
		ids = append(ids, text.Doc.IDs...)
	}
	return ids
}

// aroundGuide is what the page's guide needs to know of the page.
func (b *builder) aroundGuide() prose.Page {
	around := b.around
	around.Relative = func(target string) (string, bool) { return b.site.guideLink(b.Topic.Guide, target) }
	return around
}

// isTaken reports whether the page has its own use for an id.
func (b *builder) isTaken(id string) bool {
	return model.IsReservedID(id) || b.Topic.Member != nil && b.Topic.Member.HasAnchor(id)
}

func (b *builder) hasID(id string) bool {
	_, ok := b.site.Anchor(b.Topic, id)
	return ok
}

// resolvePath resolves a relative link of a description, which was written for the Registry's matching
// URLs. A link to an .html file was written for some other site.
func (b *builder) resolvePath(target string) (string, bool) {
	joined := path.Join(cmp.Or(b.Topic.Dir, b.version.Dir), strings.ToLower(target))
	if path.Ext(target) == ".html" || !strings.HasPrefix(joined+"/", b.version.Dir) {
		return "", false
	}
	return b.site.PathHref(joined)
}
