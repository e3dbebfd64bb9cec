package render

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/docgen/docgen/internal/model"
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

// appendNav writes the site's own guides, and its packages.
func (s *Site) appendNav(dst []byte) ([]byte, error) {
	nodes := s.guideNodes(s.pages[""])
	for _, all := range s.series {
		nodes = append(nodes, navNode{Text: all.newest.Title(), Path: all.newest.dir, Kind: "package"})
	}
	return appendData(dst, "nav.js", nodes)
}

func (s *Site) guideNodes(p *page) []navNode {
	nodes := []navNode{}
	for _, g := range p.below {
		nodes = append(nodes, navNode{Text: g.Title, Path: g.dir, Children: s.guideNodes(s.pages[g.dir])})
	}
	return nodes
}

// appendNav writes the package's guides and its tree of modules. Types are too many to help there.
func (e *edition) appendNav(dst []byte) ([]byte, error) {
	nodes := e.site.guideNodes(e.site.pages[e.dir])
	if len(e.series.editions) > 1 {
		nodes = append(nodes, navNode{Text: "Changes", Path: e.series.changesDir()})
	}
	return appendData(dst, e.dir+"nav.js", append(nodes, e.moduleNode(e.Modules[0]).Children...))
}

func (e *edition) moduleNode(module *model.Module) navNode {
	node := navNode{Text: module.Base(), Path: e.dir + module.Path, Kind: "module"}
	for _, child := range module.Children {
		node.Children = append(node.Children, e.moduleNode(child))
	}
	for _, m := range slices.Concat(module.Resources, module.Functions) {
		node.Children = append(node.Children, navNode{Text: m.Name, Path: e.dir + m.Path, Kind: string(m.Kind), Deprecated: m.Deprecated})
	}
	return node
}
