package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

// fingerprint returns a hash that changes when the files and folders do. It is not complete if some could
// not be read, or there are too many.
func fingerprint(paths []string) (hash string, complete bool) {
	sum, files := sha256.New(), 0
	complete = true
	roots, seen := slices.Clone(paths), map[string]bool{}
	for i := 0; i < len(roots); i++ {
		resolved, err := filepath.EvalSymlinks(roots[i])
		if err != nil {
			complete = false
			continue
		}
		if seen[resolved] {
			continue
		}
		seen[resolved] = true
		err = filepath.WalkDir(resolved, func(path string, entry fs.DirEntry, err error) error {
			files++
			switch {
			case err != nil:
				return err
			case files > maxFingerprintFiles:
				return errors.New("too many files")
			case entry.IsDir() && path != resolved && SkipsFolder(path):
				return fs.SkipDir
			case entry.Type() == fs.ModeSymlink && folderExists(path) && !SkipsFolder(path):
				roots = append(roots, path)
				return nil
			case !regularFileExists(path):
				return nil
			}
			fmt.Fprintf(sum, "\x00%s\x00", strings.TrimPrefix(path, resolved))
			return hashFile(sum, path)
		})
		complete = complete && err == nil
	}
	return hex.EncodeToString(sum.Sum(nil)), complete
}

// hashFile goes by content, which a fresh checkout keeps. A large file, such as a provider's binary, goes by
// its size and time, which is much quicker.
func hashFile(sum io.Writer, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() > maxHashedFileSize {
		fmt.Fprint(sum, info.Size(), info.ModTime().UnixNano())
		return nil
	}
	content, err := os.ReadFile(path)
	fmt.Fprintf(sum, "%s", content)
	return err
}
