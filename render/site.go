package render

import (
	"cmp"
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

const (
	htmlFile     = "index.html"
	markdownFile = "index.md"
)

// Site is a set of files. It is safe for concurrent use, and gives the same bytes every time.
type Site struct {
	cfg       *Config
	languages []lang.ID
	basePath  string
	baseURL   string // ends in a slash; empty unless the config's is absolute
	twins     bool

	series []*series // by name
	guides []*guide  // in reading order
	theme  *theme
	prose  *prose.Renderer // for text outside any package

	pages map[string]*page // by folder: "" or "a/b/"
	files map[string]file  // everything else
	// owners maps lower-case paths and folders to the user's files that took them.
	owners map[string]string

	mu       sync.Mutex
	problems map[diag.Diagnostic]bool
}

// file appends its content to dst.
type file func(dst []byte) ([]byte, error)

func fixed(content []byte) file {
	return func(dst []byte) ([]byte, error) { return append(dst, content...), nil }
}

func newSite(cfg *Config) *Site {
	s := &Site{
		cfg: cfg, basePath: "/", twins: cfg.Markdown == nil || *cfg.Markdown,
		pages: map[string]*page{}, files: map[string]file{}, owners: map[string]string{}, problems: map[diag.Diagnostic]bool{},
	}
	for _, name := range cfg.Languages {
		s.languages = append(s.languages, lang.ID(name))
	}
	if len(s.languages) == 0 {
		s.languages = languages.All
	}
	if base, err := url.Parse(strings.TrimSuffix(cfg.BaseURL, "/") + "/"); err == nil {
		s.basePath = base.EscapedPath()
		if base.IsAbs() {
			s.baseURL = base.String()
		}
	}
	names := make([]string, len(s.languages))
	for i, id := range s.languages {
		names[i] = string(id)
	}
	s.prose = prose.New(names, resolver{site: s})
	return s
}

// Paths lists every file, sorted, with slashes and no leading slash.
func (s *Site) Paths() []string {
	paths := slices.AppendSeq(make([]string, 0, 2*len(s.pages)+len(s.files)), maps.Keys(s.files))
	for dir := range s.pages {
		paths = append(paths, dir+htmlFile)
		if s.twins {
			paths = append(paths, dir+markdownFile)
		}
	}
	slices.Sort(paths)
	return paths
}

// Append renders one file onto dst. The error is fs.ErrNotExist if the site has no such file.
func (s *Site) Append(dst []byte, path string) ([]byte, error) {
	if render := s.files[path]; render != nil {
		return render(dst)
	}
	switch p, name := s.pageAt(path); {
	case p != nil && name == htmlFile:
		return s.appendHTML(dst, p)
	case p != nil && name == markdownFile && s.twins:
		return s.appendMarkdown(dst, p), nil
	}
	return dst, &fs.PathError{Op: "render", Path: path, Err: fs.ErrNotExist}
}

func (s *Site) pageAt(path string) (p *page, name string) {
	cut := strings.LastIndex(path, "/") + 1
	return s.pages[path[:cut]], path[cut:]
}

// BasePath is the path that the site is published under, such as "/" or "/docs/".
func (s *Site) BasePath() string { return s.basePath }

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

func (s *Site) reportProse(place diag.Place, problems []prose.Problem) {
	for _, p := range problems {
		if place.Path == "" {
			place.Line = p.Line
		}
		s.report(diag.Diagnostic{Kind: p.Kind, Place: place, Message: p.Message, Hint: p.Hint, Link: p.Link})
	}
}

func (s *Site) title() string {
	if e := s.onlyPackage(); e != nil {
		return cmp.Or(s.cfg.Title, e.Title())
	}
	return cmp.Or(s.cfg.Title, "Pulumi packages")
}

// onlyPackage returns the newest edition of a site that has just one package, and otherwise nil.
func (s *Site) onlyPackage() *edition {
	if len(s.series) != 1 {
		return nil
	}
	return s.series[0].newest
}

// Locate names the place to mend a link, given the file that has it and its destination as written
// there. The place is zero if the link comes from neither a guide nor a description.
func (s *Site) Locate(path, href string) diag.Place {
	p, _ := s.pageAt(path)
	if p == nil {
		return diag.Place{}
	}
	var found diag.Place
	w := newHTMLPrinter(s, p)
	w.visit = func(place diag.Place, doc *prose.Doc) {
		for _, link := range doc.Links {
			if found == (diag.Place{}) && p.relative(link.Href) == href {
				if found = place; place.Path == "" {
					found.Line = link.Line
				}
			}
		}
	}
	p.print(w)
	return found
}
