package model

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
)

const (
	maxSegment    = 120
	maxModulePath = 240
)

// deviceName matches what Windows refuses as a file name, whatever extension follows it.
var deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

func isDeviceName(name string) bool {
	base, _, _ := strings.Cut(name, ".")
	return len(base) <= len("com1") && deviceName.MatchString(base)
}

// Dir is the folder of a package's newest version. It has no dot and no leading underscore, so it
// cannot take the name of one of the site's own files.
func Dir(name string) string {
	return Slug(strings.TrimLeft(strings.ReplaceAll(name, ".", "-"), "_"))
}

// VersionDir is the folder of an older version.
func VersionDir(name, version string) string {
	return Dir(name) + "@" + Slug(strings.ReplaceAll(version, "+", "_"))
}

// Slug makes a name safe as one part of a path on any system. A name that loses more than its case
// gains a hash, so that it stays distinct.
func Slug(name string) string {
	lower := strings.ToLower(name)
	safe := strings.Trim(strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '.' || r == '_' || r == '-' {
			return r
		}
		return '-'
	}, lower), ".")
	if safe == lower && safe != "" && len(safe) <= maxSegment && !strings.HasPrefix(safe, "index.") && !isDeviceName(safe) {
		return safe
	}
	safe = strings.Trim(strings.ReplaceAll(safe[:min(len(safe), maxSegment-9)], ".", "-"), "-")
	return strings.TrimPrefix(safe+"-"+shortHash(name), "-")
}

func shortHash(s string) string { return fmt.Sprintf("%08x", uint32(xxhash.Sum64String(s))) }

func moduleParts(module string) []string {
	if len(module) > maxModulePath || strings.Count(module, "/") > 15 {
		return []string{module}
	}
	return strings.FieldsFunc(module, func(r rune) bool { return r == '/' })
}

func modulePath(module string) string {
	var path strings.Builder
	for _, part := range moduleParts(module) {
		path.WriteString(Slug(part) + "/")
	}
	return path.String()
}

func sectionOf(kind Kind) string {
	if kind == KindType {
		return "types/"
	}
	return "api-docs/"
}

// placeMembers gives every module and member a path. Where names collide, modules win, then
// resources, then functions.
func placeMembers(p *Package) {
	root := &Module{Path: "api-docs/"}
	byPath, byName := map[string]*Module{root.Path: root}, map[string]*Module{}
	for m := range p.Members() {
		if byName[m.Module] == nil {
			byName[m.Module] = addModule(byPath, root, cmp.Or(p.moduleRenames[m.Module], m.Module))
		}
		m.Parent = byName[m.Module]
	}

	taken := make(map[string]bool, len(p.Resources)+len(p.Functions)+len(p.Types))
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		module := byPath[path]
		taken[path] = true
		p.Modules = append(p.Modules, module)
		if module.Parent != nil {
			module.Parent.Children = append(module.Parent.Children, module)
		}
	}
	var displaced []*Member
	dir := func(m *Member) string { return sectionOf(m.Kind) + strings.TrimPrefix(m.Parent.Path, root.Path) }
	for m := range p.Members() {
		m.Path = dir(m) + Slug(m.Name) + "/"
		if taken[m.Path] {
			displaced = append(displaced, m)
		}
		taken[m.Path] = true
		list := m.Parent.list(m.Kind)
		*list = append(*list, m)
	}
	prefixes := map[Kind]string{KindResource: "res-", KindFunction: "fn-", KindType: "type-"}
	for _, m := range displaced {
		m.Path = dir(m) + prefixes[m.Kind] + Slug(m.Name) + "/"
		for seed := m.Token; taken[m.Path]; seed += "+" {
			m.Path = dir(m) + prefixes[m.Kind] + Slug(m.Name) + "-" + shortHash(seed) + "/"
		}
		taken[m.Path] = true
	}
	for _, module := range p.Modules {
		for kind := range prefixes {
			slices.SortStableFunc(*module.list(kind), func(a, b *Member) int { return cmp.Compare(a.Name, b.Name) })
		}
	}
}

func addModule(byPath map[string]*Module, root *Module, name string) *Module {
	module := root
	for _, part := range moduleParts(name) {
		path := module.Path + Slug(part) + "/"
		if byPath[path] == nil {
			byPath[path] = &Module{Name: strings.TrimPrefix(module.Name+"/"+part, "/"), Path: path, Parent: module}
		}
		module = byPath[path]
	}
	return module
}

func (m *Module) list(kind Kind) *[]*Member {
	switch kind {
	case KindResource:
		return &m.Resources
	case KindFunction:
		return &m.Functions
	default:
		return &m.Types
	}
}

// Base is the last part of the module's name.
func (m *Module) Base() string {
	if m.Parent == nil {
		return ""
	}
	return strings.TrimPrefix(m.Name[len(m.Parent.Name):], "/")
}
