package output

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"syscall"
)

// action is what a build does about one file of the site.
type action uint8

const (
	// create writes a file where there is none.
	create action = iota
	// keep leaves a file that has the right bytes already.
	keep
	// share leaves somebody else's file that has the right bytes, and does not claim it.
	share
	// replace moves something of docgen's out of the way first.
	replace
	// refuseForeign and refuseEdited stop the build.
	refuseForeign
	refuseEdited
)

// compare looks at what is in the file's place, and decides what to do. w.data has the new bytes.
func (w *worker) compare(f *file) (action, error) {
	sum, isOwned := w.owned[f.path]
	if sum == f.sum && w.isUntouched(f) {
		return keep, nil
	}
	info, err := os.Lstat(w.abs(f.path))
	if errors.Is(err, fs.ErrNotExist) {
		return create, nil
	}
	if err != nil {
		return 0, err
	}
	switch {
	case info.IsDir() && w.holdsOnlyStaleFiles(f.path):
		return replace, nil
	case !info.Mode().IsRegular():
		return refuseForeign, nil
	case !isOwned && w.isStale(f.path, info):
		return create, nil
	}
	if err := w.readOld(f.path, info.Size()); err != nil {
		return 0, err
	}
	// Where the manifest was lost, a file that this build would write is taken for docgen's own.
	mayClaim := isOwned || w.owned == nil
	identical := bytes.Equal(w.old, w.data)
	switch {
	case identical && mayClaim:
		return keep, nil
	case identical:
		return share, nil
	case isOwned && (w.Force || isUnedited(w.old, sum)):
		return replace, nil
	case mayClaim && bytes.Equal(withLF(w.old), withLF(w.data)):
		return replace, nil
	case isOwned:
		return refuseEdited, nil
	}
	return refuseForeign, nil
}

// isUntouched reports whether a file has stayed as it was since before the manifest was put in place.
// Reading every file would take a rebuild as long as writing it.
func (b *build) isUntouched(f *file) bool {
	when, size, ok := lastChange(b.abs(f.path))
	return ok && size == int64(f.size) && when < b.ownedSince
}

// readOld reads a file of the output folder into w.old.
func (w *worker) readOld(path string, size int64) error {
	f, err := os.OpenFile(w.abs(path), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	w.old = slices.Grow(w.old[:0], int(size))[:size]
	_, err = io.ReadFull(f, w.old)
	return errors.Join(err, f.Close())
}

func (b *build) holdsOnlyStaleFiles(dir string) bool {
	return fs.WalkDir(b.root.FS(), dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && b.stale[path] == nil {
			return errRefused
		}
		return err
	}) == nil
}

// isUnedited reports whether data has the given digest, or had it before git changed its line ends.
func isUnedited(data []byte, sum string) bool {
	if digest(data) == sum {
		return true
	}
	lf := withLF(data)
	return digest(lf) == sum || digest(bytes.ReplaceAll(lf, []byte("\n"), []byte("\r\n"))) == sum
}

func withLF(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) }
