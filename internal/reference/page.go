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
	Doc   *prose.Doc
}

// Page makes the page of a topic for some of the catalog's languages.
func (s *Site) Page(t *Topic, languages []lang.ID) *Page {
	b := builder{Page: &Page{Topic: t, Languages: languages, site: s, version: s.VersionOf(t)}}
	if b.version != nil {
		b.prose = s.renderers[b.version]
		for _, id := range languages {
			b.sdks = append(b.sdks, sdkOf(b.version, id))
		}
	}
	b.Blocks = t.content(&b)
	return b.Page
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
	sdks  []lang.SDK
	prose *prose.Renderer
	// description is the page's own text, once it has been read.
	description *prose.Doc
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
