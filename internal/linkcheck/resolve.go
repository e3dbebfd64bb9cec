package linkcheck

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
)

// address is a URL as a browser resolves it. net/url rejects much that browsers take, and allocates
// for every link; an address reuses its buffer.
type address struct {
	// scheme and host are in lower case, with no default port. The site's host may be unknown, and empty.
	scheme, host string
	// path starts with a slash, has no dot segments, and is still percent-encoded.
	path []byte
	// query includes its "?", and fragment lacks its "#".
	query, fragment []byte
	// absolute is true if the link, or the base that it relies on, names its host.
	absolute bool
}

// parseBase reads Options.BaseURL into the address of the site's root folder.
func parseBase(baseURL string) (*address, error) {
	root := &address{}
	root.resolve(&address{scheme: "https", path: []byte("/")}, []byte(baseURL))
	isURL := root.absolute && root.isWeb() && root.host != ""
	isPath := !root.absolute && (baseURL == "" || baseURL[0] == '/')
	if !isURL && !isPath {
		return nil, fmt.Errorf("the base URL %q must be like https://example.com/docs/ or /docs/", baseURL)
	}
	if !bytes.HasSuffix(root.path, []byte("/")) {
		root.path = append(root.path, '/')
	}
	root.query, root.absolute = nil, false
	return root, nil
}

func (a *address) isWeb() bool { return a.scheme == "https" || a.scheme == "http" }

// resolve sets a to where ref leads from base.
func (a *address) resolve(base *address, ref []byte) {
	*a = address{scheme: base.scheme, host: base.host, absolute: base.absolute, path: a.path[:0]}
	ref, a.fragment, _ = bytes.Cut(stripSpaces(ref), []byte("#"))
	if i := bytes.IndexByte(ref, '?'); i >= 0 {
		ref, a.query = ref[:i], ref[i:]
	}
	if bytes.IndexByte(ref, '\\') >= 0 {
		ref = bytes.ReplaceAll(ref, []byte(`\`), []byte("/"))
	}
	if n := schemeLength(ref); n > 0 {
		a.scheme, ref = lower(ref[:n], "https"), ref[n+1:]
		if !a.isWeb() {
			return
		}
	}
	switch {
	case a.scheme != base.scheme || bytes.HasPrefix(ref, []byte("//")):
		host, path, _ := bytes.Cut(bytes.TrimLeft(ref, "/"), []byte("/"))
		a.host, a.absolute = strings.TrimSuffix(lower(host, base.host), defaultPorts[a.scheme]), true
		a.path, ref = append(a.path, '/'), path
	case len(ref) == 0:
		if a.query == nil {
			a.query = base.query
		}
		a.path = append(a.path, base.path...)
		return
	case ref[0] == '/':
		a.path, ref = append(a.path, '/'), ref[1:]
	default:
		a.path = append(a.path, base.path[:bytes.LastIndexByte(base.path, '/')+1]...)
	}
	a.descend(ref)
}

var defaultPorts = map[string]string{"http": ":80", "https": ":443"}

// descend adds the segments of a relative path to a.path, which ends in a slash.
func (a *address) descend(ref []byte) {
	for more := true; more; {
		var segment []byte
		segment, ref, more = bytes.Cut(ref, []byte("/"))
		var buf [8]byte
		dots := segment
		if len(segment) <= len("%2e%2e") && bytes.IndexByte(segment, '%') >= 0 {
			dots = appendDecoded(buf[:0], segment)
		}
		switch string(dots) {
		case ".":
		case "..":
			if len(a.path) > 1 {
				a.path = a.path[:bytes.LastIndexByte(a.path[:len(a.path)-1], '/')+1]
			}
		default:
			a.path = append(a.path, segment...)
			if more {
				a.path = append(a.path, '/')
			}
		}
	}
}

// String is the URL that a browser would request.
func (a *address) String() string {
	return a.scheme + "://" + a.host + string(a.path) + string(a.query)
}

// stripSpaces drops the spaces around a link, and the tabs and line breaks in it.
func stripSpaces(ref []byte) []byte {
	ref = bytes.TrimFunc(ref, func(r rune) bool { return r <= ' ' })
	for _, c := range []byte("\t\n\r") {
		if bytes.IndexByte(ref, c) >= 0 {
			ref = bytes.ReplaceAll(ref, []byte{c}, nil)
		}
	}
	return ref
}

// schemeLength is the length of the scheme that a link starts with, or 0 if it has none.
func schemeLength(ref []byte) int {
	for i, c := range ref {
		isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		mayFollow := '0' <= c && c <= '9' || c == '+' || c == '-' || c == '.'
		if c == ':' {
			return i
		}
		if !isLetter && (i == 0 || !mayFollow) {
			return 0
		}
	}
	return 0
}

// lower is strings.ToLower, without allocating for the likely value.
func lower(s []byte, likely string) string {
	if string(s) == likely {
		return likely
	}
	return strings.ToLower(string(s))
}

// appendDecoded undoes percent-encoding, and keeps a "%" that encodes nothing.
func appendDecoded(dst, s []byte) []byte {
	for {
		before, after, found := bytes.Cut(s, []byte("%"))
		dst = append(dst, before...)
		if !found {
			return dst
		}
		var c [1]byte
		if n, _ := hex.Decode(c[:], after[:min(2, len(after))]); n == 1 {
			dst, s = append(dst, c[0]), after[2:]
		} else {
			dst, s = append(dst, '%'), after
		}
	}
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }
