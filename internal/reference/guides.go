package reference

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// written is what a site knows of its folders of guides, beside their pages.
type written struct{}

// addContent adds the files of the content folder and of each version's docs.
func (s *Site) addContent(cfg *config.Config) (problems diag.List) {
	folders := []*content.Folder{{Root: cfg.Content}}
	for _, v := range s.Catalog.WithPages() {
		folders = append(folders, &content.Folder{Root: v.Source.Docs, Mount: v.Dir})
	}
	for _, folder := range folders {
		if folder.Root == "" {
			continue
		}
		files, found := folder.Files(cfg.Output)
		problems = append(problems, found...)
		for _, file := range files {
			if err := s.addFile(file); err != nil {
				problems = append(problems, diag.From(err, diag.Place{File: file.Source})...)
			}
		}
	}
	slices.SortFunc(s.Guides, func(a, b *Topic) int { return content.ReadingOrder(a.Guide, b.Guide) })
	for _, guide := range s.Guides {
		// A guide among the reference pages counts as the package's, so that every guide is linked.
		above := s.Parent(guide)
		for above.Kind != KindGuide && above.Kind != KindPackage {
			above = s.Parent(above)
		}
		above.Below = append(above.Below, guide)
	}
	return problems
}

func (s *Site) addFile(file *content.File) error {
	if err := s.Claim(file.Path, file.Source); err != nil {
		return err
	}
	g := file.Guide
	switch {
	case g == nil:
		s.Files[file.Path] = file
		s.AddFile(file.Path)
	case s.topics[g.Dir] != nil:
		s.topics[g.Dir].Guide = g
	default:
		g.Title = cmp.Or(g.Title, g.FileTitle())
		topic := &Topic{Dir: g.Dir, Kind: KindGuide, Version: s.versionAt(g.Dir), Guide: g, content: (*builder).guidePage}
		s.add(topic)
		s.Guides = append(s.Guides, topic)
	}
	return nil
}

// versionAt returns the version whose folder holds the path, or nil.
func (s *Site) versionAt(path string) *catalog.Version {
	first, _, _ := strings.Cut(path, "/")
	if overview := s.topics[first+"/"]; overview != nil {
		return overview.Version
	}
	return nil
}

// Claim reserves a path, and the folders above it, for a file of the content or the theme. It ignores
// case, as some disks do.
func (s *Site) Claim(target, file string) error {
	key := strings.ToLower(target)
	folder, base := path.Split(key)
	topic := s.topics[folder]
	takesText := strings.EqualFold(path.Ext(file), ".md") && topic != nil && (topic.Dir == "" || topic.Kind == KindPackage)
	owner := cmp.Or(s.owners[key], s.owners[key+"/"])
	for dir := path.Dir(key); dir != "."; dir = path.Dir(dir) {
		owner = cmp.Or(owner, s.owners[dir])
		s.owners[dir+"/"] = file
	}
	switch {
	case owner != "":
		return fmt.Errorf("it would be published at %s, which clashes with %s; rename one of them", target, owner)
	case s.files[key] || s.topics[key+"/"] != nil || topic != nil && base == HTMLFile && !takesText,
		strings.HasPrefix(key, DataDir), strings.HasPrefix(key, AssetDir):
		return fmt.Errorf("it would be published at %s, which docgen generates; rename it", target)
	}
	s.owners[key] = file
	return nil
}

// guideLink finds what a relative link in a guide leads to.
func (s *Site) guideLink(g *content.Guide, target string) (string, bool) {
	for _, candidate := range g.Candidates(target) {
		if href, ok := s.PathHref(candidate); ok {
			return href, true
		}
	}
	return "", false
}

func (b *builder) guidePage() []Block {
	return append([]Block{b.guide()}, b.guidesBelow()...)
}

// guidesBelow lists the guides whose parent this page is.
func (b *builder) guidesBelow() []Block {
	var rows Listing
	for _, guide := range b.Topic.Below {
		rows = append(rows, Row{Name: LinkTo(guide.Title(), guide.Dir), Detail: []Span{Words(b.site.GuideSummary(guide))}})
	}
	if len(rows) == 0 {
		return nil
	}
	return []Block{section("dg-guides", "Guides", rows)}
}
