package reference

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/content"
)

// home makes the site's first page.
func (b *builder) home() []Block {
	only := b.site.Catalog.Only()
	if only != nil && b.Topic.Guide == nil {
		return b.overviewAsHome(only)
	}
	var blocks []Block
	if b.Topic.Guide != nil {
		blocks = append(blocks, b.guide())
	}
	blocks = append(blocks, b.guidesBelow()...)
	blocks = append(blocks, b.catalogue()...)
	if only == nil {
		return blocks
	}
	blocks = append(blocks, b.packageLinks(), b.install())
	return append(blocks, b.contents(only.Modules[0])...)
}

// overviewAsHome repeats the overview of a site's only package, with the site's own guides among its guides.
func (b *builder) overviewAsHome(v *catalog.Version) []Block {
	home := b.Topic
	overview := *b.site.Topic(v.Dir)
	overview.Below = slices.Concat(b.site.PackageGuides(v), home.Below)
	b.Topic = &overview
	blocks := b.overview()
	b.Topic = home
	return blocks
}

// catalogue presents the packages, in a section for each group.
func (b *builder) catalogue() []Block {
	var blocks []Block
	for i, group := range b.site.PackageGroups() {
		var cards Cards
		for _, series := range group.Series {
			cards = append(cards, b.card(series.Newest))
		}
		id := "dg-packages"
		if i > 0 {
			id += "-" + strconv.Itoa(i+1)
		}
		blocks = append(blocks, section(id, group.Name, cards))
	}
	return blocks
}

func (b *builder) card(v *catalog.Version) Card {
	card := Card{
		Name: LinkTo(v.Title(), v.Dir), Version: v.Version, Logo: LogoURL(v),
		Counts: ModuleTally(v.Modules...),
	}
	if summary := b.site.parsers[v].Summary(v.Info.Description); summary.Text != "" {
		card.Summary = &summary
	}
	return card
}

// PackageGroups lists the packages by group, in the config's order. Those of no group come last, under a general name.
func (s *Site) PackageGroups() []catalog.Group {
	groups := slices.Clone(s.Catalog.Groups())
	for i, group := range groups {
		switch {
		case group.Name != "":
		case len(groups) > 1:
			groups[i].Name = "Other packages"
		default:
			groups[i].Name = english.PluralWord(len(group.Series), "Package", "")
		}
	}
	return groups
}

// InstallationGuide returns a package's page on how to install it, such as installation-configuration.md, or nil.
func (s *Site) InstallationGuide(v *catalog.Version) *Topic {
	for _, guide := range s.Topic(v.Dir).Below {
		if strings.HasPrefix(path.Base(guide.Dir), "install") {
			return guide
		}
	}
	return nil
}

// PackageGuides lists the guides below a package's overview, with the one on installation first.
func (s *Site) PackageGuides(v *catalog.Version) []*Topic {
	guides := s.Topic(v.Dir).Below
	at := slices.Index(guides, s.InstallationGuide(v))
	if at <= 0 {
		return guides
	}
	return slices.Concat(guides[at:at+1], guides[:at], guides[at+1:])
}

// GuideShownOn returns the guide or the addition whose text is on a page, or nil.
func (s *Site) GuideShownOn(t *Topic) *content.Guide {
	if only := s.Catalog.Only(); only != nil && t.Dir == "" && t.Guide == nil {
		return s.Topic(only.Dir).Guide
	}
	return t.Guide
}
