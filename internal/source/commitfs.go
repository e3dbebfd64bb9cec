package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// commitFS is the files of one commit, read on request. A symbolic link looks like the file that it leads
// to in that commit. A submodule is absent, and so is a link to a folder from its folder's listing, so
// that every walk ends.
type commitFS struct {
	objects *objectReader
	commit  string
}

func (c commitFS) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	objectName := c.commit + ":" + name
	if name == "." {
		objectName = c.commit + ":"
	}
	found, err := c.objects.read(objectName)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	switch found.objectType {
	case "blob":
		return &commitFile{bytes.NewReader(found.data), commitInfo{name: path.Base(name), size: found.size, mode: 0o444}}, nil
	case "tree":
		return &commitFolder{commitInfo{name: path.Base(name), mode: fs.ModeDir | 0o555}, c.entries(name, found)}, nil
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// entries decodes a tree, in which each entry is "MODE NAME", a zero byte and a binary object ID.
func (c commitFS) entries(folder string, tree object) []fs.DirEntry {
	var entries []fs.DirEntry
	idSize := len(tree.id) / 2
	for rest := tree.data; len(rest) > 0; {
		head, tail, _ := bytes.Cut(rest, []byte{0})
		rest = tail[min(idSize, len(tail)):]
		mode, name, _ := strings.Cut(string(head), " ")
		entry := commitEntry{files: c, path: path.Join(folder, name)}
		switch mode {
		case "40000":
			entry.mode = fs.ModeDir
		case "160000": // a submodule
			continue
		case "120000": // a symbolic link
			if target, err := entry.Info(); err != nil || target.IsDir() {
				continue
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

type commitEntry struct {
	files commitFS
	path  string
	mode  fs.FileMode
}

func (e commitEntry) Name() string               { return path.Base(e.path) }
func (e commitEntry) IsDir() bool                { return e.mode.IsDir() }
func (e commitEntry) Type() fs.FileMode          { return e.mode }
func (e commitEntry) Info() (fs.FileInfo, error) { return fs.Stat(e.files, e.path) }

type commitInfo struct {
	name string
	size int64
	mode fs.FileMode
}

func (i commitInfo) Name() string      { return i.name }
func (i commitInfo) Size() int64       { return i.size }
func (i commitInfo) Mode() fs.FileMode { return i.mode }
func (i commitInfo) IsDir() bool       { return i.mode.IsDir() }
func (commitInfo) ModTime() time.Time  { return time.Time{} }
func (commitInfo) Sys() any            { return nil }

type commitFile struct {
	*bytes.Reader
	info commitInfo
}

func (f *commitFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (*commitFile) Close() error                 { return nil }

type commitFolder struct {
	info   commitInfo
	unread []fs.DirEntry
}

func (f *commitFolder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (*commitFolder) Close() error                 { return nil }
func (*commitFolder) Read([]byte) (int, error)     { return 0, errors.New("this is a folder") }

func (f *commitFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := f.unread[:n]
	f.unread = f.unread[n:]
	return entries, nil
}
