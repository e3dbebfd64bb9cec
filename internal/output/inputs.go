package output

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// checkHoldsNoInput refuses an output folder that is, or holds, a folder that the site is made from.
// The pages would be mixed with the guides, and a host would publish the drafts with them.
func checkHoldsNoInput(dir string, inputs []string) error {
	for _, input := range inputs {
		if isFolder(input) && holds(dir, input) {
			return isAnInput(dir, "the site is made from the folder "+input+", so it cannot be written there")
		}
	}
	return nil
}

// checkHidesNoGuide refuses an output folder that lies in an input folder and has written pages in it.
// The output is never read for guides, so those would drop out of the site.
func (b *build) checkHidesNoGuide(paths []string) error {
	input := slices.IndexFunc(b.Inputs, func(input string) bool { return holds(input, b.dir) })
	if input < 0 {
		return nil
	}
	var guides []string
	err := fs.WalkDir(b.root.FS(), ".", func(name string, _ fs.DirEntry, err error) error {
		_, isOwned := b.owned[name]
		_, isInSite := slices.BinarySearch(paths, name)
		if strings.EqualFold(path.Ext(name), ".md") && !isOwned && !isInSite {
			guides = append(guides, name)
		}
		return err
	})
	if err != nil || len(guides) == 0 {
		return err
	}
	return isAnInput(b.dir, "this is part of "+b.Inputs[input]+", which the site is made from, and has guides: "+firstNames(guides))
}

func isAnInput(dir, message string) error {
	return diag.List{{
		Severity: diag.Error,
		Place:    diag.Place{File: dir},
		Message:  message,
		Hint:     "build into a folder of its own, such as public",
	}}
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
	name, err = filepath.Abs(name)
	if err != nil {
		return false
	}
	name, err = filepath.EvalSymlinks(name)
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
