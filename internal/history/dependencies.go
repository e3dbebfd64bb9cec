package history

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/blang/semver"

	"github.com/docgen/docgen/internal/model"
)

// dependencyMove says that types of a package now come from another of its major versions.
type dependencyMove struct{ name, from, to string }

// noteDependencyMoves looks at the types of other packages that a field has in both versions.
func (c *comparer) noteDependencyMoves(before, after *model.Type) {
	formerMajors := map[string]string{} // by token
	for was := range before.Named() {
		if was.Kind == model.External {
			formerMajors[was.Ref.Token] = majorOf(was.Ref.Version)
		}
	}
	for is := range after.Named() {
		if is.Kind != model.External {
			continue
		}
		if from, to := formerMajors[is.Ref.Token], majorOf(is.Ref.Version); from != to && from != "" && to != "" {
			c.dependencyMoves[dependencyMove{is.Ref.Package, from, to}] = true
		}
	}
}

// addDependencyMoves records each move once, however many fields have it. A program that passes or reads those
// types must move too.
func (c *comparer) addDependencyMoves() {
	for _, move := range slices.SortedFunc(maps.Keys(c.dependencyMoves), func(a, b dependencyMove) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
	}) {
		c.add(target{}, Change{Kind: Dependency, Breaking: true, NameOf: move.name, Old: move.from, New: move.to})
	}
}

// majorOf is the part of a version that announces breaks, such as "6" or "0.4". It is "" for no version.
func majorOf(text string) string {
	version, err := semver.ParseTolerant(text)
	switch {
	case err != nil:
		return ""
	case version.Major == 0:
		return fmt.Sprint("0.", version.Minor)
	}
	return strconv.FormatUint(version.Major, 10)
}
