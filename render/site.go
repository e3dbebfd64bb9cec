// Package render turns Pulumi package schemas into a documentation site: a list of files, each
// rendered on request.
package render

import (
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/render/diag"
)

// Site is a set of files. It is safe for concurrent use, and gives the same bytes every time.
type Site struct {
	cfg   *Config
	pages *reference.Site
	// files holds everything but the pages, by path.
	files map[string]file
	theme *theme

	// baseURL ends in a slash. It is empty unless the config's is absolute.
	baseURL string
	// markdownLanguages lists the languages in which each page is also Markdown.
	markdownLanguages []lang.ID

	loadProblems diag.List
	pageProblems memo.Map[*reference.Topic, diag.List]
	recent       recentPages
	printedTypes memo.Map[sharedTypes, string]
	folders      func() map[string][]fs.DirEntry
}

// file appends its content to dst.
type file func(dst []byte) ([]byte, error)

func fixed(content []byte) file {
	return func(dst []byte) ([]byte, error) { return append(dst, content...), nil }
}

func newSite(cfg *Config, pages *reference.Site) *Site {
	s := &Site{
		cfg: cfg, pages: pages,
		files: map[string]file{}, markdownLanguages: markdownLanguages(cfg, pages.Catalog.Languages),
	}
	s.folders = sync.OnceValue(s.listFolders)
	if base, err := url.Parse(strings.TrimSuffix(cfg.BaseURL, "/") + "/"); err == nil && base.IsAbs() {
		s.baseURL = base.String()
	}
	return s
}

// addFile adds a file that is not a page, and lets texts link to it.
func (s *Site) addFile(path string, f file) {
	s.files[path] = f
	s.pages.AddFile(path)
}

// addDefault adds a file unless the content or the theme has its own.
func (s *Site) addDefault(path string, f file) {
	if s.files[path] == nil {
		s.addFile(path, f)
	}
}

// Paths lists every file, sorted, with slashes and no leading slash.
func (s *Site) Paths() []string {
	topics := s.pages.Topics()
	paths := slices.AppendSeq(make([]string, 0, 2*len(topics)+len(s.files)), maps.Keys(s.files))
	for _, t := range topics {
		paths = append(paths, t.Dir+reference.HTMLFile)
		for _, id := range s.markdownLanguages {
			paths = append(paths, t.Dir+s.markdownFile(id))
		}
	}
	slices.Sort(paths)
	return paths
}

// Append renders one file onto dst. The error is fs.ErrNotExist if the site has no such file.
func (s *Site) Append(dst []byte, name string) ([]byte, error) {
	if render := s.files[name]; render != nil {
		return render(dst)
	}
	dir, base := path.Split(name)
	if t := s.pages.Topic(dir); t != nil {
		if base == reference.HTMLFile {
			return s.appendHTML(dst, t, location{dir: t.Dir})
		}
		for _, id := range s.markdownLanguages {
			if base == s.markdownFile(id) {
				return s.appendMarkdown(dst, t, id), nil
			}
		}
	}
	return dst, &fs.PathError{Op: "render", Path: name, Err: fs.ErrNotExist}
}

// BasePath is the path that the site is published under, such as "/" or "/docs/".
func (s *Site) BasePath() string { return s.pages.BasePath }
