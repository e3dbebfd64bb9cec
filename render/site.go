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

	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/render/diag"
)

const markdownFile = "index.md"

// Site is a set of files. It is safe for concurrent use, and gives the same bytes every time.
type Site struct {
	cfg   *Config
	pages *reference.Site
	// files holds everything but the pages, by path.
	files map[string]file
	theme *theme

	// baseURL ends in a slash. It is empty unless the config's is absolute.
	baseURL     string
	hasMarkdown bool

	mu       sync.Mutex
	problems map[diag.Diagnostic]bool
}

// file appends its content to dst.
type file func(dst []byte) ([]byte, error)

func fixed(content []byte) file {
	return func(dst []byte) ([]byte, error) { return append(dst, content...), nil }
}

func newSite(cfg *Config, pages *reference.Site) *Site {
	s := &Site{
		cfg: cfg, pages: pages, hasMarkdown: cfg.Markdown == nil || *cfg.Markdown,
		files: map[string]file{}, problems: map[diag.Diagnostic]bool{},
	}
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

func (s *Site) addContentFiles() {
	for path, f := range s.pages.Files {
		s.addFile(path, func(dst []byte) ([]byte, error) {
			content, err := f.Read()
			return append(dst, content...), err
		})
	}
}

// Paths lists every file, sorted, with slashes and no leading slash.
func (s *Site) Paths() []string {
	topics := s.pages.Topics()
	paths := slices.AppendSeq(make([]string, 0, 2*len(topics)+len(s.files)), maps.Keys(s.files))
	for _, t := range topics {
		paths = append(paths, t.Dir+reference.HTMLFile)
		if s.hasMarkdown {
			paths = append(paths, t.Dir+markdownFile)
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
	switch t := s.pages.Topic(dir); {
	case t != nil && base == reference.HTMLFile:
		return s.appendHTML(dst, t, location{dir: t.Dir})
	case t != nil && base == markdownFile && s.hasMarkdown:
		return s.appendMarkdown(dst, t), nil
	}
	return dst, &fs.PathError{Op: "render", Path: name, Err: fs.ErrNotExist}
}

// BasePath is the path that the site is published under, such as "/" or "/docs/".
func (s *Site) BasePath() string { return s.pages.BasePath }

// Diagnostics lists the warnings so far. Those about a description come when its page is rendered.
func (s *Site) Diagnostics() Diagnostics {
	s.mu.Lock()
	defer s.mu.Unlock()
	return diag.List(slices.Collect(maps.Keys(s.problems))).Sorted()
}

func (s *Site) report(problems ...diag.Diagnostic) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range problems {
		s.problems[d] = true
	}
}
