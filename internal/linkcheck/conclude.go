package linkcheck

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// conclude turns what was noted into the report, now that every page has been read.
func (c *checker) conclude(ctx context.Context, fetcher *fetcher) (*Report, error) {
	for to := range c.uses {
		if to.kind == anchorElsewhere && hasAnchor(*c.anchors[to.file].Load(), []byte(to.name)) {
			delete(c.uses, to)
		}
	}
	if len(c.uses) == 0 {
		return c.report, nil
	}
	hrefs := make([]string, len(c.hrefs))
	for href, i := range c.hrefs {
		hrefs[i] = href
	}
	var urls []string
	for to, uses := range c.uses {
		name := c.label(to)
		kept := slices.DeleteFunc(uses, func(u use) bool { return c.report.ignores(name) || c.report.ignores(hrefs[u.href]) })
		c.report.skipped[skipIgnored] += len(uses) - len(kept)
		if c.uses[to] = kept; len(kept) == 0 {
			delete(c.uses, to)
		} else if to.kind == externalURL {
			urls = append(urls, to.name)
		}
	}
	outcomes, err := fetcher.checkAll(ctx, urls, openCache(c.opts.CacheDir), c.progress(len(urls)))
	if err != nil {
		return nil, err
	}
	spellings := c.spellings()
	for to, uses := range c.uses {
		result := outcomes[to.name]
		if to.kind != externalURL {
			result = outcome{status: broken, reason: c.reason(to, spellings)}
		}
		switch result.status {
		case sound:
		case skipped:
			c.report.skipped[result.skip] += len(uses)
		default:
			f := &finding{Target: c.label(to), Status: result.status, Reason: result.reason}
			c.locate(f, uses, hrefs)
			c.report.findings = append(c.report.findings, f)
		}
	}
	return c.report, nil
}

// label names a target in reports: a URL, a path from the host's root, or a fragment.
func (c *checker) label(to target) string {
	switch to.kind {
	case missingOwnAnchor, repeatedID:
		return "#" + to.name
	case anchorElsewhere:
		return c.servedAt(c.paths[to.file]) + "#" + to.name
	}
	return to.name
}

func (c *checker) servedAt(path string) string {
	if url := c.base + path; strings.HasSuffix(url, "/index.html") {
		return strings.TrimSuffix(url, "index.html")
	}
	return c.base + path
}

// spellings gives the right path for the likely slips: wrong case, a slash too many, no ".html".
func (c *checker) spellings() map[string]string {
	spellings := map[string]string{}
	for _, path := range slices.Backward(c.paths) {
		spellings[looseName(c.base+path)] = c.servedAt(path)
	}
	return spellings
}

func looseName(path string) string {
	path = strings.TrimSuffix(strings.TrimRight(strings.ToLower(path), "/"), ".html")
	return strings.TrimSuffix(path, "/index")
}

func (c *checker) reason(to target, spellings map[string]string) string {
	switch to.kind {
	case missingFile:
		if right, found := spellings[looseName(to.name)]; found {
			return fmt.Sprintf("no such file; did you mean %q?", right)
		}
		return "no such file"
	case outsideBase:
		return "outside the site, which is at " + c.base
	case repeatedID:
		return "the page has this id more than once"
	}
	return "no such id on the page"
}

// locate fills in where to mend the links, looking no further than a report shows.
func (c *checker) locate(f *finding, uses []use, hrefs []string) {
	slices.SortFunc(uses, func(a, b use) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line), cmp.Compare(hrefs[a.href], hrefs[b.href]))
	})
	for _, u := range uses {
		at := mention{Page: c.paths[u.file], Href: hrefs[u.href]}
		if c.opts.Locate != nil && !f.full() {
			at.Place = c.opts.Locate(at.Page, at.Href)
		}
		if at.Place == (diag.Place{}) {
			at.Place = diag.Place{File: filepath.ToSlash(filepath.Join(c.opts.Root, at.Page)), Line: int(u.line)}
		}
		f.add(at)
	}
}
