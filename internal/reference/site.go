// Package reference says which pages a site has, and what is on each. A page is plain data, made on
// request: render prints it, and check, lint and search read it without printing.
package reference

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Site is the pages of a catalog and of the guides beside it. It is safe for concurrent use.
type Site struct {
	*addresses
	written
	// Title is the site's name.
	Title string
	// Guides lists the guides that have pages of their own, in reading order.
	Guides []*Topic
	// Files holds the content's other files, by their path in the site.
	Files map[string]*content.File
	// Redirects holds the old addresses of renamed resources, by folder.
	Redirects map[string]Redirect

	// parsers has one for each version with pages, and one under nil for text outside any package.
	parsers map[*catalog.Version]*prose.Parser
	anchors memo.Map[*Topic, anchors]
	forms   *formConverter
	// ignores reports whether a dead link is one that the config accepts.
	ignores func(destination string) bool
	// owners maps lower-case paths and folders to the user's files that took them.
	owners map[string]string
}

// Load reads the sources and the guides of a valid config. The site is never nil, but lacks whatever
// the list has an error about.
func Load(ctx context.Context, loader *catalog.Loader, cfg *config.Config) (*Site, diag.List) {
	c, problems := loader.Load(ctx, cfg)
	s := &Site{
		addresses: &addresses{Catalog: c, BasePath: basePath(cfg.BaseURL), external: cfg.External, topics: map[string]*Topic{}, files: map[string]bool{}, omitted: map[string]bool{}, topFolders: map[string]bool{}},
		Title:     cmp.Or(cfg.Title, "Pulumi packages"),
		Files:     map[string]*content.File{}, Redirects: map[string]Redirect{}, owners: map[string]string{},
		ignores: linkcheck.NewIgnore(cfg.Check.Ignore).Match,
	}
	if only := c.Only(); only != nil {
		s.Title = cmp.Or(cfg.Title, only.Title())
	}
	s.forms = newFormConverter(c)
	s.addParsers()
	for _, v := range c.WithPages() {
		s.addVersion(v)
	}
	for _, series := range c.Series {
		s.addChanges(series)
		s.addRedirects(series)
	}
	s.add(&Topic{Kind: KindGuide, name: s.Title, content: (*builder).home})
	return s, append(problems, s.addContent(cfg)...)
}

func basePath(baseURL string) string {
	base, err := url.Parse(strings.TrimSuffix(baseURL, "/") + "/")
	if err != nil {
		return "/"
	}
	return base.EscapedPath()
}

func (s *Site) addParsers() {
	var names []string
	for _, id := range s.Catalog.Languages {
		names = append(names, string(id))
	}
	shared := prose.NewParser(names, resolver{Site: s})
	s.parsers = map[*catalog.Version]*prose.Parser{nil: shared}
	for _, v := range s.Catalog.WithPages() {
		s.parsers[v] = shared.For(resolver{s, v})
	}
}

func (s *Site) addVersion(v *catalog.Version) {
	s.add(&Topic{Dir: v.Dir, Kind: KindPackage, Version: v, content: (*builder).overview})
	for _, module := range v.Modules {
		s.add(&Topic{Dir: v.Dir + module.Path, Kind: KindModule, Version: v, Module: module, content: (*builder).module})
	}
	for m := range v.Members() {
		if m.Omitted {
			for dir := m.Path; dir != ""; dir = parentDir(dir) {
				s.omitted[v.Dir+dir] = true
			}
			continue
		}
		s.add(&Topic{Dir: v.Dir + m.Path, Kind: Kind(m.Kind), Version: v, Member: m, content: (*builder).member})
	}
}

func (s *Site) add(t *Topic) {
	s.topics[t.Dir] = t
	s.noteTopFolder(t.Dir)
}

// Topic returns the topic of the page in a folder, such as "" or "a/b/", or nil if there is none.
func (s *Site) Topic(dir string) *Topic { return s.topics[dir] }

// Topics lists the topics of all pages, sorted by folder.
func (s *Site) Topics() []*Topic {
	return slices.SortedFunc(maps.Values(s.topics), func(a, b *Topic) int { return strings.Compare(a.Dir, b.Dir) })
}

// NotFound is the topic of the page for addresses that do not exist. It has no folder of its own.
func NotFound() *Topic {
	return &Topic{Kind: KindGuide, name: "Page not found", content: (*builder).notFound}
}
