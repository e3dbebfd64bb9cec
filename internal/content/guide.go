package content

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/diag"
)

// Guide is a page that somebody wrote.
type Guide struct {
	FrontMatter
	// Text is the body, and Line is where it starts in the file.
	Text string
	Line int
	// File is the guide as problems name it.
	File string
	// Dir is the folder of its page, from the site's root.
	Dir string

	tree *tree
	name string
}

// readGuide returns nil for a guide that cannot be read, and so may be a draft.
func (t *tree) readGuide(name, dir string) (*Guide, diag.List) {
	file := t.fileName(name)
	data, err := fs.ReadFile(t.files, name)
	if err != nil {
		return nil, problemWith(file, err)
	}
	data = textfile.Decode(data)
	if err := textfile.CheckUTF8(file, data); err != nil {
		return nil, problemWith(file, err)
	}
	text := string(data)
	matter, body, problems := cutFrontMatter(file, text)
	if problems.Err() != nil {
		return nil, problems
	}
	if matter.Draft {
		return &Guide{FrontMatter: matter}, nil
	}
	return &Guide{FrontMatter: matter, Text: text[body:], Line: lineAt(text, body), File: file, Dir: dir, tree: t, name: name}, problems
}

// Source is the guide's text, as prose reads it.
func (g *Guide) Source() prose.Source {
	return prose.Source{Text: g.Text, Line: g.Line, Title: g.Title, Include: g.include, Shortcodes: g.tree.reader.Shortcodes}
}

// IsOnDisk is false for a guide of a repository's history, which nobody can mend.
func (g *Guide) IsOnDisk() bool { return g.tree.FS == nil }

// FileTitle is the name of the guide's file or, where it is its folder's page, of the folder.
func (g *Guide) FileTitle() string {
	if dir := path.Dir(g.name); g.Dir == g.tree.folderPath(dir) {
		return path.Base(dir)
	}
	return stem(g.name)
}

// nameOf is the name in the guide's folder of the file that a link's path means. It may lead out of the folder.
// A path with a leading slash starts at the project's root if that has the file, as on GitHub, and otherwise at
// the top of the folder, as in Hugo.
func (g *Guide) nameOf(target string) string {
	fromTop, isRooted := strings.CutPrefix(target, "/")
	if !isRooted {
		return path.Join(path.Dir(g.name), target)
	}
	t, inFolder := g.tree, path.Clean(fromTop)
	if _, isListed := t.sitePaths[inFolder]; !isListed && t.hasFile(t.fromRoot(target)) {
		return t.fromRoot(target)
	}
	return inFolder
}

// Candidates lists the paths from the site's root that a relative link in the guide may mean, the
// likeliest first. Writers mean it from the file's folder, as on GitHub, or from the page's address, as in Hugo.
func (g *Guide) Candidates(target string) []string {
	t, name := g.tree, g.nameOf(target)
	var candidates []string
	if sitePath, isKnown := t.sitePaths[name]; isKnown {
		candidates = append(candidates, sitePath)
	} else if sitePath, isKnown := t.reader.sitePaths[t.absolute(name)]; isKnown {
		candidates = append(candidates, sitePath)
	}
	if fs.ValidPath(name) {
		// Hugo finds a page with or without its extension.
		candidates = append(candidates, t.filePath(name), t.pagePath(strings.TrimSuffix(name, ".md")+".md"))
	}
	for _, guess := range []string{path.Join(t.Mount, name), path.Join(g.Dir, target)} {
		if !strings.HasPrefix(guess, "..") {
			candidates = append(candidates, strings.TrimPrefix(path.Clean("/"+guess), "/"))
		}
	}
	return candidates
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
