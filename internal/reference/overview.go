package reference

import (
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// overview makes the first page of a version.
func (b *builder) overview() []Block {
	v := b.version
	var blocks []Block
	description := &prose.Description{}
	if b.Topic.Guide != nil {
		blocks = append(blocks, b.guide())
	} else {
		description = b.description(descriptionPlace(v), v.Info.Description)
		blocks = append(blocks, Prose{description.SeeAlso}, Prose{description.Body})
	}
	blocks = append(blocks, b.packageLinks())
	if v.Info.Attribution != "" {
		blocks = append(blocks, b.fragment(diag.Place{File: v.File, Path: "#/attribution"}, v.Info.Attribution))
	}
	blocks = append(blocks, b.install())
	blocks = append(blocks, examples(description)...)
	blocks = append(blocks, Prose{description.AfterExamples}, Prose{description.Import})
	blocks = append(blocks, b.guidesBelow()...)
	return append(blocks, b.contents(v.Modules[0])...)
}

func descriptionPlace(v *catalog.Version) diag.Place {
	return diag.Place{File: v.File, Path: "#/description"}
}

// packageLinks is the line of links and facts about the package as a whole.
func (b *builder) packageLinks() Paragraph {
	v := b.version
	links := []Span{LinkTo("API reference", v.Dir+v.Modules[0].Path)}
	if len(v.Config) > 0 {
		links = append(links, Link("Configuration", MemberHref(v, v.Provider)+"#"+model.SectionConfiguration))
	}
	if len(v.Series.Versions) > 1 {
		links = append(links, LinkTo("Changes", ChangesDir(v.Series)))
	}
	for _, link := range []Span{Link("Home page", v.Info.Homepage), Link("Source", v.Info.Repository)} {
		if strings.HasPrefix(link.Href, "https://") || strings.HasPrefix(link.Href, "http://") {
			links = append(links, Link(link.Text, diag.Printable(link.Href)))
		}
	}
	for _, fact := range []string{v.Info.Publisher, v.Info.License} {
		if fact != "" {
			links = append(links, Words(fact))
		}
	}
	return joined(links, " · ")
}

func (b *builder) install() Section {
	return section(b.freeID(model.SectionInstall), "Install", b.perLanguage(func(sdk lang.SDK) []Block {
		return codeBlocks([]lang.Block{{Title: languages.ByID(sdk.ID()).Label, Code: sdk.Install()}})
	}))
}
