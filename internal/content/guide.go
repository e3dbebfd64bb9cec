package content

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/prose"
)

// Guide is a page that somebody wrote.
type Guide struct {
	prose.Guide
	// File is the guide as problems name it.
	File string
	// Dir is the folder of its page, from the site's root.
	Dir string

	folder *Folder
	name   string // within the folder, with slashes
}

// Source is the guide's text, as prose reads it.
func (g *Guide) Source() prose.Source {
	return prose.Source{Text: g.Text, Line: g.Line, Title: g.Title}
}

// FileTitle is the name of the guide's file or, for an index, of its folder.
func (g *Guide) FileTitle() string {
	if title := strings.TrimSuffix(path.Base(g.name), path.Ext(g.name)); !isIndex(title) {
		return title
	}
	return path.Base(path.Dir(g.name))
}

// Candidates lists the paths from the site's root that a relative link in the guide may mean, the
// likeliest first. Writers mean it from the file's folder, as on GitHub, or from the page's address, as in Hugo.
func (g *Guide) Candidates(target string) []string {
	f := g.folder
	name := path.Join(path.Dir(g.name), target)
	if strings.HasPrefix(target, "/") {
		name = path.Clean(target[1:])
	}
	candidates := []string{path.Join(f.Mount, name), path.Join(g.Dir, target)}
	if fs.ValidPath(name) {
		candidates = slices.Insert(candidates, 0, f.filePath(name), f.pageDir(name))
	}
	var inSite []string
	for _, candidate := range candidates {
		if !strings.HasPrefix(candidate, "..") {
			inSite = append(inSite, strings.TrimPrefix(path.Clean("/"+candidate), "/"))
		}
	}
	return inSite
}

// ReadingOrder compares guides by weight and then by title. As in Hugo, a guide with no weight comes last.
func ReadingOrder(a, b *Guide) int {
	return cmp.Or(unweighted(a)-unweighted(b), cmp.Compare(a.Weight, b.Weight),
		cmp.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title)), cmp.Compare(a.Dir, b.Dir))
}

func unweighted(g *Guide) int {
	if g.Weight == 0 {
		return 1
	}
	return 0
}
