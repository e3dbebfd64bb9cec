package linkcheck

import (
	"bytes"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// reader judges the links of one file at a time, reusing its buffers.
type reader struct {
	*checker
	file int32
	data []byte
	doc  document
	// self is the file's own address, based that of its <base>, and to that of the link in hand.
	self, based, to address
	name            []byte
	hashes          []uint64
	// line is the number of the line that holds the byte at offset counted.
	line, counted int
}

func (r *reader) read(file int32) (err error) {
	path := r.paths[file]
	if r.data, err = r.site.Append(r.data[:0], path); err != nil {
		return err
	}
	r.file, r.line, r.counted = file, 1, 0
	r.doc.reset()
	if isPage(path) {
		r.doc.scanHTML(r.data)
		r.publishAnchors()
	} else {
		r.doc.scanCSS(r.data, 0)
	}
	r.name = append(append(r.name[:0], "./"...), escapePath(path)...)
	r.self.resolve(r.root, r.name)
	base := &r.self
	if r.doc.base != nil {
		r.based.resolve(base, r.doc.base)
		base = &r.based
	}
	var skipped skips
	for _, link := range r.doc.links {
		r.to.resolve(base, link.text)
		r.judge(link, &skipped)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.report.links += len(r.doc.links)
	for why, n := range skipped {
		r.report.skipped[why] += n
	}
	return nil
}

// publishAnchors lets links into this page be judged, and finds its repeated ids.
func (r *reader) publishAnchors() {
	r.hashes = r.hashes[:0]
	for _, id := range r.doc.ids {
		r.hashes = append(r.hashes, xxhash.Sum64(id.text))
	}
	slices.Sort(r.hashes)
	if r.hashes = slices.Compact(r.hashes); len(r.hashes) < len(r.doc.ids) {
		seen := map[string]bool{}
		for _, id := range r.doc.ids {
			name := string(id.text)
			if seen[name] {
				r.note(target{kind: repeatedID, name: name}, span{[]byte("#" + name), id.at})
			}
			seen[name] = true
		}
	}
	for _, name := range r.doc.names {
		r.hashes = append(r.hashes, xxhash.Sum64(name.text))
	}
	anchors := slices.Clone(r.hashes)
	slices.Sort(anchors)
	r.anchors[r.file].Store(&anchors)
}

// judge settles the link that leads to r.to, or notes it for later.
func (r *reader) judge(link span, skipped *skips) {
	to := &r.to
	if !to.web() {
		skipped[skipScheme]++
		return
	}
	r.name = appendDecoded(r.name[:0], to.path)
	if len(r.name)+1 == len(r.base) && string(r.name) == r.base[:len(r.name)] {
		r.name = append(r.name, '/')
	}
	name, inside := bytes.CutPrefix(r.name, []byte(r.base))
	switch {
	case to.absolute && (!inside || to.host != r.root.host || to.host == ""):
		if r.opts.External {
			r.note(target{kind: externalURL, name: to.String()}, link)
		} else {
			skipped[skipExternal]++
		}
	case !inside:
		r.note(target{kind: outsideBase, name: string(r.name)}, link)
	case bytes.Count(r.name, []byte("/")) > bytes.Count(to.path, []byte("/")) && len(name) > 0:
		// An encoded slash is part of a name, and no file has one.
		r.note(target{kind: missingFile, name: string(to.path)}, link)
	default:
		if file, found := r.lookUp(name); found {
			r.judgeFragment(file, link)
		} else {
			r.note(target{kind: missingFile, name: string(r.name)}, link)
		}
	}
}

// lookUp finds the file that a host serves for a name. It writes past the end of name.
func (r *reader) lookUp(name []byte) (int32, bool) {
	if len(name) > 0 && name[len(name)-1] != '/' {
		if file, found := r.files[string(name)]; found {
			return file, true
		}
		name = append(name, '/')
	}
	name = append(name, "index.html"...)
	file, found := r.files[string(name)]
	if !found {
		file, found = r.files[string(name[:len(name)-1])] // index.htm
	}
	return file, found
}

func (r *reader) judgeFragment(file int32, link span) {
	// What follows ":~:" is text to search for.
	fragment, _, _ := bytes.Cut(r.to.fragment, []byte(":~:"))
	if len(fragment) == 0 || !isPage(r.paths[file]) {
		return
	}
	switch anchors := r.anchors[file].Load(); {
	case anchors != nil && hasAnchor(*anchors, fragment):
	case file == r.file && bytes.HasPrefix(link.text, []byte("#")):
		// Not tied to the page, so that a slip in a theme is one fault and not one for each page.
		r.note(target{kind: missingOwnAnchor, name: string(fragment)}, link)
	default:
		r.note(target{kind: anchorElsewhere, file: file, name: string(fragment)}, link)
	}
}

// note keeps a link for the report.
func (r *reader) note(to target, link span) {
	at := min(link.at, len(r.data))
	if at < r.counted {
		r.line, r.counted = 1, 0
	}
	r.line += bytes.Count(r.data[r.counted:at], []byte("\n"))
	r.counted = at

	r.mu.Lock()
	defer r.mu.Unlock()
	href, known := r.hrefs[string(link.text)]
	if !known {
		href = int32(len(r.hrefs))
		r.hrefs[string(link.text)] = href
	}
	r.uses[to] = append(r.uses[to], use{r.file, int32(r.line), href})
}
