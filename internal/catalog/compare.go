package catalog

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Comparison is what changed in one package between two sources.
type Comparison struct {
	*history.Step
	// File is the newer schema, as problems name it. It is "" if the newer source lacks the package.
	File string
	// Dir is the folder that the newer version has, or would have, on a site.
	Dir string
}

// Compare reads a config of two sources, and says what changed from the first to the second. Where they
// are projects, it pairs their packages by name. Each takes the settings that it has among the sources of a
// site. It returns nothing if the list has an error.
func (l *Loader) Compare(ctx context.Context, cfg *config.Config, site []config.Source) ([]Comparison, diag.List) {
	listed, problems := l.list(ctx, cfg)
	for _, v := range listed {
		own, other := cfg.Sources[v.sourceIndex], cfg.Sources[1-v.sourceIndex]
		v.Source = settingsIn(site, source.Parse(own.Schema), source.Parse(other.Schema)).ForPackage(v.entry.Package)
	}
	var sides [2][]*Version
	for v, r := range readInOrder(listed, func(v *Version) reading { return read(ctx, v) }) {
		problems = append(problems, r.problems...)
		v.adopt(r.schema)
		v.Package = r.model
		sides[v.sourceIndex] = append(sides[v.sourceIndex], v)
	}
	if problems.Err() != nil {
		return nil, problems
	}
	olders, newers := sides[0], sides[1]
	ids := languagesOf(cfg)
	compare := func(older, newer *Version) Comparison {
		step := history.Compare(older.forHistory(older.Package, ids), newer.forHistory(newer.Package, ids))
		return Comparison{step, newer.File, l.likelyDir(ctx, newer)}
	}
	if len(olders) == 1 && len(newers) == 1 {
		if older, newer := olders[0], newers[0]; older.Name != newer.Name {
			problems = append(problems, diag.Diagnostic{
				Kind: "different packages", Message: fmt.Sprintf("these are different packages, %q and %q", older.Name, newer.Name),
			})
		}
		return []Comparison{compare(olders[0], newers[0])}, problems
	}

	var comparisons []Comparison
	for _, older := range olders {
		if withName(newers, older.Name) == nil {
			comparisons = append(comparisons, Comparison{Step: history.PackageRemoved(older.Name, older.Version)})
		}
	}
	for _, newer := range newers {
		if older := withName(olders, newer.Name); older != nil {
			comparisons = append(comparisons, compare(older, newer))
		} else {
			comparisons = append(comparisons, Comparison{history.PackageAdded(newer.Name, newer.Version), newer.File, l.likelyDir(ctx, newer)})
		}
	}
	return comparisons, problems
}

// settingsIn returns the source of a site that is the same as own. Failing that, it returns one for another
// version of own, or else for the source that own is compared with, which may be a copy kept elsewhere.
func settingsIn(site []config.Source, own, other source.Ref) config.Source {
	var nearest config.Source
	for _, ref := range []source.Ref{other, own} {
		for _, src := range site {
			configured := source.Parse(cmp.Or(src.Schema, src.Project, src.Plugin))
			if configured.Origin() != ref.Origin() {
				continue
			}
			if ref == own && configured.Version == own.Version {
				return src
			}
			nearest = src
			if configured.Version != "" && own.Version != "" {
				nearest.InputTypes = "" // It describes the SDK of that one release.
			}
		}
	}
	return nearest
}

func withName(versions []*Version, name string) *Version {
	if i := slices.IndexFunc(versions, func(v *Version) bool { return v.Name == name }); i >= 0 {
		return versions[i]
	}
	return nil
}

// likelyDir is the version's folder on a site of which it is the latest version, and which has a release.
// Where the site's versions are tags, one that is given no number stands for the working tree.
func (l *Loader) likelyDir(ctx context.Context, v *Version) string {
	if v.Source.Tags != "" && v.entry.Version == "" {
		entries, _ := l.sources.List(ctx, specOf(v.Source)) // Tags that cannot be listed stop no comparison.
		if len(entries) > 0 && entries[0].Version == source.Unreleased {
			return model.VersionDir(v.Name, source.Unreleased) + "/"
		}
	}
	if v.maturity() == release {
		return model.Dir(v.Name) + "/"
	}
	return model.VersionDir(v.Name, v.Version) + "/"
}
