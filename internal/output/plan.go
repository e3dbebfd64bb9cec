package output

import (
	"fmt"
	"os"
	"path"
	"strconv"
	"strings"
	"sync"
)

// folder is a folder that the site has, or had.
type folder struct {
	parent *folder
	// exists is true of a real folder that is reached without following a symlink.
	exists bool
	// blocker is whatever else has the folder's name.
	blocker os.FileInfo
	// needed is true if the site has files in or below it.
	needed bool
	// entries counts the site's files and folders that are directly in it.
	entries int
	// staged is where a new folder is filled. The topmost is renamed with all that it holds.
	staged string
	made   sync.Once
	err    error
}

// file is a file of the site.
type file struct {
	path   string
	folder *folder
	size   int
	sum    string
	action action
	// staged is where the new bytes wait, or "" if the file is unchanged.
	staged string
}

func parent(name string) string {
	if i := strings.LastIndexByte(name, '/'); i >= 0 {
		return name[:i]
	}
	return "."
}

// folder looks at each folder once, and not at all below one that is missing.
func (b *build) folder(name string) *folder {
	f := b.folders[name]
	if f != nil {
		return f
	}
	f = &folder{parent: b.folder(parent(name))}
	b.folders[name] = f
	if f.parent.exists {
		// Lstat does not count a symlink or a Windows junction as a folder.
		if info, err := os.Lstat(b.abs(name)); err == nil && info.IsDir() {
			f.exists = true
		} else if err == nil {
			f.blocker = info
		}
	}
	return f
}

// plan finds the files to remove and the folders to make.
func (b *build) plan(paths []string) error {
	wanted := make(map[string]bool, len(paths))
	for _, name := range paths {
		if !writable(name) || wanted[name] {
			return fmt.Errorf("the site cannot have a file named %q", name)
		}
		wanted[name] = true
	}
	b.stale = map[string]os.FileInfo{}
	for name, sum := range b.owned {
		if !wanted[name] {
			b.planRemoval(name, sum)
		}
	}
	b.files = make([]file, len(paths))
	for i, name := range paths {
		b.files[i] = file{path: name, folder: b.need(parent(name))}
		b.files[i].folder.entries++
	}
	for _, name := range paths {
		if f := b.folders[name]; f != nil && f.needed {
			return fmt.Errorf("the site has both a file and a folder named %q", name)
		}
	}
	return nil
}

// planRemoval marks a file that the site no longer has as stale. An edit to it stops the build.
func (b *build) planRemoval(name, sum string) {
	info, data := b.readFile(name)
	if info == nil {
		return
	}
	b.stale[name] = info
	if !b.Force && !isUnedited(data, sum) {
		b.refusal.edited = append(b.refusal.edited, name)
	}
}

// need marks a folder, and those above it, as part of the site.
func (b *build) need(name string) *folder {
	f := b.folder(name)
	if f.needed || f.parent == nil {
		return f
	}
	f.needed = true
	b.need(parent(name)).entries++
	switch {
	case f.exists:
	case f.parent.exists:
		b.fresh = append(b.fresh, name)
		f.staged = workName + "/folder" + strconv.Itoa(len(b.fresh))
		if f.blocker != nil && !b.isStale(name, f.blocker) {
			b.refusal.foreign = append(b.refusal.foreign, name)
		}
	default:
		f.staged = f.parent.staged + "/" + path.Base(name)
	}
	return f
}

// isStale reports whether what was found at name is a stale file. On macOS and Windows it may be
// one that the manifest spells in another case.
func (b *build) isStale(name string, info os.FileInfo) bool {
	if b.stale[name] != nil {
		return true
	}
	for other, stale := range b.stale {
		if strings.EqualFold(name, other) && os.SameFile(info, stale) {
			return true
		}
	}
	return false
}
