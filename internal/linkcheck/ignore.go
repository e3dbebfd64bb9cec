package linkcheck

import (
	"regexp"
	"slices"
	"strings"
)

// Ignore is the list of links that check.ignore names. Its zero value matches nothing.
type Ignore struct{ patterns []*regexp.Regexp }

// NewIgnore compiles patterns, in which * matches anything and all else stands for itself.
func NewIgnore(patterns []string) Ignore {
	var ignore Ignore
	for _, pattern := range patterns {
		literal := regexp.QuoteMeta(strings.ToValidUTF8(pattern, "*"))
		ignore.patterns = append(ignore.patterns, regexp.MustCompile("(?s)^"+strings.ReplaceAll(literal, `\*`, ".*")+"$"))
	}
	return ignore
}

// Match reports whether a pattern matches the whole of link.
func (i Ignore) Match(link string) bool {
	return slices.ContainsFunc(i.patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(link) })
}
