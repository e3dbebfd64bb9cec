// Package content reads the folders of written pages: which files are guides, which others are
// published, and where each goes in the site.
package content

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
)

// Folder is a folder of guides and other files, and the place in the site where it appears.
type Folder struct {
	Root string
	// Mount is from the site's root. It is empty, or ends in a slash.
	Mount string
}

// File is a file of a folder that is published.
type File struct {
	// Path is where it is published, from the site's root. A guide's is that of its HTML page.
	Path string
	// Source is the file as problems name it.
	Source string
	// Guide is nil for a file that is copied as it is.
	Guide *Guide

	folder *Folder
	name   string
}

// Read returns the file's bytes.
func (f *File) Read() ([]byte, error) {
	content, err := f.folder.read(f.name)
	if err != nil {
		return nil, diag.Errorf(diag.Place{File: f.Source}, "%v", err)
	}
	return content, nil
}

// Files lists what the folder publishes. It passes over the site's output folder, which need not exist.
func (f *Folder) Files(outputDir string) (files []*File, problems diag.List) {
	output, _ := os.Stat(outputDir)
	_ = fs.WalkDir(os.DirFS(f.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		file := &File{Source: filepath.Join(f.Root, filepath.FromSlash(name)), folder: f, name: name}
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".") && name != ".well-known"
		switch {
		case err != nil:
		case entry.IsDir():
			if info, _ := entry.Info(); hidden || info != nil && output != nil && os.SameFile(info, output) {
				return fs.SkipDir
			}
		case hidden || strings.HasSuffix(name, "~"):
		case !entry.Type().IsRegular() && !f.leadsToFile(name):
			err = errors.New("this is neither a file nor a symbolic link to one in the same folder; copy it in")
		case !isMarkdown(name):
			file.Path = f.filePath(name)
			files = append(files, file)
		default:
			guide, found := f.readGuide(name, file.Source)
			problems = append(problems, found...)
			if guide != nil && !guide.Draft {
				file.Guide, file.Path = guide, guide.Dir+"index.html"
				files = append(files, file)
			}
		}
		if err != nil {
			problems = append(problems, diag.From(err, diag.Place{File: file.Source})...)
		}
		return nil
	})
	return files, problems
}

func (f *Folder) readGuide(name, file string) (*Guide, diag.List) {
	text, err := f.read(name)
	if err == nil {
		text = source.Text(text)
		err = source.CheckUTF8(file, text)
	}
	if err != nil {
		return nil, diag.From(err, diag.Place{File: file})
	}
	parsed, found := prose.ParseGuide(string(text))
	var problems diag.List
	for _, p := range found {
		problems = append(problems, diag.Diagnostic{Kind: p.Kind, Place: diag.Place{File: file, Line: p.Line}, Message: p.Message, Hint: p.Hint})
	}
	return &Guide{Guide: parsed, File: file, Dir: f.pageDir(name), folder: f, name: name}, problems
}

func (f *Folder) leadsToFile(name string) bool {
	root, err := os.OpenRoot(f.Root)
	if err != nil {
		return false
	}
	defer func() { _ = root.Close() }()
	info, err := root.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// read refuses a symbolic link that leads out of the folder, which could publish any file.
func (f *Folder) read(name string) ([]byte, error) {
	file, err := os.OpenInRoot(f.Root, filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}
