// Package output writes a site to a folder that it may share with other files.
//
// A build renders what changed into a work folder, and only then renames it into place. A manifest
// records which files are docgen's; nothing else is ever replaced or removed.
package output

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// ManifestName is the file that records what docgen wrote. A folder that has one holds a built site.
const ManifestName = reserved + "manifest.json"

// The other names that docgen keeps for itself in the folder. None of them outlasts a build.
const (
	reserved = ".docgen-"
	lockName = reserved + "lock"
	workName = reserved + "work"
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

// Options adjusts a build.
type Options struct {
	// Inputs lists the files and folders that the site is made from. Write refuses an output
	// folder that would be mixed up with them.
	Inputs []string
	// Force lets the build replace or remove generated files that somebody has edited.
	Force bool
	// Progress, if set, counts the files. Calls do not overlap.
	Progress func(done, total int)
}

// Stats counts a finished build. All but Written and Removed cover the whole site, changed or not.
type Stats struct {
	Files, Pages     int
	Bytes            int64
	Written, Removed int
	// FullestFolder is the folder with the most files and folders directly in it, and FullestCount their number.
	FullestFolder string
	FullestCount  int
}

// build is one run of Write.
type build struct {
	Options
	dir  string
	root *os.Root // Every rename and removal goes through it, so none can leave dir.
	// owned is what earlier builds wrote. It is nil if the folder has no manifest.
	owned manifest
	// ownedSince is the last change to the manifest, or 0 if that is not known.
	ownedSince int64
	folders    map[string]*folder
	files      []file
	// fresh lists the topmost new folders.
	fresh []string
	// stale holds the files to remove, by path.
	stale map[string]os.FileInfo
	// refusal collects the files that stop the build.
	refusal refusal
}

// Write makes dir hold the site. If it fails, dir holds what it held before. If another build is
// writing to dir, Write waits for it.
func Write(ctx context.Context, dir string, site Site, opts Options) (Stats, error) {
	// Only absolute paths may be long on Windows.
	abs, err := filepath.Abs(dir)
	if err != nil {
		return Stats{}, err
	}
	if err := checkHoldsNoInput(dir, opts.Inputs); err != nil {
		return Stats{}, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Stats{}, err
	}
	root, err := os.OpenRoot(abs)
	if err != nil {
		return Stats{}, err
	}
	defer root.Close() //nolint:errcheck // Nothing was written through it.

	b := &build{Options: opts, dir: abs, root: root, folders: map[string]*folder{".": {exists: true}}}
	err = b.run(ctx, site)
	if errors.Is(err, errRefused) && !errors.Is(err, errUndo) {
		return Stats{}, b.refusal.problems(dir)
	}
	if err != nil {
		return Stats{}, err
	}
	return b.stats(), nil
}

func (b *build) run(ctx context.Context, site Site) (err error) {
	unlock, err := b.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	if err := b.open(); err != nil {
		return err
	}
	defer func() {
		// The next build needs the journal to mend a half-undone commit, and clears what this cannot.
		if !errors.Is(err, errUndo) {
			_ = b.root.RemoveAll(workName)
		}
	}()
	paths := site.Paths()
	if err := b.checkHidesNoInput(paths); err != nil {
		return err
	}
	if err := b.plan(paths); err != nil {
		return err
	}
	if err := b.stage(ctx, site); err != nil {
		return err
	}
	return b.commit()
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
	for name, f := range b.folders {
		// Of two that are equally full, the first by name is taken, so that the result is always the same.
		if f.entries > stats.FullestCount || f.entries == stats.FullestCount && name < stats.FullestFolder {
			stats.FullestFolder, stats.FullestCount = name, f.entries
		}
	}
	return stats
}

// abs turns a clean slash-separated path in the folder into one for the operating system.
func (b *build) abs(path string) string {
	return b.dir + string(filepath.Separator) + filepath.FromSlash(path)
}
