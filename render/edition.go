package render

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/blang/semver"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// series is the versions of one package.
type series struct {
	editions []*edition // oldest first
	newest   *edition   // of those that have pages
	timeline *history.Timeline
}

// edition is one version of a package, as this site shows it.
type edition struct {
	*model.Package
	site   *Site
	series *series
	source Source
	dir    string // such as "kubernetes/"; empty for a version kept for history only
	info   PackageInfo
	sdks   []lang.SDK
	prose  *prose.Renderer

	mentions   func() map[string]*model.Member
	successors memo.Map[*model.Package, map[string]*model.Member] // by older version
	step       func() *history.Step                               // from the version before; nil for the oldest
}

func (s *Site) addEditions(editions []*edition) {
	slices.SortStableFunc(editions, func(a, b *edition) int {
		return cmp.Or(cmp.Compare(model.Dir(a.Name), model.Dir(b.Name)), a.semver().Compare(b.semver()))
	})
	for i, e := range editions {
		if i == 0 || model.Dir(editions[i-1].Name) != model.Dir(e.Name) {
			s.series = append(s.series, &series{})
		} else if problem := clash(editions[i-1], e); problem != nil {
			s.report(problem...)
			continue
		}
		e.series = s.series[len(s.series)-1]
		e.series.editions = append(e.series.editions, e)
		if e.hasPages() {
			e.series.newest = e
		}
	}
	s.series = slices.DeleteFunc(s.series, func(all *series) bool {
		if e := all.editions[0]; all.newest == nil {
			s.report(diag.Errorf(diag.Place{File: s.cfg.File}, "every version of %q has pages: false", e.Name)...)
		}
		return all.newest == nil
	})
	for _, all := range s.series {
		var packages []*model.Package
		for i, e := range all.editions {
			packages = append(packages, e.Package)
			e.open(all.editions[:i])
		}
		all.timeline = history.NewTimeline(packages)
		s.addChanges(all)
		s.addRedirects(all)
	}
}

// clash says why two sources cannot be versions of one package.
func clash(a, b *edition) diag.List {
	place := diag.Place{File: b.File}
	switch {
	case a.Name != b.Name:
		return diag.Errorf(place, "the packages %q and %q (%s) would share a folder", b.Name, a.Name, a.File)
	case a.Version == "":
		return diag.Errorf(diag.Place{File: a.File},
			"%s is also the package %q, so this source needs a version; add @VERSION to it", b.File, a.Name)
	case a.semver().Equals(b.semver()):
		return diag.Errorf(place, "%s is also %s %s; add @VERSION to tell them apart", a.File, a.Name, a.Version)
	}
	return nil
}

func (e *edition) open(older []*edition) {
	s := e.site
	e.mentions = sync.OnceValue(e.indexMentions)
	if len(older) > 0 {
		e.step = sync.OnceValue(func() *history.Step { return history.Compare(older[len(older)-1].version(), e.version()) })
	}
	if !e.hasPages() {
		return
	}
	e.dir = model.Dir(e.Name) + "/"
	if e.isOld() {
		e.dir = model.VersionDir(e.Name, e.Version) + "/"
	}
	sdks, problems := languages.New(e.Package, s.languages, lang.Options{
		InputTypes: e.source.InputTypes,
		Packages: func(name string) *model.Package {
			if other := s.find(name, ""); other != nil {
				return other.Package
			}
			return nil
		},
	})
	s.report(problems...)
	e.sdks, e.prose = sdks, s.prose.For(resolver{s, e})
	e.info = PackageInfo{Name: e.Name, Title: e.Title(), Version: e.Version, Path: e.dir, PythonDicts: e.version().PythonDicts}
	if len(e.series.editions) > 1 {
		e.info.Changes = e.series.changesDir()
	}

	s.add(&page{dir: e.dir, kind: "package", edition: e, print: e.printOverview})
	for _, module := range e.Modules {
		s.add(&page{dir: e.dir + module.Path, kind: "module", edition: e, module: module, print: func(w printer) {
			e.printModule(w, module)
		}})
	}
	for m := range e.Members() {
		s.add(&page{dir: e.dir + m.Path, kind: string(m.Kind), edition: e, member: m, print: func(w printer) {
			e.printMember(w, m)
		}})
	}
	s.files[dataDir+e.dir+"nav.js"] = e.appendNav
	s.files[dataDir+e.dir+"search.js"] = e.appendSearch
}

func (e *edition) hasPages() bool { return e.source.Pages == nil || *e.source.Pages }

func (e *edition) isOld() bool { return e != e.series.newest }

func (e *edition) version() history.Version { return history.VersionOf(e.Package, e.source.InputTypes) }

func (e *edition) semver() semver.Version {
	version, _ := semver.ParseTolerant(e.Version) // the model has checked it
	return version
}

// href is the address of a member's entry, starting with prose.Root.
func (e *edition) href(m *model.Member) string {
	if m.Anchor != "" {
		return prose.Root + e.dir + m.Path + "#" + m.Anchor
	}
	return prose.Root + e.dir + m.Path
}

func (e *edition) fieldHref(f *model.Field) string {
	return prose.Root + e.dir + f.Owner.Path + "#" + f.Anchor
}

// find returns the edition of a package with that version, or else its newest, or else nil.
func (s *Site) find(name, version string) *edition {
	for _, all := range s.series {
		if all.newest.Name != name {
			continue
		}
		for _, e := range all.editions {
			if e.Version == version && e.hasPages() {
				return e
			}
		}
		return all.newest
	}
	return nil
}

// editionAt returns the edition whose folder holds the path, or nil.
func (s *Site) editionAt(path string) *edition {
	first, _, _ := strings.Cut(path, "/")
	if overview := s.pages[first+"/"]; overview != nil {
		return overview.edition
	}
	return nil
}
