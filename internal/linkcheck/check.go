// Package linkcheck finds the broken links of a static site, on disk or in memory.
//
// Each file is read once. What is kept is a hash of each id, and a few bytes for each link that is
// broken or cannot be judged until later.
package linkcheck

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"
	"golang.org/x/sync/errgroup"

	"github.com/docgen/docgen/render/diag"
)

// Site is a list of files that can be read in any order, and at once.
type Site interface {
	// Paths lists every file, slash-separated and sorted.
	Paths() []string
	// Append puts one file's bytes onto dst.
	Append(dst []byte, path string) ([]byte, error)
}

// Options adjusts a check.
type Options struct {
	// BaseURL is where the site is published: an absolute URL, or a path such as /docs/.
	BaseURL string
	// External asks for links to other sites to be fetched, and AllowPrivate lets those be on
	// loopback, private and link-local addresses.
	External, AllowPrivate bool
	// Ignore lists patterns of links to skip, in which * matches anything.
	Ignore []string
	// CacheDir is where to remember the external URLs that worked. Empty means nowhere.
	CacheDir string
	// Root is put before the names of the site's files in reports.
	Root string
	// Locate, if set, says where to mend a faulty link. The zero Place means the page itself.
	// Calls do not overlap.
	Locate func(page, href string) diag.Place
	// Progress, if set, counts files, and then external URLs from zero. Calls do not overlap.
	Progress func(done, total int)
}

// Check reads every page and stylesheet. Broken links are in the report; an error means that the
// check could not be made.
func Check(ctx context.Context, site Site, opts Options) (*Report, error) {
	return check(ctx, site, opts, newFetcher(opts.AllowPrivate))
}

// target is where links lead, and what is wrong with it.
type target struct {
	kind targetKind
	// file is the page that should have the anchor.
	file int32
	name string
}

type targetKind uint8

const (
	missingFile targetKind = iota
	outsideBase
	missingOwnAnchor
	repeatedID
	// These two may yet prove sound.
	anchorElsewhere
	externalURL
)

// use is one link to a target.
type use struct{ file, line, href int32 }

// checker is one run of Check.
type checker struct {
	opts  Options
	site  Site
	paths []string
	files map[string]int32
	root  *address
	// base is the decoded path of root.
	base string
	// anchors holds, for each page that has been read, the sorted hashes of its anchors.
	anchors []atomic.Pointer[[]uint64]

	mu     sync.Mutex
	report *Report
	uses   map[target][]use
	// hrefs numbers each distinct link as written.
	hrefs map[string]int32
}

func check(ctx context.Context, site Site, opts Options, fetcher *fetcher) (*Report, error) {
	root, err := parseBase(opts.BaseURL)
	if err != nil {
		return nil, err
	}
	paths := site.Paths()
	c := &checker{
		opts: opts, site: site, paths: paths, root: root, base: string(appendDecoded(nil, root.path)),
		files:   make(map[string]int32, len(paths)),
		anchors: make([]atomic.Pointer[[]uint64], len(paths)),
		report:  newReport(opts.Ignore),
		uses:    map[target][]use{},
		hrefs:   map[string]int32{},
	}
	var sources []int32
	for i, path := range paths {
		c.files[path] = int32(i)
		if isPage(path) {
			c.report.pages++
		} else if !hasExt(path, ".css") {
			continue
		}
		sources = append(sources, int32(i))
	}
	if c.report.pages == 0 {
		return nil, errors.New("the site has no HTML pages to check")
	}
	if err := c.readAll(ctx, sources); err != nil {
		return nil, err
	}
	return c.conclude(ctx, fetcher)
}

func (c *checker) readAll(ctx context.Context, sources []int32) error {
	var next atomic.Int64
	tick := c.progress(len(sources))
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		r := &reader{checker: c}
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < len(sources) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := r.read(sources[i]); err != nil {
					return err
				}
				tick()
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// progress returns a function that counts one of total steps.
func (c *checker) progress(total int) func() {
	done := 0
	return func() {
		if c.opts.Progress != nil {
			c.mu.Lock()
			defer c.mu.Unlock()
			done++
			c.opts.Progress(done, total)
		}
	}
}

// hasAnchor reports whether a page with these anchors has somewhere for a fragment to lead.
func hasAnchor(anchors []uint64, fragment []byte) bool {
	if _, found := slices.BinarySearch(anchors, xxhash.Sum64(fragment)); found {
		return true
	}
	decoded := appendDecoded(nil, fragment)
	_, found := slices.BinarySearch(anchors, xxhash.Sum64(decoded))
	return found || strings.EqualFold(string(decoded), "top")
}
