package content

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/diskpath"
)

// ErrOutside is the cause of a refusal to follow a symbolic link.
var ErrOutside = errors.New("a symbolic link leads out of the project; copy the file in")

// Boundary is the folder that a site's files come from: the git repository that holds the config, or
// else the config's own folder. No symbolic link may bring in a file from anywhere else.
type Boundary struct {
	// root is absolute, and has no symbolic links in it.
	root string
}

// BoundaryOf returns the boundary of a config file. With no file, it is that of the working folder.
func BoundaryOf(configFile string) Boundary {
	dir, _ := diskpath.Real(filepath.Dir(configFile)) // If this fails, the boundary holds nothing.
	for above := range diskpath.Above(filepath.Join(dir, "config")) {
		if isRepositoryTop(above) {
			return Boundary{above}
		}
	}
	return Boundary{dir}
}

func isRepositoryTop(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git")) // In a work tree or a submodule, .git is a file.
	return err == nil
}

// hasRepositoryAround reports whether another repository, such as a submodule, lies between the root and a path in it.
func (b Boundary) hasRepositoryAround(target string) bool {
	for above := range diskpath.Above(target) {
		if above != b.root && b.holds(above) && isRepositoryTop(above) {
			return true
		}
	}
	return false
}

// ReadFile reads a file that the config names.
func (b Boundary) ReadFile(name string) ([]byte, error) {
	target, err := b.resolve(name)
	if err != nil {
		return nil, err
	}
	return readRegularFile(target)
}

// Sub opens a folder that the config names. Links in it may lead anywhere in it or in the project.
func (b Boundary) Sub(name string) (fs.FS, error) {
	target, err := b.resolve(name)
	if err != nil {
		return nil, err
	}
	return confinedFS{root: target, boundary: b}, nil
}

// resolve follows the links in a path from the config. The config may name a place outside the
// project, such as ../theme, but it may not get there by a link.
func (b Boundary) resolve(name string) (string, error) {
	target, err := diskpath.Real(name)
	if err != nil {
		return "", err
	}
	if !b.holds(target) && (isSymlink(name) || b.isOnTheWayTo(name)) {
		return "", &fs.PathError{Op: "open", Path: name, Err: ErrOutside}
	}
	return target, nil
}

// holds reports whether a path with no links in it is one of the project's files. What git keeps for
// itself is not: in CI it has the job's token.
func (b Boundary) holds(target string) bool { return isWithin(b.root, target) }

// isOnTheWayTo reports whether one of the folders in a path is in the project.
func (b Boundary) isOnTheWayTo(name string) bool {
	abs, _ := filepath.Abs(name)
	for above := range diskpath.Above(abs) {
		if target, err := diskpath.Real(above); err == nil && b.holds(target) {
			return true
		}
	}
	return false
}

// confinedFS is a folder on disk whose symbolic links work only if they stay in it or in the project.
type confinedFS struct {
	root     string
	boundary Boundary
}

func (c confinedFS) Open(name string) (fs.File, error) {
	info, target, err := c.follow(name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errNotRegular}
	}
	return os.Open(target)
}

func (c confinedFS) Stat(name string) (fs.FileInfo, error) {
	info, _, err := c.follow(name)
	return info, err
}

// follow describes what a name leads to, and gives its path on disk.
func (c confinedFS) follow(name string) (fs.FileInfo, string, error) {
	local, err := filepath.Localize(name)
	if err != nil {
		return nil, "", &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	target, err := filepath.EvalSymlinks(filepath.Join(c.root, local))
	if err != nil {
		return nil, "", err
	}
	if !isWithin(c.root, target) && !c.boundary.holds(target) {
		return nil, "", &fs.PathError{Op: "open", Path: name, Err: ErrOutside}
	}
	info, err := os.Stat(target)
	return info, target, err
}

// errNotRegular keeps a build from waiting for ever on a pipe or a device.
var errNotRegular = errors.New("this is neither a file nor a folder")

func readRegularFile(target string) ([]byte, error) {
	return fs.ReadFile(confinedFS{root: filepath.Dir(target)}, filepath.Base(target))
}

func isSymlink(name string) bool {
	_, err := os.Readlink(filepath.Clean(name))
	return err == nil
}

// isWithin reports whether target is dir or lies in it, other than in a .git folder.
func isWithin(dir, target string) bool {
	rel, err := filepath.Rel(dir, target)
	return err == nil && filepath.IsLocal(rel) && !slices.Contains(strings.Split(strings.ToLower(rel), string(filepath.Separator)), ".git")
}
