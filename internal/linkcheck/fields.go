package linkcheck

import (
	"bytes"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
)

// fieldFinder follows the fragments that are not ids but that the theme's script understands: the
// path of a nested field, such as #spec.replicas, and the Registry's anchors, such as
// #skip_crds_python. The script works on printed pages, so this reads the few that it needs.
type fieldFinder struct {
	*checker
	entries map[int32][]fieldEntry
}

// fieldEntry is a field or an enum's value on a page.
type fieldEntry struct {
	id string
	// name is folded, so that it matches any language's spelling.
	name string
	// isNestable is true of the entries that show where the page's type is opened in place.
	isNestable bool
	// types holds the pages of the types that open below the entry.
	types []int32
}

func newFieldFinder(c *checker) *fieldFinder {
	return &fieldFinder{checker: c, entries: map[int32][]fieldEntry{}}
}

// has reports whether a fragment leads to a field of a page.
func (f *fieldFinder) has(file int32, fragment string) bool {
	fragment = string(appendDecoded(nil, []byte(fragment)))
	steps := strings.Split(fragment, ".")
	entries := f.entriesOf(file)
	entry := findEntry(entries, steps[0])
	if name, isAnchor := languages.CutAnchorSuffix(fragment); entry == nil && isAnchor {
		entry = findEntry(entries, name)
		if entry == nil {
			entry = findEntry(entries, strings.TrimPrefix(name, "state_"))
		}
	}
	for _, step := range steps[1:] {
		if entry == nil {
			break
		}
		entry = f.child(entry, step)
	}
	return entry != nil
}

// child finds a field one level down. Where the types of a union share a name, each dash after the
// name passes over one of them.
func (f *fieldFinder) child(parent *fieldEntry, step string) *fieldEntry {
	passes := len(step) - len(strings.TrimRight(step, "-"))
	for _, page := range parent.types {
		entry := findEntry(f.entriesOf(page), step)
		if entry == nil || !entry.isNestable {
			continue
		}
		if entry.id == step || passes == 0 {
			return entry
		}
		passes--
	}
	return nil
}

// findEntry finds an entry by its id, or else by any language's spelling of its name.
func findEntry(entries []fieldEntry, name string) *fieldEntry {
	i := slices.IndexFunc(entries, func(e fieldEntry) bool { return e.id == name })
	if folded := model.FoldName(name); i < 0 && folded != "" {
		i = slices.IndexFunc(entries, func(e fieldEntry) bool { return e.name == folded })
	}
	if i < 0 {
		return nil
	}
	return &entries[i]
}

func (f *fieldFinder) entriesOf(file int32) []fieldEntry {
	entries, isKnown := f.entries[file]
	if !isKnown {
		entries = f.readEntries(file)
		f.entries[file] = entries
	}
	return entries
}

// readEntries finds none in a page that cannot be read, which leaves the link broken.
func (f *fieldFinder) readEntries(file int32) []fieldEntry {
	data, err := f.site.Append(nil, f.paths[file])
	if err != nil || !bytes.Contains(data, []byte("field")) {
		return nil
	}
	page, err := goquery.NewDocumentFromReader(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	var entries []fieldEntry
	for _, field := range page.Find(".field[id]").EachIter() {
		entry := fieldEntry{
			id:         field.AttrOr("id", ""),
			name:       model.FoldName(field.AttrOr("data-field", "")),
			isNestable: field.Parent().Is("#fields, #values"),
		}
		for _, opener := range field.ChildrenFiltered("a.opener").EachIter() {
			if typePage, found := f.follow(file, opener.AttrOr("href", "")); found {
				entry.types = append(entry.types, typePage)
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

// follow finds the file of the site that a link on a page leads to.
func (f *fieldFinder) follow(from int32, href string) (int32, bool) {
	var to address
	to.resolve(f.addressOf(from), []byte(href))
	name, isUnderBase := bytes.CutPrefix(appendDecoded(nil, to.path), []byte(f.basePath))
	if !isUnderBase || to.host != f.root.host {
		return 0, false
	}
	return f.lookUp(name)
}
