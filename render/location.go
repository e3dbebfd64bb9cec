package render

import (
	"bytes"
	"strings"

	"github.com/docgen/docgen/internal/prose"
)

// location is where a file is read from, which its links must be relative to.
type location struct {
	// dir is the file's folder, from the site's root.
	dir string
	// root, if set, replaces the relative way to the site's root, for a file that is served at any depth.
	root string
}

// linkTo is the link from here to a path from the site's root.
func (l location) linkTo(path string) string { return l.relative(prose.Root + path) }

// relative turns one address that may start with prose.Root into a link from here.
func (l location) relative(href string) string {
	return string(l.appendRelative(make([]byte, 0, len(href)+16), []byte(href)))
}

// appendRelative appends text, with every address that starts with prose.Root made relative.
func (l location) appendRelative(dst, text []byte) []byte {
	for {
		at := bytes.IndexByte(text, prose.Root[0])
		if at < 0 {
			return append(dst, text...)
		}
		dst = append(append(dst, text[:at]...), l.root...)
		text = text[at+1:]
		if l.root != "" {
			continue
		}
		shared := l.sharedFolders(text)
		text = text[shared:]
		for range strings.Count(l.dir[shared:], "/") {
			dst = append(dst, "../"...)
		}
		if shared == len(l.dir) && (len(text) == 0 || strings.IndexByte(`")>? `, text[0]) >= 0) {
			dst = append(dst, "./"...)
		}
	}
}

// sharedFolders is the length of the folders that both this location and a path start with.
func (l location) sharedFolders(path []byte) int {
	shared := 0
	for i := 0; i < len(l.dir) && i < len(path) && l.dir[i] == path[i]; i++ {
		if path[i] == '/' {
			shared = i + 1
		}
	}
	return shared
}
