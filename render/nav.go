package render

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
)

// navSplitSize is the number of resources and functions above which a package's navigation comes in
// parts, one for each top module. Below it, the whole is at most some 20 KB gzipped.
const navSplitSize = 1000

// navNode is an entry of the sidebar's tree. The theme's js/45-navigation.js documents its fields.
type navNode struct {
	Text       string    `json:"text"`
	Path       string    `json:"path"`
	Kind       string    `json:"kind,omitempty"`
	Deprecated bool      `json:"deprecated,omitempty"`
	Children   []navNode `json:"children,omitempty"`
	Part       string    `json:"part,omitempty"`

	Name    string `json:"name,omitempty"`
	Version string `json:"version,omitempty"`
	Group   string `json:"group,omitempty"`
	Pinned  string `json:"pinned,omitempty"`
}

// appendData writes a script that hands a value to the theme. Unlike JSON, it loads from file:// too.
func appendData(dst []byte, path string, value any) ([]byte, error) {
	data, err := json.Marshal(map[string]any{path: value})
	return fmt.Appendf(dst, "Object.assign(window.docgenData ??= {}, %s);\n", data), err
}

// addData adds a script that the theme loads with loadData(path).
func (s *Site) addData(path string, value func() any) {
	s.addFile(reference.DataDir+path, func(dst []byte) ([]byte, error) { return appendData(dst, path, value()) })
}

// addNavigation adds the data of the sidebar.
func (s *Site) addNavigation() {
	s.addData("nav.js", func() any { return s.siteNodes() })
	for _, v := range s.pages.Catalog.WithPages() {
		s.addData(v.Dir+"nav.js", func() any { return s.packageNodes(v) })
		if isNavSplit(v) {
			s.addNavigationParts(v)
		}
	}
}

func isNavSplit(v *catalog.Version) bool { return len(v.Resources)+len(v.Functions) > navSplitSize }

// navPart names the file for the top module at a position.
func navPart(v *catalog.Version, position int) string {
	return v.Dir + "nav/" + strconv.Itoa(position) + ".js"
}

// addNavigationParts adds a file for each top module, and one with them all for the sidebar's filter.
func (s *Site) addNavigationParts(v *catalog.Version) {
	modules := v.Modules[0].Children
	for i, module := range modules {
		s.addData(navPart(v, i), func() any { return moduleContents(v, module) })
	}
	s.addData(v.Dir+"nav-all.js", func() any {
		parts := map[string][]navNode{}
		for _, module := range modules {
			parts[v.Dir+module.Path] = moduleContents(v, module)
		}
		return parts
	})
}

// siteNodes lists the site's own guides, and its packages.
func (s *Site) siteNodes() []navNode {
	guides := s.pages.Topic("").Below
	if only := s.pages.Catalog.Only(); only != nil {
		if installation := s.pages.InstallationGuide(only); installation != nil {
			guides = append([]*reference.Topic{installation}, guides...)
		}
	}
	nodes := guideNodes(guides)
	for _, group := range s.pages.PackageGroups() {
		for _, series := range group.Series {
			v := series.Newest
			node := navNode{Text: v.Title(), Path: v.Dir, Kind: "package", Name: v.Name, Version: v.Version, Pinned: pinnedDir(series)}
			if s.pages.Catalog.Only() == nil {
				node.Group = group.Name
			}
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func guideNodes(guides []*reference.Topic) []navNode {
	nodes := []navNode{}
	for _, guide := range guides {
		nodes = append(nodes, navNode{Text: guide.Title(), Path: guide.Dir, Children: guideNodes(guide.Below)})
	}
	return nodes
}

// packageNodes lists a package's guides and its tree of modules. Types are too many to help there.
func (s *Site) packageNodes(v *catalog.Version) []navNode {
	guides := s.pages.PackageGuides(v)
	if v == s.pages.Catalog.Only() && s.pages.InstallationGuide(v) != nil {
		guides = guides[1:] // It is at the top of the sidebar already.
	}
	nodes := guideNodes(guides)
	if len(v.Series.Versions) > 1 {
		nodes = append(nodes, navNode{Text: "Changes", Path: reference.ChangesDir(v.Series)})
	}
	root := v.Modules[0]
	nodes = append(nodes, navNode{Text: "API reference", Path: v.Dir + root.Path, Kind: "index"})
	if !isNavSplit(v) {
		return append(nodes, moduleContents(v, root)...)
	}
	for i, module := range root.Children {
		node := moduleNode(v, module)
		if len(module.Children)+len(module.Resources)+len(module.Functions) > 0 {
			node.Part = navPart(v, i)
		}
		nodes = append(nodes, node)
	}
	return append(nodes, memberNodes(v, root)...)
}

func moduleNode(v *catalog.Version, module *model.Module) navNode {
	return navNode{Text: module.Base(), Path: v.Dir + module.Path, Kind: "module"}
}

func moduleContents(v *catalog.Version, module *model.Module) []navNode {
	nodes := []navNode{}
	for _, child := range module.Children {
		node := moduleNode(v, child)
		node.Children = moduleContents(v, child)
		nodes = append(nodes, node)
	}
	return append(nodes, memberNodes(v, module)...)
}

func memberNodes(v *catalog.Version, module *model.Module) []navNode {
	var nodes []navNode
	for _, m := range slices.Concat(module.Resources, module.Functions) {
		nodes = append(nodes, navNode{Text: m.Name, Path: v.Dir + m.Path, Kind: string(m.Kind), Deprecated: m.Deprecated})
	}
	return nodes
}
