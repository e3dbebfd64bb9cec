package history

import (
	"maps"
	"slices"
	"strconv"

	"github.com/blang/semver"

	"github.com/docgen/docgen/internal/model"
)

// compareDependencies records each package whose types are now those of another major version. A program that
// passes or reads them must move to that version too.
func (c *comparer) compareDependencies(before, after map[string]uint64) {
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if major, isKept := after[name]; isKept && major != before[name] {
			c.add(target{}, Change{
				Kind: Dependency, Breaking: true, NameOf: name,
				Old: strconv.FormatUint(before[name], 10), New: strconv.FormatUint(major, 10),
			})
		}
	}
}

// dependenciesOf gives the highest major version of each other package that the fields with pages refer to.
func dependenciesOf(pkg *model.Package) map[string]uint64 {
	majors := map[string]uint64{}
	for owner := range pkg.Shown() {
		for _, m := range append([]*model.Member{owner}, owner.Methods...) {
			for f := range m.AllFields() {
				addDependencies(majors, f.Type)
			}
		}
	}
	return majors
}

func addDependencies(majors map[string]uint64, t *model.Type) {
	for named := range t.Named() {
		if named.Kind != model.External {
			continue
		}
		if version, err := semver.ParseTolerant(named.Ref.Version); err == nil {
			majors[named.Ref.Package] = max(majors[named.Ref.Package], version.Major)
		}
	}
}
