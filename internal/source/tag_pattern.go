package source

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// generalPrefix matches the start of a tag that names no one package of a repository.
var generalPrefix = regexp.MustCompile(`^(?:(?:releases?|version|provider|schema|sdk)[/@_-])?v?$`)

// TagPattern returns the pattern, such as "v*", for the release tags of the package that a schema file
// describes. Tags that name the package or its folder, as in a repository of many, go before those that name
// none. It returns "" if no such tag has the schema, or there is no repository.
func TagPattern(ctx context.Context, file string) string {
	repo, err := repositoryAround(ctx, file)
	if err != nil {
		return ""
	}
	listing, _ := repo.listTags(ctx) // With no listing there are no tags.
	data, _ := loadFile(file)        // A broken schema has no name.
	name := regexp.QuoteMeta(packageNameOf(data))
	folder := regexp.QuoteMeta(filepath.ToSlash(filepath.Dir(repo.pathOf(file))))
	ownPrefix := regexp.MustCompile(`^(?:(?:.*/)?(?:pulumi-)?` + name + `|` + folder + `)[/@_-]v?$`)

	for _, wanted := range []*regexp.Regexp{ownPrefix, generalPrefix} {
		for _, prefix := range prefixesByUse(listing, wanted) {
			pattern := prefix + "[0-9]*"
			if strings.HasSuffix(prefix, "v") {
				pattern = prefix + "*"
			}
			// The tags of a Go SDK often mark commits that have nothing else.
			if released, _ := (tagsSource{Spec{Schema: file, Tags: pattern}}).released(ctx, repo, listing); len(released) > 0 {
				return pattern
			}
		}
	}
	return ""
}

// prefixesByUse lists the wanted texts that stand before the version in a tag, the commonest first. Of two that
// are as common, the shorter is first.
func prefixesByUse(listing string, wanted *regexp.Regexp) []string {
	counts := map[string]int{}
	for line := range strings.Lines(listing) {
		name, _, _ := strings.Cut(line, " ")
		match := tagVersion.FindStringSubmatchIndex(name)
		if match != nil && wanted.MatchString(name[:match[2]]) {
			counts[name[:match[2]]]++
		}
	}
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}

// MayLackTags returns a warning, with its remedy, if a folder is in a shallow clone. Otherwise it returns "".
func MayLackTags(ctx context.Context, folder string) string {
	repo, err := repositoryOf(ctx, folder)
	if err != nil || !repo.shallow {
		return ""
	}
	return shallowWarning + "; " + shallowHint
}
