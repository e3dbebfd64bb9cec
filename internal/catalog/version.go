package catalog

import (
	"sync"

	"github.com/blang/semver"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Version is one version of a package, as a site shows it.
type Version struct {
	*model.Package
	Series *Series
	Source config.Source
	// Dir is the folder of its pages, such as "kubernetes/". It is empty for a version kept for history only.
	Dir string
	// SDKs has one SDK for each of the catalog's languages. It is empty if Dir is.
	SDKs []lang.SDK

	mentions   func() map[string]*model.Member
	successors memo.Map[*model.Package, map[string]*model.Member] // by older version
	step       func() *history.Step
}

// open works out what depends on the version's place in the catalog.
func (c *Catalog) open(v *Version, older []*Version) diag.List {
	v.mentions = sync.OnceValue(v.indexMentions)
	if len(older) > 0 {
		v.step = sync.OnceValue(func() *history.Step { return history.Compare(older[len(older)-1].forHistory(), v.forHistory()) })
	}
	if !v.HasPages() {
		return nil
	}
	v.Dir = model.Dir(v.Name) + "/"
	if v.IsOld() {
		v.Dir = model.VersionDir(v.Name, v.Version) + "/"
	}
	var problems diag.List
	v.SDKs, problems = languages.New(v.Package, c.Languages, lang.Options{
		InputTypes: v.Source.InputTypes,
		Packages: func(name string) *model.Package {
			if other := c.Find(name, ""); other != nil {
				return other.Package
			}
			return nil
		},
	})
	return problems
}

// HasPages is false for a version that is kept for history only.
func (v *Version) HasPages() bool { return v.Source.Pages == nil || *v.Source.Pages }

// IsOld reports whether another version has the package's own address.
func (v *Version) IsOld() bool { return v != v.Series.Newest }

// PythonDicts reports whether the Python SDK takes dicts as well as classes.
func (v *Version) PythonDicts() bool { return v.forHistory().PythonDicts }

// Step says what changed since the version before. The oldest version has none.
func (v *Version) Step() *history.Step { return v.step() }

func (v *Version) forHistory() history.Version {
	return history.VersionOf(v.Package, v.Source.InputTypes)
}

func (v *Version) semver() semver.Version {
	version, _ := semver.ParseTolerant(v.Version) // The model has checked it.
	return version
}
