package content

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/docgen/docgen/internal/diskpath"
	"github.com/docgen/docgen/internal/textfile"
)

// maxIncludeSize is far more code than a page can usefully show.
const maxIncludeSize = 1 << 20

var (
	errIncludeOutside = errors.New("the file is outside the project")
	errIncludeFolder  = errors.New("this is a folder; name one file")
)

// includedFile is kept from its first reading, so that a page is the same each time that it is made.
type includedFile struct {
	text string
	err  error
}

// include reads a file of the project by its path from the guide or, with a leading slash, from the root.
func (g *Guide) include(target string) (file, text string, err error) {
	t, r, name := g.tree, g.tree.reader, path.Join(path.Dir(g.name), target)
	if path.IsAbs(target) {
		name = t.fromRoot(target)
	}
	file = t.fileName(name)
	r.mu.Lock()
	defer r.mu.Unlock()
	included, isKnown := r.included[file]
	if !isKnown {
		included.text, included.err = t.readIncluded(name)
		r.included[file] = included
		if !errors.Is(included.err, errIncludeFolder) && !errors.Is(included.err, errIncludeOutside) {
			r.noteAskedFor(t, name)
		}
	}
	return file, included.text, withoutPath(included.err)
}

// noteAskedFor adds to askedFor. The caller holds the lock, or is still loading the site.
func (r *Reader) noteAskedFor(t *tree, name string) {
	if t.FS == nil {
		r.askedFor = append(r.askedFor, t.fileName(name))
	}
}

func (t *tree) readIncluded(name string) (string, error) {
	files, name, err := t.projectFile(name)
	if err != nil {
		return "", err
	}
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", errIncludeFolder
	case info.Size() > maxIncludeSize:
		return "", fmt.Errorf("the file is over %s", humanize.IBytes(maxIncludeSize))
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return "", err
	}
	data = textfile.Decode(data)
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("the file is not UTF-8 text")
	}
	return string(data), nil
}

// fromRoot is the name in the tree of a path from the project's root.
func (t *tree) fromRoot(target string) string {
	root := t.reader.boundary.root
	dir := filepath.Join(root, t.dir)
	if t.FS == nil {
		dir, _ = diskpath.Real(t.dir) // The folder has been opened.
	}
	name, _ := filepath.Rel(dir, filepath.Join(root, filepath.FromSlash(target))) // Both are absolute.
	return filepath.ToSlash(name)
}

// hasFile reports whether a name that may lead out of the tree is that of a file of the project.
func (t *tree) hasFile(name string) bool {
	files, name, err := t.projectFile(name)
	if err != nil {
		return false
	}
	info, err := fs.Stat(files, name)
	return err == nil && !info.IsDir()
}

// projectFile takes a name that may lead out of the tree, and says where in the project to open it.
func (t *tree) projectFile(name string) (fs.FS, string, error) {
	if fs.ValidPath(name) {
		return t.files, name, nil
	}
	if t.FS != nil {
		name = path.Join(filepath.ToSlash(t.dir), name)
		if !fs.ValidPath(name) {
			return nil, "", errIncludeOutside
		}
		return t.FS, name, nil
	}
	target, err := diskpath.Real(t.fileName(name))
	if err != nil {
		return nil, "", err
	}
	if !t.reader.boundary.holds(target) {
		return nil, "", errIncludeOutside
	}
	return confinedFS{root: filepath.Dir(target)}, filepath.Base(target), nil
}
