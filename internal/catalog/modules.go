package catalog

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// part is the part of the package that the version's source asks for. A project's list of modules is for
// all of its packages, so it leaves whole those that have none of them.
func (v *Version) part() model.Part {
	return model.Part{Include: v.Source.Include, Exclude: v.Source.Exclude, WholeIfNoMatch: v.isOfProject()}
}

// unknownModules reports each name under include or exclude that no version of its source has. A typo
// there would publish what was meant to stay out.
func unknownModules(cfg *config.Config, versions []*Version) (problems diag.List) {
	modules := make([][]string, len(cfg.Sources))
	for _, v := range versions {
		modules[v.sourceIndex] = append(modules[v.sourceIndex], v.schema.modules...)
	}
	check := func(source int, key string, names []string) {
		for i, name := range names {
			if modules[source] != nil && !slices.Contains(modules[source], model.TidyModuleName(name)) {
				problems = append(problems, diag.Diagnostic{
					Severity: diag.Error, Kind: "unknown module", Place: cfg.Place(fmt.Sprintf("sources[%d].%s[%d]", source, key, i)),
					Message: fmt.Sprintf("this source has no module %q", name),
					Hint:    cmp.Or(diag.DidYouMean(name, modules[source]), "spell it as its address does, such as core/v1"),
				})
			}
		}
	}
	for i, src := range cfg.Sources {
		check(i, "include", src.Include)
		check(i, "exclude", src.Exclude)
		for name, pkg := range src.Packages {
			check(i, "packages."+name+".include", pkg.Include)
			check(i, "packages."+name+".exclude", pkg.Exclude)
		}
	}
	return problems.Sorted()
}
