package reference

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// The folders of a version that hold its members' pages.
const (
	apiDir   = "api-docs/"
	typesDir = "types/"
)

// isStrayAddition reports whether a guide was meant for a member's page that the site lacks. A folder
// named types may also hold ordinary guides, which have titles, and names unlike any type's.
func (s *Site) isStrayAddition(g *content.Guide) bool {
	v := s.versionAt(g.Dir)
	if v == nil || s.topics[g.Dir] != nil {
		return false
	}
	isBelow := func(dir string) bool { return strings.HasPrefix(g.Dir, v.Dir+dir) && g.Dir != v.Dir+dir }
	return isBelow(apiDir) || isBelow(typesDir) && (g.Title == "" || s.namesAType(v, path.Base(g.Dir)))
}

// namesAType reports whether a name is that of a type's page in any version of the package, or nearly.
func (s *Site) namesAType(v *catalog.Version, name string) bool {
	var names []string
	for _, other := range s.Catalog.WithPages() {
		if other.Name != v.Name {
			continue
		}
		for _, m := range other.Types {
			names = append(names, path.Base(m.Path))
		}
	}
	return slices.Contains(names, name) || diag.Nearest(name, names) != ""
}

// warnOfStrays warns of each addition that has no page. Versions may share their docs, so it is
// enough if one of them has the member.
func (s *Site) warnOfStrays(strays []*content.Guide, published []*Topic) diag.List {
	settled := map[string]bool{}
	for _, t := range published {
		settled[t.Guide.File] = true
	}
	var problems diag.List
	for _, g := range strays {
		if settled[g.File] || !g.IsOnDisk() {
			continue
		}
		settled[g.File] = true
		problems = append(problems, s.warnOfStray(g)...)
	}
	return problems
}

func (s *Site) warnOfStray(g *content.Guide) diag.List {
	v := s.versionAt(g.Dir)
	wanted := strings.TrimPrefix(g.Dir, v.Dir)
	var paths []string
	for m := range v.Members() {
		if m.Path == wanted {
			return nil // The config leaves this member's module out.
		}
		paths = append(paths, m.Path)
	}
	hint := "move it to the path of a member's page, or delete it"
	if redirect, isRenamed := s.Redirects[g.Dir]; isRenamed {
		hint = didYouMeanFile(strings.TrimPrefix(redirect.Href, prose.Root+v.Dir))
	} else if nearest := nearestPath(wanted, paths); nearest != "" {
		hint = didYouMeanFile(nearest)
	}
	return diag.List{{
		Kind:    "addition without a member",
		Place:   diag.Place{File: g.File},
		Message: fmt.Sprintf("%s has no member at %s, so this addition is not shown", v.Name, wanted),
		Hint:    hint,
	}}
}

// nearestPath finds the member with the nearest name, in the same module if there is one. It may return "".
func nearestPath(wanted string, paths []string) string {
	byName := map[string]string{}
	for _, candidate := range paths {
		name := path.Base(candidate)
		if byName[name] == "" || path.Dir(path.Clean(candidate)) == path.Dir(path.Clean(wanted)) {
			byName[name] = candidate
		}
	}
	return byName[diag.Nearest(path.Base(wanted), slices.Collect(maps.Keys(byName)))]
}

func didYouMeanFile(memberPath string) string {
	return fmt.Sprintf("did you mean %q?", strings.TrimSuffix(memberPath, "/")+".md")
}
