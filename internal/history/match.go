package history

import (
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// find returns the member of p that has the same token as m, a member of another version, or nil.
func find(p *model.Package, m *model.Member) *model.Member {
	switch {
	case m.IsProvider:
		return p.Provider
	case m.Receiver != nil:
		return method(find(p, m.Receiver), m.Name)
	}
	if found := (Key{Kind: m.Kind, Token: m.Token}).In(p); found != nil {
		return found
	}
	return Key{Kind: m.Kind, Token: tokenIn(p, m.Package, m.Token)}.In(p)
}

// tokenIn spells a token of the package from as p would, since a renamed package renames every token.
func tokenIn(p, from *model.Package, token string) string {
	if rest, isOwn := strings.CutPrefix(token, from.Name+":"); isOwn && p.Name != from.Name {
		return p.Name + ":" + rest
	}
	return token
}

func method(resource *model.Member, name string) *model.Member {
	if resource == nil {
		return nil
	}
	for _, m := range resource.Methods {
		if m.Name == name {
			return m
		}
	}
	return nil
}

// findRenames is the one rule for renames: a resource that is gone was renamed to one that names it as an
// alias, and to a new one if there is a choice. An alias to a resource that still exists is no rename.
// It maps older resources to newer ones.
func findRenames(older, newer *model.Package) map[*model.Member]*model.Member {
	renames := map[*model.Member]*model.Member{}
	isNew := func(m *model.Member) bool { return find(older, m) == nil }
	for _, m := range newer.Resources {
		for _, alias := range m.Aliases {
			former := older.Member(model.KindResource, tokenIn(older, newer, alias))
			if former == nil || find(newer, former) != nil {
				continue
			}
			if known := renames[former]; known == nil || isNew(m) && !isNew(known) {
				renames[former] = m
			}
		}
	}
	return renames
}

// findField returns the field of m that has the name and the side of f, a field of another version, or nil.
func findField(m *model.Member, f *model.Field) *model.Field {
	if f.Side == model.SideOutput && m.ID != nil && f.Name == m.ID.Name {
		return m.ID
	}
	return m.Field(f.Side, f.Name)
}
