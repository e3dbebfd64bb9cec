// Package output writes a site to a folder that it may share with other files.
//
// A build renders what changed into a work folder, and only then renames it into place. A manifest
// records which files are docgen's; nothing else is ever replaced or removed.
package output

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// The names that docgen keeps for itself in the folder. Only the manifest outlasts a build.
const (
	reserved     = ".docgen-"
	manifestName = reserved + "manifest.json"
	lockName     = reserved + "lock"
	workName     = reserved + "work"
	// journalName is the next manifest, written before the first file moves.
	journalName = workName + "/journal"
)

// Site is a list of files that can be rendered in any order, and at once.
type Site interface {
	// Paths lists every file, slash-separated and sorted.
	Paths() []string
	// Append renders one file onto dst.
	Append(dst []byte, path string) ([]byte, error)
}

// Stats counts a finished build. Files, Pages and Bytes cover the whole site, changed or not.
type Stats struct {
	Files, Pages, Written, Removed int
	Bytes                          int64
}

// build is one run of Write.
type build struct {
	dir  string
	root *os.Root // every rename and removal goes through it, so none can leave dir
	// owned is what earlier builds wrote.
	owned   manifest
	folders map[string]*folder
	files   []file
	// fresh lists the topmost new folders.
	fresh []string
	// stale holds the files to remove, by path.
	stale map[string]os.FileInfo
	// foreign lists what is in the way.
	foreign []string
}

// Write makes dir hold the site. If it fails, dir holds what it held before. If another build is
// writing to dir, Write waits for it. progress may be nil; calls to it do not overlap.
func Write(ctx context.Context, dir string, site Site, progress func(done, total int)) (Stats, error) {
	// Only absolute paths may be long on Windows.
	abs, err := filepath.Abs(dir)
	if err != nil {
		return Stats{}, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Stats{}, err
	}
	root, err := os.OpenRoot(abs)
	if err != nil {
		return Stats{}, err
	}
	defer root.Close() //nolint:errcheck // nothing was written through it

	b := &build{dir: abs, root: root, folders: map[string]*folder{".": {exists: true}}}
	stats, err := b.run(ctx, site, progress)
	if len(b.foreign) > 0 {
		return Stats{}, inTheWay(dir, b.foreign)
	}
	return stats, err
}

var errForeign = errors.New("a file that docgen did not write is in the way")

func (b *build) run(ctx context.Context, site Site, progress func(done, total int)) (_ Stats, err error) {
	unlock, err := b.lock(ctx)
	if err != nil {
		return Stats{}, err
	}
	defer unlock()
	if err := b.open(); err != nil {
		return Stats{}, err
	}
	defer func() {
		// The next build needs the journal to mend a half-undone commit, and clears what this cannot.
		if !errors.Is(err, errUndo) {
			_ = b.root.RemoveAll(workName)
		}
	}()
	if err := b.plan(site.Paths()); err != nil {
		return Stats{}, err
	}
	if err := b.stage(ctx, site, progress); err != nil {
		return Stats{}, err
	}
	if err := b.commit(); err != nil {
		return Stats{}, err
	}
	return b.stats(), nil
}

func (b *build) stats() Stats {
	stats := Stats{Files: len(b.files), Removed: len(b.stale)}
	for _, f := range b.files {
		stats.Bytes += int64(f.size)
		if strings.HasSuffix(f.path, ".html") {
			stats.Pages++
		}
		if f.staged != "" {
			stats.Written++
		}
	}
	return stats
}

// abs turns a clean slash-separated path in the folder into one for the operating system.
func (b *build) abs(path string) string {
	return b.dir + string(filepath.Separator) + filepath.FromSlash(path)
}

func inTheWay(dir string, paths []string) error {
	const shown = 10
	slices.Sort(paths)
	names := strings.Join(paths[:min(len(paths), shown)], ", ")
	if len(paths) > shown {
		names += fmt.Sprintf(" and %d more", len(paths)-shown)
	}
	return diag.List{{
		Severity: diag.Error,
		Place:    diag.Place{File: dir},
		Message:  "files that docgen did not write are in the way: " + names,
		Hint:     "nothing was changed; move them, or build into another folder",
	}}
}
