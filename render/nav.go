package render

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
)

// navNode is an entry of the sidebar's tree. Its path is from the site's root.
type navNode struct {
	Text       string    `json:"text"`
	Path       string    `json:"path"`
	Kind       string    `json:"kind,omitempty"`
	Deprecated bool      `json:"deprecated,omitempty"`
	Children   []navNode `json:"children,omitempty"`
}

// appendData writes a script that hands a value to the theme. Unlike JSON, it loads from file:// too.
func appendData(dst []byte, path string, value any) ([]byte, error) {
	data, err := json.Marshal(map[string]any{path: value})
	return fmt.Appendf(dst, "Object.assign(window.docgenData ??= {}, %s);\n", data), err
}

// addNavigation adds the data of the sidebar.
func (s *Site) addNavigation() {
	s.addFile(reference.DataDir+"nav.js", s.appendSiteNav)
	for _, v := range s.pages.Catalog.WithPages() {
		s.addFile(reference.DataDir+v.Dir+"nav.js", func(dst []byte) ([]byte, error) { return s.appendPackageNav(dst, v) })
	}
}

// appendSiteNav writes the site's own guides, and its packages.
func (s *Site) appendSiteNav(dst []byte) ([]byte, error) {
	nodes := guideNodes(s.pages.Topic(""))
	for _, series := range s.pages.Catalog.Series {
		nodes = append(nodes, navNode{Text: series.Newest.Title(), Path: series.Newest.Dir, Kind: "package"})
	}
	return appendData(dst, "nav.js", nodes)
}

func guideNodes(t *reference.Topic) []navNode {
	nodes := []navNode{}
	for _, guide := range t.Below {
		nodes = append(nodes, navNode{Text: guide.Title(), Path: guide.Dir, Children: guideNodes(guide)})
	}
	return nodes
}

// appendPackageNav writes the package's guides and its tree of modules. Types are too many to help there.
func (s *Site) appendPackageNav(dst []byte, v *catalog.Version) ([]byte, error) {
	nodes := guideNodes(s.pages.Topic(v.Dir))
	if len(v.Series.Versions) > 1 {
		nodes = append(nodes, navNode{Text: "Changes", Path: reference.ChangesDir(v.Series)})
	}
	return appendData(dst, v.Dir+"nav.js", append(nodes, moduleNode(v, v.Modules[0]).Children...))
}

func moduleNode(v *catalog.Version, module *model.Module) navNode {
	node := navNode{Text: module.Base(), Path: v.Dir + module.Path, Kind: "module"}
	for _, child := range module.Children {
		node.Children = append(node.Children, moduleNode(v, child))
	}
	for _, m := range slices.Concat(module.Resources, module.Functions) {
		node.Children = append(node.Children, navNode{Text: m.Name, Path: v.Dir + m.Path, Kind: string(m.Kind), Deprecated: m.Deprecated})
	}
	return node
}
