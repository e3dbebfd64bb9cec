package source

import (
	"cmp"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver"
)

// A tag such as v1 is left out, because it moves with each release.
var tagVersion = regexp.MustCompile(`(?:^|[/@_-])v?(\d+\.\d+(?:\.\d+(?:[-+][0-9A-Za-z.+-]+)?)?)$`)

// tag is a git tag that names a version.
type tag struct {
	name    string
	version semver.Version
	commit  string
	date    time.Time
}

// versionOfTag returns the version that a tag such as v1.2.3 or sdk/v1.2.3 names, or "".
func versionOfTag(name string) string {
	match := tagVersion.FindStringSubmatch(name)
	if match == nil {
		return ""
	}
	version, err := semver.ParseTolerant(match[1])
	if err != nil {
		return ""
	}
	return version.String()
}

// listTags returns a line for each tag. It changes whenever a tag does.
func (r *repository) listTags(ctx context.Context) (string, error) {
	return r.git(ctx, "", "for-each-ref", "--format=%(refname:strip=2) %(objectname) %(creatordate:iso-strict)", "refs/tags")
}

// releaseTags returns the listed tags that match pattern and name a version, newest first and one a version.
func (r *repository) releaseTags(ctx context.Context, listing, pattern string) ([]tag, error) {
	var tags []tag
	var targets []string
	for line := range strings.Lines(listing) {
		words := strings.Fields(line)
		if len(words) != 3 {
			continue // A tag of a blob or a tree has no date.
		}
		version, err := semver.Parse(versionOfTag(words[0]))
		if matches, _ := path.Match(pattern, words[0]); !matches || err != nil {
			continue
		}
		date, _ := time.Parse(time.RFC3339, words[2]) // A version need not have a date.
		tags = append(tags, tag{name: words[0], version: version, date: date})
		targets = append(targets, words[1]+"^{commit}")
	}
	commits, err := r.resolve(ctx, "commit", targets)
	if err != nil {
		return nil, err
	}
	for i := range tags {
		tags[i].commit = commits[i]
	}
	tags = slices.DeleteFunc(tags, func(t tag) bool { return t.commit == "" })
	slices.SortStableFunc(tags, func(a, b tag) int {
		// v1.2.0 comes before v1.2, which may have moved on to v1.2.1.
		return cmp.Or(b.version.Compare(a.version), strings.Count(b.name, ".")-strings.Count(a.name, "."))
	})
	tags = slices.CompactFunc(tags, func(a, b tag) bool { return a.version.Equals(b.version) })
	return withoutTrialTags(tags), nil
}

// withoutTrialTags drops each pre-release that was tagged a day or more after its own release. People try their
// release jobs with such tags, and the notes of that release would run backwards from them.
func withoutTrialTags(newestFirst []tag) []tag {
	var kept []tag
	var release tag
	for _, t := range newestFirst {
		number := t.version
		number.Pre = nil
		if len(t.version.Pre) == 0 {
			release = t
		}
		isTrial := !release.date.IsZero() && number.Equals(release.version) && t.date.Sub(release.date) >= 24*time.Hour
		if !isTrial {
			kept = append(kept, t)
		}
	}
	return kept
}
