package catalog

import (
	"cmp"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// Mention finds the resource or function that a word of a text names, such as "gcp.kms.KeyRing" or
// "apps/v1/Deployment". The text belongs to the version from, which is nil outside any package. The
// member is nil if there is none.
func (c *Catalog) Mention(name string, from *Version) (*Version, *model.Member) {
	if len(name) > 200 || strings.ContainsAny(name, " \n=\"") {
		return nil, nil
	}
	name = strings.TrimSuffix(name, "()")
	v := cmp.Or(from, c.Only())
	key := name
	if at := strings.IndexAny(name, ".:/_"); at >= 0 {
		// The key has the package's name in it, which only a path such as apps/v1/Deployment leaves out.
		v, key = cmp.Or(c.Named(name[:at], "", from), v), model.FoldName(name)
		if v != nil && strings.Contains(name, "/") && v.mentions()[key] == nil {
			key = model.FoldName(v.Name) + key
		}
	}
	if v == nil {
		return nil, nil
	}
	return v, cmp.Or(v.Member(model.KindResource, name), v.Member(model.KindFunction, name), v.mentions()[key])
}

// indexMentions maps the ways to name a resource or a function to it, or to nil where they could
// mean several.
func (v *Version) indexMentions() map[string]*model.Member {
	index := map[string]*model.Member{}
	for m := range v.Members() {
		if m.Kind == model.KindType {
			break
		}
		keys := []string{model.FoldName(v.Name + m.Module + m.Name), model.FoldName(v.Name + m.Parent.Name + m.Name)}
		// A name of one word, such as "Project", may be an ordinary word, so it needs its package.
		if hasSeveralWords(m.Name) {
			keys = append(keys, m.Name)
		}
		for _, key := range keys {
			if other, seen := index[key]; seen && other != m {
				index[key] = nil
			} else {
				index[key] = m
			}
		}
	}
	return index
}

// hasSeveralWords reports whether a name mixes capitals and small letters after its first, as KeyRing does.
func hasSeveralWords(name string) bool {
	tail := name[1:]
	return tail != strings.ToLower(tail) && tail != strings.ToUpper(tail)
}
