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

	"github.com/docgen/docgen/internal/progress"
)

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
	// Progress, if set, counts files, and then external URLs from zero. Calls do not overlap.
	Progress func(done, total int)
}

// Check reads every page and style sheet. Broken links are in the result; an error means that the
// check could not be made. The site may be a SourceSite.
func Check(ctx context.Context, site Site, opts Options) (*Result, error) {
	return check(ctx, site, opts, newFetcher(opts))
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
	repeatedID
	// deadLink is a link that the build turned into text. Its name is the destination as written.
	deadLink
	// The rest may yet prove sound.
	ownAnchor
	anchorElsewhere
	externalURL
)

// use is one link to a target.
type use struct {
	file, line int32
	href       string
	// described is set for a link in the content of a described page, which has no line.
	described *Link
}

// checker is one run of Check.
type checker struct {
	opts Options
	site Site
	// sources is the same site if it is a SourceSite, and otherwise nil.
	sources SourceSite
	paths   []string
	files   map[string]int32
	root    *address
	// basePath is the decoded path of root.
	basePath string
	// anchors holds, for each page that has been read, the sorted hashes of its anchors.
	anchors []atomic.Pointer[[]uint64]

	mu     sync.Mutex
	result *Result
	uses   map[target][]use
}

func check(ctx context.Context, site Site, opts Options, fetcher *fetcher) (*Result, error) {
	c, err := newChecker(site, opts)
	if err != nil {
		return nil, err
	}
	if err := c.readSite(ctx); err != nil {
		return nil, err
	}
	return c.conclude(ctx, fetcher)
}

// readSite reads every page and style sheet.
func (c *checker) readSite(ctx context.Context) error {
	var toRead []int32
	for i, path := range c.paths {
		if isPage(path) {
			c.result.pages++
		}
		if HasLinks(path) {
			toRead = append(toRead, int32(i))
		}
	}
	if c.result.pages == 0 {
		return errors.New("the site has no HTML pages to check")
	}
	return c.readAll(ctx, toRead)
}

func newChecker(site Site, opts Options) (*checker, error) {
	root, err := parseBase(opts.BaseURL)
	if err != nil {
		return nil, err
	}
	paths := site.Paths()
	c := &checker{
		opts: opts, site: site, paths: paths, root: root, basePath: string(appendDecoded(nil, root.path)),
		files:   make(map[string]int32, len(paths)),
		anchors: make([]atomic.Pointer[[]uint64], len(paths)),
		result:  &Result{},
		uses:    map[target][]use{},
	}
	c.sources, _ = site.(SourceSite)
	for i, path := range paths {
		c.files[path] = int32(i)
	}
	return c, nil
}

func (c *checker) readAll(ctx context.Context, files []int32) error {
	queue := make(chan int32, len(files))
	for _, file := range files {
		queue <- file
	}
	close(queue)
	tick := progress.Counter(len(files), c.opts.Progress)
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		r := &reader{checker: c}
		group.Go(func() error {
			for file := range queue {
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := r.read(file); err != nil {
					return err
				}
				tick()
			}
			return nil
		})
	}
	return group.Wait()
}

// addressOf is where a file of the site is served.
func (c *checker) addressOf(file int32) *address {
	at := &address{}
	at.resolve(c.root, []byte("./"+escapePath(c.paths[file])))
	return at
}

// lookUp finds the file that a host serves for a decoded path below the base. It writes past the end of name.
func (c *checker) lookUp(name []byte) (int32, bool) {
	if len(name) > 0 && name[len(name)-1] != '/' {
		if file, found := c.files[string(name)]; found {
			return file, true
		}
		name = append(name, '/')
	}
	name = append(name, "index.html"...)
	file, found := c.files[string(name)]
	if !found {
		file, found = c.files[string(name[:len(name)-1])] // This is index.htm.
	}
	return file, found
}

// anyAnchor stands for the anchors of an archived page, which is not read.
var anyAnchor []uint64

// hasAnchor reports whether a page with these anchors has somewhere for a fragment to lead.
func hasAnchor(anchors *[]uint64, fragment []byte) bool {
	if _, found := slices.BinarySearch(*anchors, xxhash.Sum64(fragment)); found || anchors == &anyAnchor {
		return true
	}
	decoded := appendDecoded(nil, fragment)
	_, found := slices.BinarySearch(*anchors, xxhash.Sum64(decoded))
	return found || strings.EqualFold(string(decoded), "top")
}
