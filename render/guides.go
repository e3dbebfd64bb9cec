package render

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/diag"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/source"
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

// folder is a folder of guides and other files, and the place in the site where it appears.
type folder struct {
	site        *Site
	root, mount string
}

func (s *Site) addGuides() {
	s.add(&page{kind: "guide", name: s.title(), print: s.printHome})
	folders := []*folder{{s, s.cfg.Content, ""}}
	for _, all := range s.series {
		for _, e := range all.editions {
			if e.hasPages() {
				folders = append(folders, &folder{s, e.source.Docs, e.dir})
			}
		}
	}
	owners := map[string]string{}
	for _, f := range folders {
		if f.root != "" {
			f.walk(owners)
		}
	}
	slices.SortFunc(s.guides, func(a, b *guide) int {
		// As in Hugo, a guide with no weight comes after those that have one.
		return cmp.Or(unweighted(a)-unweighted(b), cmp.Compare(a.Weight, b.Weight),
			cmp.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title)), cmp.Compare(a.dir, b.dir))
	})
}

func unweighted(g *guide) int {
	if g.Weight == 0 {
		return 1
	}
	return 0
}

// walk adds the folder's files. owners maps the lower-case paths so far to the files that made them.
func (f *folder) walk(owners map[string]string) {
	output, _ := os.Stat(f.site.cfg.Output) // it need not exist
	_ = fs.WalkDir(os.DirFS(f.root), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(f.root, filepath.FromSlash(name))
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".") && name != ".well-known"
		switch {
		case err != nil:
		case entry.IsDir():
			if info, _ := entry.Info(); hidden || info != nil && output != nil && os.SameFile(info, output) {
				return fs.SkipDir
			}
		case !hidden && !strings.HasSuffix(name, "~"):
			err = f.add(name, file, owners)
		}
		if err != nil {
			f.site.report(asDiagnostics(err, diag.Place{File: file})...)
		}
		return nil
	})
}

// read refuses a symbolic link that leads out of the folder, which could publish any file.
func (f *folder) read(name string) ([]byte, error) {
	file, err := os.OpenInRoot(f.root, filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}

func isMarkdown(name string) bool { return strings.EqualFold(path.Ext(name), ".md") }

// pageDir is the folder of the page that a Markdown file, or a folder's index, becomes.
func (f *folder) pageDir(name string) string {
	if isMarkdown(name) {
		name = name[:len(name)-len(".md")]
	}
	dir := f.mount
	parts := strings.Split(name, "/")
	for i, part := range parts {
		if isIndex := part == "index" || part == "_index"; part != "." && (!isIndex || i < len(parts)-1) {
			dir += model.Slug(strings.Join(strings.Fields(part), "-")) + "/"
		}
	}
	return dir
}

// filePath is where any other file goes: beside the pages of its folder, under its own name.
func (f *folder) filePath(name string) string {
	dir, base := path.Split(name)
	if strings.HasPrefix(dir, ".well-known/") {
		return f.mount + name
	}
	return f.pageDir(dir+"index") + base
}

func (f *folder) add(name, file string, owners map[string]string) error {
	s, target := f.site, f.filePath(name)
	var g *guide
	if isMarkdown(name) {
		text, err := f.read(name)
		if err != nil {
			return err
		}
		parsed, problems := prose.ParseGuide(string(source.Text(text)))
		if s.reportProse(diag.Place{File: file}, problems); parsed.Draft {
			return nil
		}
		g = &guide{Guide: parsed, folder: f, name: name, file: file, dir: f.pageDir(name)}
		target = g.dir + htmlFile
	}

	p, base := s.pageAt(target)
	takesText := g != nil && p != nil && (p.dir == "" || p.kind == "package")
	switch key := strings.ToLower(target); {
	case owners[key] != "":
		return diag.Errorf(diag.Place{File: file}, "it would be published at %s, as %s is; rename one of them", target, owners[key])
	case s.files[target] != nil || p != nil && base == htmlFile && !takesText:
		return diag.Errorf(diag.Place{File: file}, "it would be published at %s, which docgen generates; rename it", target)
	default:
		owners[key] = file
	}

	if g == nil {
		s.files[target] = func(dst []byte) ([]byte, error) {
			content, err := f.read(name)
			if err != nil {
				return dst, diag.Errorf(diag.Place{File: file}, "%v", err)
			}
			return append(dst, content...), nil
		}
		return nil
	}
	e := s.editionAt(g.dir)
	if g.prose = s.prose; e != nil {
		g.prose = e.prose
	}
	if takesText {
		p.guide = g
		return nil
	}
	g.Title = cmp.Or(g.Title, path.Base(g.dir))
	p = &page{dir: g.dir, kind: "guide", edition: e, guide: g}
	p.print = func(w printer) {
		w.guide(g)
		s.printGuidesBelow(w, p)
	}
	s.add(p)
	s.guides = append(s.guides, g)
	return nil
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

// guidesBelow lists the guides whose parent is p. Those among the reference pages count as the
// package's, so that every guide is linked from somewhere.
func (s *Site) guidesBelow(p *page) []*guide {
	var below []*guide
	for _, g := range s.guides {
		above := s.parent(s.pages[g.dir])
		for above.kind != "guide" && above.kind != "package" {
			above = s.parent(above)
		}
		if above == p {
			below = append(below, g)
		}
	}
	return below
}
