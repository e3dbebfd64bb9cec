package render

import (
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
)

const llmsFile = "llms.txt"

// addLLMs adds the indexes of the Markdown pages: one for the site, and one for each version.
func (s *Site) addLLMs() {
	s.addDefault(llmsFile, s.appendSiteLLMs)
	for _, v := range s.pages.Catalog.WithPages() {
		s.addDefault(v.Dir+llmsFile, func(dst []byte) ([]byte, error) { return s.appendPackageLLMs(dst, v), nil })
	}
}

// appendSiteLLMs lists the guides, and each package down to its modules.
func (s *Site) appendSiteLLMs(dst []byte) ([]byte, error) {
	var guides reference.List
	for _, guide := range s.pages.Guides {
		if guide.Version == nil || !guide.Version.IsOld() {
			guides = append(guides, llmsItem(guide.Title(), guide.Dir, s.pages.GuideSummary(guide)))
		}
	}
	sections := llmsSection("Guides", guides)
	for _, series := range s.pages.Catalog.Series {
		v := series.Newest
		items := reference.List{
			llmsItem("Overview", v.Dir, s.pages.Summary(s.pages.Topic(v.Dir))),
			llmsItem("Every resource and function", v.Dir+llmsFile, ""),
		}
		for _, m := range v.Modules {
			if counts := reference.ModuleTally(m); counts != "" {
				items = append(items, llmsItem(s.pages.Topic(v.Dir+m.Path).Title(), v.Dir+m.Path, counts))
			}
		}
		sections = append(sections, llmsSection(v.Title(), items)...)
	}
	return s.appendLLMs(dst, s.pages.Topic(""), s.pages.Title, sections), nil
}

// appendPackageLLMs lists a version's guides, resources and functions.
func (s *Site) appendPackageLLMs(dst []byte, v *catalog.Version) []byte {
	start := reference.List{llmsItem("Overview", v.Dir, "")}
	for _, guide := range s.pages.Guides {
		if guide.Version == v {
			start = append(start, llmsItem(guide.Title(), guide.Dir, s.pages.GuideSummary(guide)))
		}
	}
	if s.cfg.SchemaDownload {
		start = append(start, llmsItem("Schema", v.Dir+reference.SchemaFile, "The package's Pulumi schema, as JSON."))
	}
	members := map[model.Kind]reference.List{}
	for m := range v.Shown() {
		if m.Kind == model.KindType {
			continue
		}
		name := strings.TrimSpace(m.Parent.Name + " " + m.Name)
		if m.Deprecated {
			name += " (deprecated)"
		}
		members[m.Kind] = append(members[m.Kind], llmsItem(name, v.Dir+m.Path, s.pages.MemberSummary(v, m).Text))
	}
	sections := llmsSection("Start here", start)
	sections = append(sections, llmsSection("Resources", members[model.KindResource])...)
	sections = append(sections, llmsSection("Functions", members[model.KindFunction])...)
	return s.appendLLMs(dst, s.pages.Topic(v.Dir), strings.TrimSpace(v.Title()+" "+v.Version), sections)
}

// appendLLMs writes an llms.txt that lies beside the page of a topic.
func (s *Site) appendLLMs(dst []byte, t *reference.Topic, title string, sections []reference.Block) []byte {
	intro := reference.Paragraph{reference.Words("Every page is also Markdown. Add to its address")}
	separator := " "
	for _, id := range s.markdownLanguages {
		intro = append(intro, reference.Words(separator), reference.Literal(s.markdownFile(id)), reference.Words(" for "+languages.ByID(id).Label))
		separator = ", or "
	}
	blocks := []reference.Block{reference.Note{Text: []reference.Span{reference.Words(s.pages.Summary(t))}}, append(intro, reference.Words("."))}

	var w markdownPrinter
	w.section(title, append(blocks, sections...))
	return location{dir: t.Dir, root: s.baseURL, pageFile: markdownFile}.appendRelative(dst, w.buf)
}

func llmsSection(title string, items reference.List) []reference.Block {
	if len(items) == 0 {
		return nil
	}
	return []reference.Block{reference.Section{Title: title, Blocks: []reference.Block{items}}}
}

func llmsItem(title, path, about string) []reference.Span {
	item := []reference.Span{reference.LinkTo(title, path)}
	if about != "" {
		item = append(item, reference.Words(": "+about))
	}
	return item
}
