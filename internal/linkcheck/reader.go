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
	// page has the file's bytes as its Frame, unless the site could describe the file.
	page           Page
	doc            document
	hasRepeatedIDs bool
	// base is what the file's links are relative to, and to is where the link in hand leads.
	base *address
	to   address
	// href is the described link in hand, and name the decoded path of to.
	href, name []byte
	hashes     []uint64
	skipped    skips
	lines      lineCounter
}

// sighting is a link or an id in the file in hand: in its bytes, or else in its description.
type sighting struct {
	span
	described *Link
}

func (r *reader) read(file int32) error {
	if err := r.load(file); err != nil {
		return err
	}
	if r.hasRepeatedIDs {
		r.noteRepeatedIDs()
	}
	r.skipped = skips{}
	r.base = r.addressOf(file)
	if r.doc.base != nil {
		declared := &address{}
		declared.resolve(r.base, r.doc.base)
		r.base = declared
	}
	for _, link := range r.doc.links {
		r.judge(sighting{span: link})
	}
	for _, link := range r.doc.deadLinks {
		r.note(target{kind: deadLink, name: string(link.text)}, sighting{span: link})
	}
	for i := range r.page.Links {
		r.judgeDescribed(&r.page.Links[i])
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.links += len(r.doc.links) + len(r.doc.deadLinks) + len(r.page.Links)
	for why, n := range r.skipped {
		r.result.skipped[why] += n
	}
	return nil
}

// load gets the links and ids of a file into r.page and r.doc, and lets links into it be judged.
func (r *reader) load(file int32) (err error) {
	path := r.paths[file]
	r.file, r.hasRepeatedIDs = file, false
	r.page = Page{Frame: r.page.Frame[:0], IDs: r.page.IDs[:0], Links: r.page.Links[:0]}
	isDescribed := false
	if r.sources != nil {
		isDescribed, err = r.sources.Describe(path, &r.page)
	}
	if err == nil && !isDescribed {
		r.page.Frame, err = r.site.Append(r.page.Frame, path)
	}
	if err != nil {
		return err
	}
	r.lines = lineCounter{text: r.page.Frame}
	r.doc.reset()
	switch {
	case isArchived(r.page.Frame):
		r.anchors[file].Store(&anyAnchor)
	case isPage(path):
		r.doc.scanHTML(r.page.Frame)
		r.publishAnchors()
	default:
		r.doc.scanCSS(r.page.Frame, 0)
	}
	return nil
}

func (r *reader) publishAnchors() {
	r.hashes = r.hashes[:0]
	for _, id := range r.page.IDs {
		r.hashes = append(r.hashes, xxhash.Sum64String(id))
	}
	for _, id := range r.doc.ids {
		r.hashes = append(r.hashes, xxhash.Sum64(id.text))
	}
	slices.Sort(r.hashes)
	r.hashes = slices.Compact(r.hashes)
	r.hasRepeatedIDs = len(r.hashes) < len(r.page.IDs)+len(r.doc.ids)
	for _, name := range r.doc.names {
		r.hashes = append(r.hashes, xxhash.Sum64(name.text))
	}
	anchors := slices.Clone(r.hashes)
	slices.Sort(anchors)
	r.anchors[r.file].Store(&anchors)
}

func (r *reader) noteRepeatedIDs() {
	seen := map[string]bool{}
	see := func(id string, at sighting) {
		if seen[id] {
			at.text = []byte("#" + id)
			r.note(target{kind: repeatedID, name: id}, at)
		}
		seen[id] = true
	}
	for _, id := range r.page.IDs {
		see(id, sighting{described: &Link{}})
	}
	for _, id := range r.doc.ids {
		see(string(id.text), sighting{span: id})
	}
}

func (r *reader) judgeDescribed(link *Link) {
	if link.Href == "" {
		written := link.Origin.Written
		r.note(target{kind: deadLink, name: written}, sighting{span{text: []byte(written)}, link})
		return
	}
	r.href = append(r.href[:0], link.Href...)
	r.judge(sighting{span{text: r.href}, link})
}

// judge settles a link, or notes it for later.
func (r *reader) judge(link sighting) {
	to := &r.to
	to.resolve(r.base, link.text)
	if !to.isWeb() {
		r.skipped[skipScheme]++
		return
	}
	r.name = appendDecoded(r.name[:0], to.path)
	if string(r.name) == r.basePath[:len(r.basePath)-1] {
		r.name = append(r.name, '/')
	}
	name, isUnderBase := bytes.CutPrefix(r.name, []byte(r.basePath))
	isExternal := to.absolute && (!isUnderBase || to.host != r.root.host || to.host == "")
	// An encoded slash is part of a name, and no file has one.
	hasEncodedSlash := len(name) > 0 && bytes.Count(r.name, []byte("/")) > bytes.Count(to.path, []byte("/"))
	switch {
	case isExternal && r.opts.External:
		r.note(target{kind: externalURL, name: to.String()}, link)
	case isExternal:
		r.skipped[skipExternal]++
	case !isUnderBase:
		r.note(target{kind: outsideBase, name: string(r.name)}, link)
	case hasEncodedSlash:
		r.note(target{kind: missingFile, name: string(to.path)}, link)
	default:
		if file, found := r.lookUp(name); found {
			r.judgeFragment(file, link)
		} else {
			r.note(target{kind: missingFile, name: string(r.name)}, link)
		}
	}
}

func (r *reader) judgeFragment(file int32, link sighting) {
	// What follows ":~:" is text to search for.
	fragment, _, _ := bytes.Cut(r.to.fragment, []byte(":~:"))
	if len(fragment) == 0 || !isPage(r.paths[file]) {
		return
	}
	if anchors := r.anchors[file].Load(); anchors != nil && hasAnchor(anchors, fragment) {
		return
	}
	if file == r.file && bytes.HasPrefix(link.text, []byte("#")) {
		// This target is not tied to the page, so that a slip in a theme is one fault and not one for each page.
		r.note(target{kind: ownAnchor, name: string(fragment)}, link)
	} else {
		r.note(target{kind: anchorElsewhere, file: file, name: string(fragment)}, link)
	}
}

// note keeps a link until the check concludes.
func (r *reader) note(to target, link sighting) {
	u := use{file: r.file, href: string(link.text)}
	if link.described != nil {
		u.described = new(*link.described)
	} else {
		u.line = int32(r.lines.lineAt(link.at))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.uses[to] = append(r.uses[to], u)
}
