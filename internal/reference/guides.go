package reference

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// written is what a site knows of its folders of guides, beside their pages.
type written struct {
	reader *content.Reader
	// Repository is found when the first guide asks for it.
	Repository func() content.Repository
	// baseAddress is the address of the site's root. It may have no host.
	baseAddress *url.URL
	// withGuide lists the topics that have a guide.
	withGuide []*Topic
	// otherFiles lists the files beside the guides, published or not.
	otherFiles []*content.File
}

// Written lists the topics that have a guide, be it their whole text, an overview or an addition.
func (w *written) Written() []*Topic { return w.withGuide }

// Included lists the files outside the folders of guides that guides take text or images from.
func (w *written) Included() []string { return w.reader.Included() }

// addContent adds the guides of the content folder and of each version's docs. The other files wait for
// AddUsedFiles.
func (s *Site) addContent(cfg *config.Config) (problems diag.List) {
	s.reader, s.baseAddress = content.NewReader(cfg), baseAddress(cfg.BaseURL)
	s.Repository = sync.OnceValue(func() content.Repository { return s.findRepository(cfg) })
	var guides []*content.Guide
	for _, folder := range s.folders(cfg) {
		listing, found := s.reader.Read(folder)
		guides = append(guides, listing.Guides...)
		s.otherFiles = append(s.otherFiles, listing.Files...)
		if folder.FS == nil {
			problems = append(problems, found...)
		}
	}
	published, found := s.addGuides(guides)
	s.withGuide = published
	s.arrangeGuides()
	return append(problems, found...)
}

// folders lists the content folder, and then the versions' docs with each package's newest first.
func (s *Site) folders(cfg *config.Config) []content.Folder {
	newest, older := []content.Folder{{Docs: source.Docs{Path: cfg.Content}}}, []content.Folder(nil)
	for _, v := range s.Catalog.WithPages() {
		folder := content.Folder{Docs: v.Docs, Mount: v.Dir}
		if v.IsOld() {
			older = append(older, folder)
		} else {
			newest = append(newest, folder)
		}
	}
	return slices.DeleteFunc(append(newest, older...), func(folder content.Folder) bool { return folder.Path == "" })
}

// addGuides puts each guide on its page, and returns the topics that got one.
func (s *Site) addGuides(guides []*content.Guide) (published []*Topic, problems diag.List) {
	var strays []*content.Guide
	for _, g := range guides {
		if s.isStrayAddition(g) {
			strays = append(strays, g)
			continue
		}
		err := s.Claim(g.Dir+HTMLFile, g.File)
		if err == nil {
			published = append(published, s.addGuide(g))
		} else if g.IsOnDisk() {
			problems = append(problems, diag.From(err, diag.Place{File: g.File})...)
		}
	}
	return published, append(problems, s.warnOfStrays(strays, published)...)
}

// addGuide makes a page of g, unless it is the text of one that the site has already.
func (s *Site) addGuide(g *content.Guide) *Topic {
	topic := s.topics[g.Dir]
	if topic == nil {
		g.Title = cmp.Or(g.Title, g.FileTitle())
		topic = &Topic{Dir: g.Dir, Kind: KindGuide, Version: s.versionAt(g.Dir), content: (*builder).guidePage}
		s.add(topic)
		s.Guides = append(s.Guides, topic)
	}
	topic.Guide = g
	return topic
}

// arrangeGuides puts the guides in reading order, and lists each under the page above it.
func (s *Site) arrangeGuides() {
	slices.SortFunc(s.Guides, func(a, b *Topic) int { return content.ReadingOrder(a.Guide, b.Guide) })
	for _, guide := range s.Guides {
		// A guide among the reference pages counts as the package's, so that every guide is linked.
		above := s.Parent(guide)
		for above.Kind != KindGuide && above.Kind != KindPackage {
			above = s.Parent(above)
		}
		above.Below = append(above.Below, guide)
	}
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
	owner := cmp.Or(s.owners[key], s.owners[key+"/"])
	for dir := path.Dir(key); dir != "."; dir = path.Dir(dir) {
		owner = cmp.Or(owner, s.owners[dir])
		s.owners[dir+"/"] = file
	}
	if owner != "" {
		return fmt.Errorf("it would be published at %s, which clashes with %s; rename one of them", target, owner)
	}
	if s.isGenerated(key) && !s.takesGuide(key, file) {
		return fmt.Errorf("it would be published at %s, which docgen generates; rename it", target)
	}
	s.owners[key] = file
	return nil
}

// isGenerated reports whether docgen has its own use for a path.
func (s *Site) isGenerated(name string) bool {
	folder, base := path.Split(name)
	isPage := base == HTMLFile && s.topics[folder] != nil
	return isPage || s.files[name] || s.topics[name+"/"] != nil || strings.HasPrefix(name, DataDir) || strings.HasPrefix(name, AssetDir)
}

// takesGuide reports whether a file is a guide, and the generated page at a path has room for one.
func (s *Site) takesGuide(name, file string) bool {
	t := s.topics[strings.TrimSuffix(name, HTMLFile)]
	return t != nil && content.IsMarkdown(file) && (t.Dir == "" || t.Kind == KindPackage || t.Member != nil)
}

// guideLink finds what a relative link in a guide leads to.
func (s *Site) guideLink(g *content.Guide, target string) (string, bool) {
	for _, candidate := range g.Candidates(target) {
		if href, ok := s.PathHref(candidate); ok {
			return href, true
		}
	}
	href := s.repositoryLink(g, target)
	return href, href != ""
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
