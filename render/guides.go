package render

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/prose"
)

// guide is a page that somebody wrote.
type guide struct {
	prose.Guide
	folder *folder
	name   string // within the folder, with slashes
	file   string // as diagnostics name it
	dir    string
	prose  *prose.Renderer
}

func (s *Site) addGuides() {
	folders := []*folder{{s, s.cfg.Content, ""}}
	for _, all := range s.series {
		for _, e := range all.editions {
			if e.hasPages() {
				folders = append(folders, &folder{s, e.source.Docs, e.dir})
			}
		}
	}
	for _, f := range folders {
		if f.root != "" {
			f.walk()
		}
	}
	slices.SortFunc(s.guides, func(a, b *guide) int {
		// As in Hugo, a guide with no weight comes after those that have one.
		return cmp.Or(unweighted(a)-unweighted(b), cmp.Compare(a.Weight, b.Weight),
			cmp.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title)), cmp.Compare(a.dir, b.dir))
	})
	for _, g := range s.guides {
		// One among the reference pages counts as the package's, so that every guide is linked.
		above := s.parent(s.pages[g.dir])
		for above.kind != "guide" && above.kind != "package" {
			above = s.parent(above)
		}
		above.below = append(above.below, g)
	}
}

func unweighted(g *guide) int {
	if g.Weight == 0 {
		return 1
	}
	return 0
}

// addGuide makes a page of g, unless it is the text of the home page or of a package's overview.
func (s *Site) addGuide(g *guide) {
	e := s.editionAt(g.dir)
	if g.prose = s.prose; e != nil {
		g.prose = e.prose
	}
	if p := s.pages[g.dir]; p != nil {
		p.guide = g
		return
	}
	g.Title = cmp.Or(g.Title, fileTitle(g.name))
	p := &page{dir: g.dir, kind: "guide", edition: e, guide: g}
	p.print = func(w printer) {
		w.guide(g)
		printGuidesBelow(w, p)
	}
	s.add(p)
	s.guides = append(s.guides, g)
}

// fileTitle is the name of a guide's file or, for an index, of its folder.
func fileTitle(name string) string {
	if title := strings.TrimSuffix(path.Base(name), path.Ext(name)); !isIndex(title) {
		return title
	}
	return path.Base(path.Dir(name))
}

// resolve finds what a relative link in the guide leads to. Writers mean it from the file's folder,
// as on GitHub, or from the page's address, as in Hugo.
func (g *guide) resolve(target string) (string, bool) {
	f := g.folder
	name := path.Join(path.Dir(g.name), target)
	if strings.HasPrefix(target, "/") {
		name = path.Clean(target[1:])
	}
	candidates := []string{path.Join(f.mount, name), path.Join(g.dir, target)}
	if fs.ValidPath(name) {
		candidates = slices.Insert(candidates, 0, f.filePath(name), f.pageDir(name))
	}
	for _, candidate := range candidates {
		if href, ok := f.site.href(strings.TrimPrefix(path.Clean("/"+candidate), "/")); ok && !strings.HasPrefix(candidate, "..") {
			return href, true
		}
	}
	return "", false
}

func (g *guide) summary() string {
	if g.Description != "" {
		return g.Description
	}
	return g.prose.Summary(g.Text).Text
}
