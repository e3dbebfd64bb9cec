// Package content reads the folders of written pages: which files are guides, which others may be
// published, and where each goes in the site.
package content

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"text/template"

	"github.com/docgen/docgen/internal/diskpath"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Folder is a folder of guides and other files, and the place in the site where it appears.
type Folder struct {
	// Docs may name one Markdown file in place of a folder, which is then the page at Mount.
	source.Docs
	// Mount is from the site's root. It is empty, or ends in a slash.
	Mount string
}

// Reader reads the folders of one site.
type Reader struct {
	// Shortcodes holds the theme's shortcodes, by name.
	Shortcodes map[string]*template.Template

	boundary Boundary
	// ignoredByGit asks git on first use, as few guides link to the repository.
	ignoredByGit func() func(file string) bool
	publish      []string
	// notContent holds the output and theme folders, which may lie among the guides.
	notContent []fs.FileInfo
	// sitePaths gives the path in the site of each file that has been read, by its absolute path.
	sitePaths map[string]string
	// guideFolders holds the absolute paths of the folders, and the lone guides, that have been read.
	guideFolders []string
	// projectImages holds the paths in the site of the images that come from outside those.
	projectImages map[string]bool

	mu sync.Mutex
	// included holds the files that guides include, by the names that problems give them.
	included map[string]includedFile
	// askedFor lists the files on disk that the site depends on, though no listing has them.
	askedFor []string
}

// NewReader returns a reader for the site of a config.
func NewReader(cfg *config.Config) *Reader {
	r := &Reader{
		projectImages: map[string]bool{}, boundary: BoundaryOf(cfg.File), publish: cfg.Publish, sitePaths: map[string]string{}, included: map[string]includedFile{}}
	r.ignoredByGit = sync.OnceValue(func() func(string) bool { return source.IgnoredByGit(context.Background(), r.boundary.root) })
	for _, dir := range []string{cfg.Output, cfg.Theme} {
		if info, err := os.Stat(dir); err == nil {
			r.notContent = append(r.notContent, info)
		}
	}
	return r
}

// Listing is what a folder has for the site. Drafts are not in it.
type Listing struct {
	Guides []*Guide
	// Files holds the other files. Each is published only if it is wanted or used.
	Files []*File
}

// Read lists a folder. Where several folders have the same file, links from elsewhere lead to the
// pages of the one that was read first.
func (r *Reader) Read(folder Folder) (Listing, diag.List) {
	t := &tree{Folder: folder, reader: r, dir: folder.Path, sitePaths: map[string]string{}}
	if folder.IsOneFile() {
		t.dir = filepath.Dir(folder.Path)
	}
	if err := t.open(); err != nil {
		return Listing{}, problemWith(folder.Label+folder.Path, err)
	}
	w := &walker{tree: t}
	if folder.IsOneFile() {
		t.place(".", t.Mount)
		r.guideFolders = append(r.guideFolders, t.absolute(filepath.Base(folder.Path)))
		w.addGuide(filepath.Base(folder.Path), t.Mount)
	} else {
		r.guideFolders = append(r.guideFolders, t.absolute("."))
		w.walk(".", nil)
	}
	return w.listing, w.problems
}

// IsOneFile reports whether Path names a Markdown file in place of a folder.
func (f Folder) IsOneFile() bool { return IsMarkdown(f.Path) }

// Included lists the files on disk that guides have asked for from beyond their folders' listings.
// They need not exist.
func (r *Reader) Included() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Compact(slices.Sorted(slices.Values(r.askedFor)))
}

// IsInRepository reports whether a path on disk is kept by the repository that holds the config.
func (r *Reader) IsInRepository(name string) bool {
	target, err := diskpath.Real(name)
	return err == nil && r.boundary.holds(target) && !r.boundary.hasRepositoryAround(target) && !r.ignoredByGit()(target)
}

// tree is a folder that has been opened. A name in it has slashes, and starts from the folder.
type tree struct {
	Folder
	reader *Reader
	// dir is Path, or the folder of the one file that Path names.
	dir   string
	files fs.FS
	// sitePaths gives the path in the site of each file and folder, by its name.
	sitePaths map[string]string
}

func (t *tree) open() (err error) {
	if t.FS != nil {
		t.files, err = fs.Sub(t.FS, filepath.ToSlash(t.dir))
	} else {
		t.files, err = t.reader.boundary.Sub(t.dir)
	}
	return err
}

// fileName is what problems call a file.
func (t *tree) fileName(name string) string {
	if t.FS != nil {
		return t.Label + path.Join(filepath.ToSlash(t.dir), name)
	}
	return filepath.Join(t.dir, filepath.FromSlash(name))
}

// absolute is where a file is, or for a repository's where it would be in a checkout.
func (t *tree) absolute(name string) string {
	if t.FS != nil {
		return filepath.Join(t.reader.boundary.root, t.dir, filepath.FromSlash(name))
	}
	abs, _ := filepath.Abs(t.fileName(name)) // Without a working folder, no path would have been opened.
	return abs
}

// place records where a file or a folder appears in the site, for the links that name it.
func (t *tree) place(name, sitePath string) {
	t.sitePaths[name] = sitePath
	abs := t.absolute(name)
	if _, isKnown := t.reader.sitePaths[abs]; !isKnown {
		t.reader.sitePaths[abs] = sitePath
	}
}

// problemWith reports an error about a file, whose name the error need not repeat.
func problemWith(file string, err error) diag.List {
	return diag.From(withoutPath(err), diag.Place{File: file})
}

func withoutPath(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	}
	return err
}
