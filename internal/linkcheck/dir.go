package linkcheck

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/docgen/docgen/internal/diskpath"
)

// diskSite is a site in a folder.
type diskSite struct {
	root  string // It has no symlinks in it.
	paths []string
}

// Dir lists the static site in a folder. A symlink counts only if it leads to somewhere in dir.
func Dir(dir string) (Site, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	root, err = filepath.EvalSymlinks(root)
	if err != nil {
		return nil, fmt.Errorf("no site to check in %s: %w", dir, err)
	}
	s := &diskSite{root: root}
	if err := s.walk(root, "", 0); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(s.paths, isPage) {
		return nil, fmt.Errorf("no site to check in %s: it holds no HTML pages", dir)
	}
	slices.Sort(s.paths)
	return s, nil
}

// walk lists dir under the name prefix, and links counts the linked folders on the way there. Below
// one linked folder no other is entered, which ends loops.
func (s *diskSite) walk(dir, prefix string, links int) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path, kind := dir+string(filepath.Separator)+entry.Name(), entry.Type()
		linksBelow := links
		if kind&fs.ModeSymlink != 0 {
			linksBelow++
			target, err := filepath.EvalSymlinks(path)
			if err != nil || !diskpath.IsWithin(s.root, target) || diskpath.IsWithin(target, dir) {
				continue
			}
			info, err := os.Lstat(target)
			if err != nil {
				return err
			}
			path, kind = target, info.Mode().Type()
		}
		switch {
		case kind.IsRegular():
			s.paths = append(s.paths, prefix+entry.Name())
		case kind.IsDir() && entry.Name() != ".git" && linksBelow <= 1:
			if err := s.walk(path, prefix+entry.Name()+"/", linksBelow); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *diskSite) Paths() []string { return s.paths }

func (s *diskSite) Append(dst []byte, path string) ([]byte, error) {
	if _, listed := slices.BinarySearch(s.paths, path); !listed {
		return dst, &fs.PathError{Op: "read", Path: path, Err: fs.ErrNotExist}
	}
	// O_NONBLOCK means nothing to a disk, but spares four fcntl calls.
	f, err := os.OpenFile(s.root+string(filepath.Separator)+filepath.FromSlash(path), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return dst, err
	}
	defer f.Close() //nolint:errcheck // It is only read.
	for {
		dst = slices.Grow(dst, 4096)
		n, err := f.Read(dst[len(dst):cap(dst)])
		dst = dst[:len(dst)+n]
		if errors.Is(err, io.EOF) {
			return dst, nil
		} else if err != nil {
			return dst, err
		}
	}
}

func isPage(path string) bool { return hasExt(path, ".html") || hasExt(path, ".htm") }

func hasExt(path, ext string) bool { return strings.EqualFold(filepath.Ext(path), ext) }
