package render

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// Open makes a Site an [fs.FS]. A file is rendered when it is opened, or when its size is asked for.
func (s *Site) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	if entries, isFolder := s.folders()[name]; isFolder {
		return &openFolder{fileInfo{name: path.Base(name), mode: fs.ModeDir | 0o555}, entries}, nil
	}
	content, err := s.Append(nil, name)
	if err != nil {
		return nil, err
	}
	return &openFile{bytes.NewReader(content), fileInfo{name: path.Base(name), mode: 0o444, size: int64(len(content))}}, nil
}

// listFolders maps each folder of the site to what is in it, sorted by name.
func (s *Site) listFolders() map[string][]fs.DirEntry {
	folders := map[string][]fs.DirEntry{}
	for _, name := range s.Paths() {
		mode, parentListed := fs.FileMode(0), false
		for name != "." && !parentListed {
			parent := path.Dir(name)
			parentListed = folders[parent] != nil
			folders[parent] = append(folders[parent], dirEntry{s, name, mode})
			name, mode = parent, fs.ModeDir
		}
	}
	for _, entries := range folders {
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	}
	return folders
}

type openFile struct {
	*bytes.Reader
	info fileInfo
}

func (f *openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFile) Close() error               { return nil }

type openFolder struct {
	info   fileInfo
	unread []fs.DirEntry
}

func (f *openFolder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFolder) Close() error               { return nil }

func (f *openFolder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.info.name, Err: errors.New("is a directory")}
}

func (f *openFolder) ReadDir(count int) ([]fs.DirEntry, error) {
	if count > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(f.unread) {
		count = len(f.unread)
	}
	entries := slices.Clone(f.unread[:count])
	f.unread = f.unread[count:]
	return entries, nil
}

type dirEntry struct {
	site *Site
	path string
	mode fs.FileMode
}

func (e dirEntry) Name() string               { return path.Base(e.path) }
func (e dirEntry) IsDir() bool                { return e.mode.IsDir() }
func (e dirEntry) Type() fs.FileMode          { return e.mode }
func (e dirEntry) Info() (fs.FileInfo, error) { return fs.Stat(e.site, e.path) }

type fileInfo struct {
	name string
	mode fs.FileMode
	size int64
}

func (i fileInfo) Name() string       { return i.name }
func (i fileInfo) Size() int64        { return i.size }
func (i fileInfo) Mode() fs.FileMode  { return i.mode }
func (i fileInfo) ModTime() time.Time { return time.Time{} }
func (i fileInfo) IsDir() bool        { return i.mode.IsDir() }
func (i fileInfo) Sys() any           { return nil }
