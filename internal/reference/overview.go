package reference

import (
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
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
		// A written overview can be long, so the links come before it.
		blocks = append(blocks, b.packageLinks(), b.guide())
	} else {
		description = b.description(descriptionPlace(v), v.Info.Description)
		blocks = append(blocks, Prose{description.SeeAlso}, Prose{description.Body}, b.packageLinks())
	}
	blocks = append(blocks, baseProvider(&v.Info)...)
	if v.Info.Attribution != "" {
		place := func() diag.Place { return diag.Place{File: v.File, Path: "#/attribution"} }
		blocks = append(blocks, b.fragment(place, v.Info.Attribution))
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
	var links []Span
	if guide := b.site.InstallationGuide(v); guide != nil {
		links = append(links, LinkTo(guide.Title(), guide.Dir))
	}
	links = append(links, LinkTo("API reference", v.Dir+v.Modules[0].Path))
	if len(v.Config) > 0 && v.Provider != nil && !v.Provider.Omitted {
		links = append(links, Link("Configuration", MemberHref(v, v.Provider)+"#"+model.SectionConfiguration))
	}
	if len(v.Series.Versions) > 1 {
		links = append(links, LinkTo("Changes", ChangesDir(v.Series)))
	}
	for _, link := range []Span{Link("Configuration guide", v.Info.ConfigurationDocsURL), Link("Home page", v.Info.Homepage), Link("Source", v.Info.Repository)} {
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

// install says how a project gets the package, in each language for which that is known.
func (b *builder) install() Section {
	return section(b.freeID(model.SectionInstall), "Install", b.perLanguage(func(sdk lang.SDK) []Block {
		command := sdk.Install()
		if len(command) == 0 {
			return []Block{sentence("The schema does not say how a " + sdk.Language().Label + " project installs this package.")}
		}
		return codeBlocks([]lang.Block{{Title: sdk.Language().Label, Code: command}})
	}))
}

// baseProvider says which provider does the work of a package that has no plugin of its own.
func baseProvider(info *schema.PackageInfoSpec) []Block {
	if extension := info.ExtensionParameterization; extension != nil {
		base := extension.BaseProvider
		return []Block{Paragraph{Words("This package extends the provider "), Literal(base.Name), Words(" " + base.Version + ", and takes its configuration from it.")}}
	}
	if parameterization := info.Parameterization; parameterization != nil {
		base := parameterization.BaseProvider
		return []Block{Paragraph{Words("This package is made by the provider "), Literal(base.Name), Words(" " + base.Version + ".")}}
	}
	return nil
}
