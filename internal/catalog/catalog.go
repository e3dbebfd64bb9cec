// Package catalog holds all the packages and versions of a site. It has the one rule for what a
// reference names, and the one for renames.
package catalog

import (
	"cmp"
	"slices"

	"github.com/docgen/docgen/internal/history"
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
}

// Series is the versions of one package.
type Series struct {
	// Versions is sorted with the oldest first.
	Versions []*Version
	// Newest is the version at the package's own address. It has pages.
	Newest   *Version
	Timeline *history.Timeline
}

func newCatalog(cfg *config.Config, versions []*Version) (*Catalog, diag.List) {
	c := &Catalog{Languages: languages.All}
	if len(cfg.Languages) > 0 {
		c.Languages = nil
		for _, name := range cfg.Languages {
			c.Languages = append(c.Languages, lang.ID(name))
		}
	}
	problems := c.group(versions)
	c.Series = slices.DeleteFunc(c.Series, func(series *Series) bool {
		if series.Newest == nil {
			problems = append(problems, diag.Errorf(diag.Place{File: cfg.File}, "every version of %q has pages: false", series.Versions[0].Name)...)
		}
		return series.Newest == nil
	})
	for _, series := range c.Series {
		var packages []*model.Package
		for i, v := range series.Versions {
			packages = append(packages, v.Package)
			problems = append(problems, c.open(v, series.Versions[:i])...)
		}
		series.Timeline = history.NewTimeline(packages)
	}
	return c, problems
}

// group sorts the versions into their series.
func (c *Catalog) group(versions []*Version) (problems diag.List) {
	slices.SortStableFunc(versions, func(a, b *Version) int {
		return cmp.Or(cmp.Compare(model.Dir(a.Name), model.Dir(b.Name)), a.semver().Compare(b.semver()))
	})
	for i, v := range versions {
		if i == 0 || model.Dir(versions[i-1].Name) != model.Dir(v.Name) {
			c.Series = append(c.Series, &Series{})
		} else if problem := clash(versions[i-1], v); problem != nil {
			problems = append(problems, problem...)
			continue
		}
		v.Series = c.Series[len(c.Series)-1]
		v.Series.Versions = append(v.Series.Versions, v)
		if v.HasPages() {
			v.Series.Newest = v
		}
	}
	return problems
}

// clash says why two sources cannot be versions of one package.
func clash(a, b *Version) diag.List {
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

// WithPages lists the versions that have pages, by package and then with the oldest first.
func (c *Catalog) WithPages() []*Version {
	var versions []*Version
	for _, series := range c.Series {
		for _, v := range series.Versions {
			if v.HasPages() {
				versions = append(versions, v)
			}
		}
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

// Find returns that version of a package if it has pages, or else the newest, or else nil.
func (c *Catalog) Find(name, version string) *Version {
	for _, series := range c.Series {
		if series.Newest.Name != name {
			continue
		}
		for _, v := range series.Versions {
			if v.Version == version && v.HasPages() {
				return v
			}
		}
		return series.Newest
	}
	return nil
}
