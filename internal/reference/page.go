package reference

import (
	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// Page is the content of one page, below its title.
type Page struct {
	Topic *Topic
	// Languages lists the languages that the page was made for. Whatever varies by language is a
	// slice in this order.
	Languages []lang.ID
	Blocks    []Block
	// Texts lists the descriptions and guides on the page, each with the place where it was written.
	// It leaves out a field's text that is only words.
	Texts []Text
	// Problems lists what is wrong on the page.
	Problems diag.List

	site *Site
	// version gives the page its SDKs and its links. It is nil on some pages outside any package.
	version *catalog.Version
}

// Text is a description or a guide, and its place.
type Text struct {
	Place diag.Place
	Doc   *prose.Document
}

// PlaceOf is the place of a line of the text. In a schema it is the text's own place, as a line of a
// description is no line of the file.
func (t Text) PlaceOf(line int) diag.Place {
	if t.Place.Path != "" {
		return t.Place
	}
	return diag.Place{File: t.Place.File, Line: line}
}

// Page makes the page of a topic for some of the catalog's languages.
func (s *Site) Page(t *Topic, languages []lang.ID) *Page {
	b := s.newBuilder(t, languages)
	b.Blocks = t.content(b)
	if isFromTag(t.Version) {
		b.Problems = nil
	}
	return b.Page
}

func (s *Site) newBuilder(t *Topic, languages []lang.ID) *builder {
	b := &builder{Page: &Page{Topic: t, Languages: languages, site: s, version: s.VersionOf(t)}}
	b.around = prose.Page{Relative: b.resolvePath, HasID: b.hasID, Taken: b.isTaken}
	if b.version != nil {
		b.parser = s.parsers[b.version]
		for _, id := range languages {
			b.sdks = append(b.sdks, sdkOf(b.version, id))
		}
	}
	return b
}

func sdkOf(v *catalog.Version, id lang.ID) lang.SDK {
	for _, sdk := range v.SDKs {
		if sdk.ID() == id {
			return sdk
		}
	}
	return nil
}

// TokenHref is where a token of the page's generated code leads, or "".
func (p *Page) TokenHref(t lang.Token) string { return p.site.tokenHref(p.version, t) }

// builder makes one page. Its methods return blocks, and note the page's texts and problems on the way.
type builder struct {
	*Page
	sdks   []lang.SDK
	parser *prose.Parser
	// around is what a description needs to know of the page.
	around prose.Page
	// idsOnly leaves the texts out, but for their ids.
	idsOnly bool
}

// perLanguage makes some blocks for each of the page's languages.
func (b *builder) perLanguage(blocksFor func(lang.SDK) []Block) PerLanguage {
	all := make(PerLanguage, len(b.sdks))
	for i, sdk := range b.sdks {
		all[i] = blocksFor(sdk)
	}
	return all
}

func (b *builder) notFound() []Block {
	return []Block{section("dg-not-found", "There is no page at this address",
		Paragraph{Words("It may have moved. Search for it, or start from the "), LinkTo("home page", ""), Words(".")})}
}
