package linkcheck

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/progress"
	"github.com/docgen/docgen/render/diag"
)

// conclude turns what was noted into the result, now that every page has been read.
func (c *checker) conclude(ctx context.Context, fetcher *fetcher) (*Result, error) {
	c.dropSoundAndIgnored()
	if len(c.uses) == 0 {
		return c.result, nil
	}
	var urls []string
	for to := range c.uses {
		if to.kind == externalURL {
			urls = append(urls, to.name)
		}
	}
	outcomes, err := fetcher.checkAll(ctx, urls, openCache(c.opts.CacheDir), progress.Counter(len(urls), c.opts.Progress))
	if err != nil {
		return nil, err
	}
	spellings := c.spellings()
	faulty := map[*finding][]use{}
	for to, uses := range c.uses {
		sortUses(uses)
		verdict := outcomes[to.name]
		if to.kind != externalURL {
			verdict = outcome{status: broken, reason: c.reason(to, uses[0], spellings)}
		}
		switch verdict.status {
		case sound:
		case skipped:
			c.result.skipped[verdict.skip] += len(uses)
		default:
			faulty[&finding{Target: c.label(to), Status: verdict.status, Reason: verdict.reason}] = uses
		}
	}
	c.addSchemaLines(faulty)
	for f, uses := range faulty {
		c.addPlaces(f, uses)
		c.result.findings = append(c.result.findings, f)
	}
	c.result.sort()
	return c.result, nil
}

func sortUses(uses []use) {
	slices.SortStableFunc(uses, func(a, b use) int { return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line)) })
}

// dropSoundAndIgnored forgets the links to anchors that have turned up, and those that the options skip.
func (c *checker) dropSoundAndIgnored() {
	ignore, fields := NewIgnore(c.opts.Ignore), newFieldFinder(c)
	for to, uses := range c.uses {
		switch to.kind {
		case anchorElsewhere:
			if hasAnchor(c.anchors[to.file].Load(), []byte(to.name)) || fields.has(to.file, to.name) {
				uses = nil
			}
		case ownAnchor:
			uses = slices.DeleteFunc(uses, func(u use) bool { return fields.has(u.file, to.name) })
		}
		count, isTargetIgnored := len(uses), ignore.Match(c.label(to))
		uses = slices.DeleteFunc(uses, func(u use) bool { return isTargetIgnored || ignore.Match(u.href) })
		c.result.skipped[skipIgnored] += count - len(uses)
		if len(uses) == 0 {
			delete(c.uses, to)
		} else {
			c.uses[to] = uses
		}
	}
}

// label names a target in reports: a URL, a path from the host's root, or a fragment.
func (c *checker) label(to target) string {
	switch to.kind {
	case ownAnchor, repeatedID:
		return "#" + to.name
	case anchorElsewhere:
		return c.servedAt(c.paths[to.file]) + "#" + to.name
	}
	return to.name
}

func (c *checker) servedAt(path string) string {
	url := c.basePath + path
	if strings.HasSuffix(url, "/index.html") {
		return strings.TrimSuffix(url, "index.html")
	}
	return url
}

// spellings gives the right path for the likely slips: wrong case, a slash too many, no ".html".
func (c *checker) spellings() map[string]string {
	spellings := map[string]string{}
	for _, path := range slices.Backward(c.paths) {
		spellings[looseName(c.basePath+path)] = c.servedAt(path)
	}
	return spellings
}

func looseName(path string) string {
	path = strings.TrimSuffix(strings.TrimRight(strings.ToLower(path), "/"), ".html")
	return strings.TrimSuffix(path, "/index")
}

func (c *checker) reason(to target, first use, spellings map[string]string) string {
	switch to.kind {
	case missingFile:
		if right, found := spellings[looseName(to.name)]; found {
			return fmt.Sprintf("no such file; did you mean %q?", right)
		}
		return "no such file"
	case outsideBase:
		return "outside the site, which is at " + c.basePath
	case repeatedID:
		return "the page has this id more than once"
	case deadLink:
		const reason = "leads nowhere, so the site shows it as text"
		if first.described != nil && first.described.Hint != "" {
			return reason + "; " + first.described.Hint
		}
		return reason
	}
	return "no such id on the page"
}

// addSchemaLines looks up all the lines together, as each schema has to be read for them.
func (c *checker) addSchemaLines(faulty map[*finding][]use) {
	var origins []*Origin
	for _, uses := range faulty {
		for _, u := range uses {
			if u.described != nil {
				origins = append(origins, &u.described.Origin)
			}
		}
	}
	if len(origins) > 0 {
		c.sources.AddLines(origins)
	}
}

// addPlaces says where to mend the links: at every source of them, or else on the first few pages.
func (c *checker) addPlaces(f *finding, uses []use) {
	f.Links = len(uses)
	listed, onPages := map[diag.Place]bool{}, 0
	for _, u := range uses {
		page := c.paths[u.file]
		places := c.sourcesOf(u)
		if len(places) == 0 {
			place := diag.Place{File: filepath.Join(c.opts.Root, page), Line: int(u.line)}
			if !listed[place] && onPages == maxPagePlaces {
				f.More++
				continue
			}
			if !listed[place] {
				onPages++
			}
			places = []diag.Place{place}
		}
		for _, place := range places {
			if !listed[place] {
				listed[place] = true
				place.File = filepath.ToSlash(place.File)
				f.Places = append(f.Places, mention{Place: place, Page: page, Href: u.href})
			}
		}
	}
}

// sourcesOf lists where somebody wrote a link, as far as the site knows.
func (c *checker) sourcesOf(u use) []diag.Place {
	switch {
	case u.described != nil && u.described.Origin.Place != (diag.Place{}):
		return []diag.Place{u.described.Origin.Place}
	case u.described == nil && c.sources != nil:
		return c.sources.Locate(c.paths[u.file], int(u.line), u.href)
	}
	return nil
}
