package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/diskpath"
)

const (
	maxFingerprintFiles = 50_000
	maxHashedFileSize   = 1 << 20
)

var (
	installedFolders = []string{"node_modules", "__pycache__"}
	// A folder with one of these is a Python environment, or a site that docgen wrote.
	generatedFolderSigns = []string{"pyvenv.cfg", ".docgen-manifest.json"}
	// buildFolders gives, for a folder that a compiler fills at each run, the files beside it that say so.
	buildFolders = map[string]string{"bin": "*.??proj", "obj": "*.??proj", "target": "pom.xml", "build": "build.gradle*"}
)

// SkipsFolder reports whether a folder inside a plugin holds none of its source: it is hidden, or a tool
// fills it. Changes there do not make docgen ask for the schema again.
func SkipsFolder(path string) bool {
	name := filepath.Base(path)
	if pattern := buildFolders[name]; pattern != "" {
		if signs, _ := fs.Glob(os.DirFS(filepath.Dir(path)), pattern); len(signs) > 0 {
			return true
		}
	}
	return strings.HasPrefix(name, ".") || slices.Contains(installedFolders, name) || fileIn(path, generatedFolderSigns...) != ""
}

// fingerprint returns a hash that changes when the files and folders do, or the code that they use from
// elsewhere. It is not complete if some could not be read, or there are too many.
func fingerprint(paths []string) (sum string, complete bool) {
	w := walkSource(paths)
	return hex.EncodeToString(w.sum.Sum(nil)), w.complete
}

// sourceWalk hashes the source of a local package.
type sourceWalk struct {
	sum      hash.Hash
	files    int
	complete bool
	// roots grows as the walk meets links to folders, and code that is used from elsewhere.
	roots []string
	// covered holds the real paths of the roots that have been walked, and of the code that waits to be.
	covered []string
}

func walkSource(paths []string) *sourceWalk {
	w := &sourceWalk{sum: sha256.New(), complete: true, roots: slices.Clone(paths)}
	walked := map[string]bool{}
	for i := 0; i < len(w.roots); i++ {
		root, err := diskpath.Real(w.roots[i])
		if err == nil && !walked[root] {
			walked[root] = true
			w.covered = append(w.covered, root)
			err = w.walk(root)
		}
		w.complete = w.complete && err == nil
	}
	return w
}

func (w *sourceWalk) walk(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		w.files++
		switch {
		case err != nil:
			return err
		case w.files > maxFingerprintFiles:
			return errors.New("too many files")
		case entry.IsDir() && path != root && SkipsFolder(path):
			return fs.SkipDir
		case entry.Type() == fs.ModeSymlink && folderExists(path) && !SkipsFolder(path):
			w.roots = append(w.roots, path)
			return nil
		case !regularFileExists(path):
			return nil
		}
		fmt.Fprintf(w.sum, "\x00%s\x00", strings.TrimPrefix(path, root))
		return w.hashFile(path)
	})
}

// hashFile goes by content, which a fresh checkout keeps. A large file, such as a provider's binary, goes by
// its size and time, which is much quicker.
func (w *sourceWalk) hashFile(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() > maxHashedFileSize {
		fmt.Fprint(w.sum, info.Size(), info.ModTime().UnixNano())
		return nil
	}
	content, err := os.ReadFile(path)
	w.sum.Write(content)
	for _, used := range codeUsedBy(path, content) {
		w.addSharedCode(used)
	}
	return err
}

// addSharedCode passes over a folder that holds the package itself, as that would bring in its whole project.
func (w *sourceWalk) addSharedCode(path string) {
	isCovered := slices.ContainsFunc(w.covered, func(root string) bool { return diskpath.IsWithin(root, path) })
	holdsPackage := diskpath.IsWithin(path, w.covered[0])
	isInstalled := slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "node_modules")
	if isCovered || holdsPackage || isInstalled || folderExists(path) && SkipsFolder(path) {
		return
	}
	w.roots, w.covered = append(w.roots, path), append(w.covered, path)
}
