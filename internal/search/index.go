package search

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
)

// index is the entries of one package, or of the guides outside any, with the cuts between its parts.
type index struct {
	*contents
	stamp string

	// entries is in the order of their ids. It starts with the members, module by module, so that the
	// types nested in a resource lie in few parts of fields.
	entries  []*entry
	byMember map[*model.Member]*entry
	places   places
	placeIDs map[placeKey]int

	keyed       []keyed
	nameStarts  []int // where each part of names starts in keyed
	fieldStarts []int // where each part of fields starts in entries
}

// entry is something with an address of its own.
type entry struct {
	id, place  int
	name, slug string
	otherNames []string
	member     *model.Member // nil for a module, a guide and the like
	summary    string        // of what is no member
	passage    string        // the written text under its heading
}

type placeKey struct{ label, name, dir string }

func newIndex(c *contents) *index {
	x := &index{contents: c, byMember: make(map[*model.Member]*entry, len(c.members)), placeIDs: map[placeKey]int{}}
	byModule := slices.Clone(c.members)
	slices.SortStableFunc(byModule, func(a, b *model.Member) int { return cmp.Compare(a.Parent.Path, b.Parent.Path) })
	for _, m := range byModule {
		x.addMember(m)
	}
	x.addPages()
	x.keyed = x.sortedByKey()
	x.nameStarts, x.fieldStarts = x.cutNames(), x.cutFields()

	// Files agree if their ids and their cuts mean the same.
	hash := xxhash.New()
	for _, e := range x.entries {
		_, _ = hash.WriteString(x.places.Dir[e.place] + e.name) // A hash never fails.
	}
	x.stamp = strconv.FormatUint(hash.Sum64()+uint64(len(x.keyed)), 36)
	return x
}

func (x *index) add(e *entry) *entry {
	e.id = len(x.entries)
	x.entries = append(x.entries, e)
	return e
}

// place returns the id of a place, and calls words if the place is new.
func (x *index) place(key placeKey, words func() []string) int {
	id, ok := x.placeIDs[key]
	if ok {
		return id
	}
	id = len(x.placeIDs)
	x.placeIDs[key] = id
	all := []string{key.name}
	if x.version != nil {
		all = append(all, x.version.Name, x.version.Title())
	}
	if words != nil {
		all = append(all, words()...)
	}
	x.places.Label = append(x.places.Label, key.label)
	x.places.Name = append(x.places.Name, key.name)
	x.places.Dir = append(x.places.Dir, key.dir)
	x.places.Words = append(x.places.Words, joinNames(distinct(all)))
	return id
}

func (x *index) addMember(m *model.Member) {
	key := placeKey{label: reference.MemberLabel(m), name: m.Parent.Name}
	e := &entry{name: m.Name, member: m, otherNames: x.otherMemberNames(m)}
	if m.Receiver == nil {
		dir, folder := path.Split(strings.TrimSuffix(m.Path, "/"))
		key.dir, e.slug = x.version.Dir+dir, abbreviate(folder, strings.ToLower(m.Name))+"/"
	} else {
		key.name = path.Join(key.name, m.Receiver.Name)
		key.dir, e.slug = x.version.Dir+m.Path, "#"+m.Anchor
	}
	e.place = x.place(key, func() []string { return x.qualifiers(m) })
	x.byMember[m] = x.add(e)
}

// abbreviate writes * for a name in an address or an anchor, which never hold a * of their own.
func abbreviate(text, name string) string {
	switch {
	case text == name:
		return "*"
	case name == "":
		return text
	}
	return strings.Replace(text, name, "*", 1)
}
