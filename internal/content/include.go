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

	"github.com/docgen/docgen/internal/source"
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

// include reads a file of the project by its path from the guide.
func (g *Guide) include(target string) (file, text string, err error) {
	if path.IsAbs(target) || filepath.IsAbs(target) {
		return target, "", errors.New("write the path from this guide's folder")
	}
	t, r, name := g.tree, g.tree.reader, g.nameOf(target)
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
	data = source.Text(data)
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("the file is not UTF-8 text")
	}
	return string(data), nil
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
	target, err := realPath(t.fileName(name))
	if err != nil {
		return nil, "", err
	}
	if !t.reader.project.holds(target) {
		return nil, "", errIncludeOutside
	}
	return confinedFS{root: filepath.Dir(target)}, filepath.Base(target), nil
}
