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
	// pageFile, if set, is added to the address of each page, so that Markdown leads to Markdown.
	pageFile string
}

// linkTo is the link from here to a path from the site's root.
func (l location) linkTo(path string) string { return l.relative(prose.Root + path) }

// relative turns one address that may start with prose.Root into a link from here.
func (l location) relative(href string) string {
	return string(l.appendRelative(make([]byte, 0, len(href)+16), []byte(href)))
}

// endsPath marks the bytes that can follow the path of an address, in HTML or in Markdown.
var endsPath = [256]bool{'"': true, ')': true, '>': true, ' ': true, '?': true, '#': true}

// appendRelative appends text, with every address that starts with prose.Root made relative.
func (l location) appendRelative(dst, text []byte) []byte {
	for {
		at := bytes.IndexByte(text, prose.Root[0])
		if at < 0 {
			return append(dst, text...)
		}
		end := at + 1
		for end < len(text) && !endsPath[text[end]] {
			end++
		}
		dst = append(dst, text[:at]...)
		start := len(dst)
		dst = l.appendPath(dst, text[at+1:end])
		text = text[end:]
		// A fragment of this same page needs no path, but any other address does.
		if len(dst) == start && !bytes.HasPrefix(text, []byte("#")) {
			dst = append(dst, "./"...)
		}
	}
}

// appendPath appends the way from here to a path from the site's root.
func (l location) appendPath(dst, path []byte) []byte {
	isPage := len(path) == 0 || path[len(path)-1] == '/'
	dst = append(dst, l.root...)
	if l.root == "" {
		shared := l.sharedFolders(path)
		path = path[shared:]
		for range strings.Count(l.dir[shared:], "/") {
			dst = append(dst, "../"...)
		}
	}
	dst = append(dst, path...)
	if isPage {
		dst = append(dst, l.pageFile...)
	}
	return dst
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
