package catalog

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/blang/semver"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Version is one version of a package, as a site shows it.
type Version struct {
	// Package is nil for a version that is kept for history only. The fields below serve for all.
	*model.Package
	Name string
	// Version is a number without a leading v, or source.Unreleased, or "".
	Version string
	// File is the source, as problems name it.
	File string
	// Date is when the version was tagged or committed, or zero.
	Date time.Time
	// Tag is set if the schema and the docs come from a git tag. Nobody can mend them there, so their
	// problems are not reported.
	Tag  string
	Docs source.Docs

	Series *Series
	// Source has the settings of this package, if it is one of a project's.
	Source config.Source
	// Dir is the folder of its pages, such as "kubernetes/". It is empty for a version kept for history only.
	Dir string
	// SDKs has one SDK for each of the catalog's languages. It is empty if Dir is.
	SDKs []lang.SDK

	entry source.Entry
	// sourceIndex is the source's place in the config, and entryIndex the entry's place in its source.
	sourceIndex, entryIndex int
	// baseVersion is the number of the newest tag, from which the working tree's SDKs take their names.
	baseVersion string
	schema      *schema
	committed   lang.Committed
	index       int // in Series.Versions
	// laterSecrets are the fields whose defaults are hidden because a later version makes them secret.
	laterSecrets []*model.Field

	step     *history.Step
	upgrade  func() *history.Step
	mentions func() map[string]*model.Member
}

// open works out what depends on the catalog, for a version that has pages.
func (c *Catalog) open(v *Version) diag.List {
	v.Dir = model.Dir(v.Name) + "/"
	if v.IsOld() {
		v.Dir = model.VersionDir(v.Name, v.Version) + "/"
	}
	v.mentions = sync.OnceValue(v.indexMentions)
	v.upgrade = sync.OnceValue(func() *history.Step {
		newest := v.Series.Newest
		return v.Series.timeline.Compare(v.forHistory(v.Package, c.Languages), newest.forHistory(newest.Package, c.Languages), v.index, newest.index)
	})
	options := v.NamingOptions()
	options.AddArguments, options.IsUnreleased = v.entry.AddArguments, v.IsUnreleased()
	options.Referenced, options.Install = c.referencedPackage, map[lang.ID]string{}
	for id, command := range v.Source.Install {
		options.Install[lang.ID(id)] = command
	}
	var problems diag.List
	v.SDKs, problems = languages.New(v.Package, c.Languages, options)
	return v.reported(problems)
}

// NamingOptions has what decides the names in the version's SDKs, beside its schema.
func (v *Version) NamingOptions() lang.Options {
	return lang.Options{InputTypes: v.Source.InputTypes, Committed: v.committed}
}

func (v *Version) forHistory(pkg *model.Package, ids []lang.ID) history.Version {
	return history.NewVersion(pkg, v.Version, ids, v.NamingOptions())
}

// reported returns what a build says of a version's problems. A tag with an error is skipped with one
// note, and its warnings are dropped.
func (v *Version) reported(problems diag.List) diag.List {
	if v.Tag == "" {
		return problems
	}
	i := slices.IndexFunc(problems, func(problem diag.Diagnostic) bool { return problem.Severity == diag.Error })
	if i < 0 {
		return nil
	}
	return diag.List{{
		Severity: diag.Note, Kind: "skipped tag", Place: problems[i].Place,
		Message: "the tag " + v.Tag + " is left out: " + problems[i].Message,
	}}
}

// HasPages is false for a version that is kept for history only.
func (v *Version) HasPages() bool { return v.Package != nil }

// IsOld reports whether another version has the package's own address. See also IsAhead.
func (v *Version) IsOld() bool { return v != v.Series.Newest }

// IsAhead reports whether the version is a pre-release or the working tree, and later than Series.Newest.
func (v *Version) IsAhead() bool { return v.index > v.Series.Newest.index }

// IsUnreleased reports whether the version is the working tree of a source with tags.
func (v *Version) IsUnreleased() bool { return v.Version == source.Unreleased }

// InRegistry reports whether the public Pulumi Registry has the package, and so has pages for it.
func (v *Version) InRegistry() bool { return v.entry.InPublicRegistry }

// PythonDicts reports whether one of the site's languages takes dicts as well as classes.
func (v *Version) PythonDicts() bool { return slices.ContainsFunc(v.SDKs, lang.SDK.HasForms) }

// Schema reads the version's schema again, and returns it as it may be published.
func (v *Version) Schema(ctx context.Context) ([]byte, error) {
	data, err := v.entry.Read(ctx)
	if err != nil {
		return nil, err
	}
	return model.Publishable(data, v.laterSecrets...)
}

// compare orders versions by number, with the working tree last.
func (v *Version) compare(other *Version) int {
	if v.IsUnreleased() || other.IsUnreleased() {
		return cmp.Compare(other.maturity(), v.maturity())
	}
	return v.number().Compare(other.number())
}

// number is zero for a version that has none.
func (v *Version) number() semver.Version {
	number, _ := semver.ParseTolerant(v.Version)
	return number
}

type maturity int

const (
	workingTree maturity = iota
	preRelease
	release
)

func (v *Version) maturity() maturity {
	switch {
	case v.IsUnreleased():
		return workingTree
	case len(v.number().Pre) > 0:
		return preRelease
	}
	return release
}
