package output

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/diskpath"
	"github.com/docgen/docgen/render/diag"
)

// checkHoldsNoInput refuses an output folder that is, or holds, a folder that the site is made from.
// The pages would be mixed with the guides, and a host would publish the drafts with them.
func checkHoldsNoInput(dir string, inputs []string) error {
	for _, input := range inputs {
		// A content folder that does not exist yet would be read by the next build.
		if isFolder(input) && holds(dir, input) || isSamePath(dir, input) {
			return isAnInput(dir, "the site is made from the folder "+input+", so it cannot be written there")
		}
	}
	return nil
}

// checkHidesNoInput refuses an output folder that lies in an input folder and has some of its files.
// The output is never read as input, so those would drop out of the site.
func (b *build) checkHidesNoInput(paths []string) error {
	input := slices.IndexFunc(b.Inputs, func(input string) bool { return holds(input, b.dir) })
	if input < 0 {
		return nil
	}
	var hidden []string
	err := fs.WalkDir(b.root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		_, isOwned := b.owned[name]
		_, isInSite := slices.BinarySearch(paths, name)
		if err == nil && !entry.IsDir() && !isOwned && !isInSite && b.looksLikeInput(name) {
			hidden = append(hidden, name)
		}
		return err
	})
	if err != nil || len(hidden) == 0 {
		return err
	}
	return isAnInput(b.dir, "this is part of "+b.Inputs[input]+", which the site is made from, and holds "+firstNames(hidden))
}

// looksLikeInput tells a guide, an image or a template from a file such as CNAME, which people keep with
// a site. Once the folder has held a site, only a guide counts.
func (b *build) looksLikeInput(name string) bool {
	if strings.HasPrefix(path.Base(name), ".") {
		return false
	}
	return strings.EqualFold(path.Ext(name), ".md") || b.owned == nil && path.Ext(name) != ""
}

func isAnInput(dir, message string) error {
	return diag.List{{
		Severity: diag.Error,
		Place:    diag.Place{File: dir},
		Message:  message,
		Hint:     "build into a folder of its own, such as public",
	}}
}

func isSamePath(a, b string) bool {
	absA, errA := filepath.Abs(a)
	absB, errB := filepath.Abs(b)
	return errA == nil && errB == nil && absA == absB
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// holds reports whether name is the folder dir or lies in it, however links and letter case spell the two.
func holds(dir, name string) bool {
	folder, err := os.Stat(dir)
	if err != nil {
		return false
	}
	name, err = diskpath.Real(name)
	if err != nil {
		return false
	}
	for {
		if info, err := os.Stat(name); err == nil && os.SameFile(info, folder) {
			return true
		}
		above := filepath.Dir(name)
		if above == name {
			return false
		}
		name = above
	}
}
