// Package catalog holds all the packages and versions of a site, and the one loader that reads them. It
// has the one rule for what a reference names, and follows members from version to version.
package catalog

import (
	"cmp"
	"math"
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Catalog is the packages of a site. Nothing in it changes after Load.
type Catalog struct {
	// Series is sorted by name.
	Series []*Series
	// Languages lists the languages that the site shows, the default first.
	Languages []lang.ID

	byName map[string]*Series
}

func languagesOf(cfg *config.Config) []lang.ID {
	if len(cfg.Languages) == 0 {
		return languages.All
	}
	ids := make([]lang.ID, len(cfg.Languages))
	for i, name := range cfg.Languages {
		ids[i] = lang.ID(name)
	}
	return ids
}

// newCatalog sorts versions into their series. The versions are not yet open.
func newCatalog(cfg *config.Config, versions []*Version) (*Catalog, diag.List) {
	c := &Catalog{Languages: languagesOf(cfg), byName: map[string]*Series{}}
	all, problems := sortIntoSeries(versions)
	for _, series := range all {
		series.Newest = series.mainVersion()
		if series.Newest == nil {
			problems = append(problems, diag.Errorf(diag.Place{File: cfg.File}, "every version of %q has pages: false", series.Versions[0].Name)...)
			continue
		}
		c.Series = append(c.Series, series)
		c.byName[series.Newest.Name] = series
	}
	return c, problems
}

func sortIntoSeries(versions []*Version) (all []*Series, problems diag.List) {
	slices.SortStableFunc(versions, func(a, b *Version) int {
		return cmp.Or(cmp.Compare(model.Dir(a.Name), model.Dir(b.Name)), a.compare(b), cmp.Compare(a.precedence(), b.precedence()))
	})
	var previous *Version
	for _, v := range versions {
		if previous == nil || model.Dir(previous.Name) != model.Dir(v.Name) {
			all = append(all, &Series{})
		} else if isSharedPackage(previous, v) {
			continue
		} else if problem := clash(previous, v); problem != nil {
			problems = append(problems, v.reported(problem)...)
			continue
		}
		v.Series = all[len(all)-1]
		v.index = len(v.Series.Versions)
		v.Series.Versions = append(v.Series.Versions, v)
		previous = v
	}
	return all, problems
}

// precedence orders versions that have one number, of which the lowest is kept.
func (v *Version) precedence() int {
	switch {
	case v.Tag != "":
		return 2
	case v.isOfProject():
		return 1
	}
	return 0
}

func (v *Version) isOfProject() bool { return v.entry.Package != "" }

// isSharedPackage reports whether a project uses the very package that another source has.
func isSharedPackage(a, b *Version) bool {
	return (a.isOfProject() || b.isOfProject()) && a.Version == b.Version && a.schema.hash == b.schema.hash
}

// clash says why two sources cannot be versions of one package.
func clash(a, b *Version) diag.List {
	place := diag.Place{File: b.File}
	switch {
	case a.Name != b.Name:
		return diag.Errorf(place, "the packages %q and %q (%s) would share a folder", b.Name, a.Name, a.File)
	case a.isOfProject() && b.isOfProject() && (a.Version == "" || a.compare(b) == 0):
		return diag.Errorf(place, "the project's packages %s and %s are both called %q, and no version tells them apart; give one another name or version",
			a.entry.Package, b.entry.Package, a.Name)
	case a.Version == "":
		return diag.Errorf(diag.Place{File: a.File},
			"%s is also the package %q, so this source needs a version; add @VERSION to it", b.File, a.Name)
	case a.compare(b) == 0:
		return diag.Errorf(place, "%s is also %s %s; add @VERSION to tell them apart", a.File, a.Name, a.Version)
	}
	return nil
}

// WithPages lists the versions that have pages, by package and then with the oldest first.
func (c *Catalog) WithPages() []*Version {
	var versions []*Version
	for _, series := range c.Series {
		versions = append(versions, series.WithPages()...)
	}
	return versions
}

// Only returns the newest version of a catalog that has just one package, and otherwise nil.
func (c *Catalog) Only() *Version {
	if len(c.Series) != 1 {
		return nil
	}
	return c.Series[0].Newest
}

// Group is some packages that stand under one heading.
type Group struct {
	// Name is "" for the packages that are in no group.
	Name string
	// Series is sorted by name.
	Series []*Series
}

// Groups lists the groups in the order of their first sources, and then the packages that are in none.
func (c *Catalog) Groups() []Group {
	members, firstSource := map[string][]*Series{}, map[string]int{}
	var names []string
	for _, series := range c.Series {
		v := series.groupedVersion()
		name := v.Source.Group
		if members[name] == nil {
			names, firstSource[name] = append(names, name), v.sourceIndex
		}
		members[name] = append(members[name], series)
		firstSource[name] = min(firstSource[name], v.sourceIndex)
	}
	firstSource[""] = math.MaxInt
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(firstSource[a], firstSource[b]), cmp.Compare(a, b)) })
	groups := make([]Group, len(names))
	for i, name := range names {
		groups[i] = Group{name, members[name]}
	}
	return groups
}
