package syntax

import (
	"slices"
	"strconv"

	"github.com/docgen/docgen/internal/prose/tree"
)

// This file says what node each folded tag becomes.

var styleAliases = map[string]string{"b": "strong", "i": "em", "s": "del", "strike": "del"}

func inlineElement(tag *tree.Node) []*tree.Node {
	children := tag.Children
	switch tag.Tag {
	case "a", "span":
		if _, ok := tag.Attrs["href"]; ok {
			children = []*tree.Node{{Kind: tree.Link, Href: tag.Href, IsRef: tag.IsRef, Title: tag.Attrs["title"], Line: tag.Line, Children: children}}
		}
		return append(anchorNodes(tag), children...)
	case "code", "tt":
		code := tree.Wrap(tree.Code)
		tree.Walk(children, func(n *tree.Node) bool {
			if n.Kind == tree.Text || n.Kind == tree.Name {
				code.Children = append(code.Children, n)
			}
			return true
		})
		return []*tree.Node{code}
	}
	n := tree.Styled(tag.Tag, children...)
	if alias, ok := styleAliases[n.Tag]; ok {
		n.Tag = alias
	}
	n.Title = tag.Attrs["title"]
	return []*tree.Node{n}
}

// voidElement returns what stands for an inline tag that encloses nothing.
func voidElement(tag *tree.Node) []*tree.Node {
	n := &tree.Node{Href: tag.Href, IsRef: tag.IsRef, Line: tag.Line}
	switch {
	case tag.Tag == "img":
		n.Kind, n.Text, n.Title, n.Attrs = tree.Image, tag.Attrs["alt"], tag.Attrs["title"], tag.Attrs
	case tag.Tag == "input":
		n.Kind = tree.Checkbox
		_, n.Checked = tag.Attrs["checked"]
	case tag.Href != "":
		// A page loads nothing from elsewhere, so a video or a frame is a link.
		n.Kind, n.Children = tree.Link, []*tree.Node{tree.NewText(tag.Attrs["title"])}
	default:
		return nil
	}
	return []*tree.Node{n}
}

// anchorNodes returns the anchor for a tag's id, if it has one.
func anchorNodes(tag *tree.Node) []*tree.Node {
	if id := anchorOf(tag); id != "" {
		return []*tree.Node{{Kind: tree.Anchor, ID: id}}
	}
	return nil
}

func anchorOf(n *tree.Node) string {
	if id := n.Attrs["id"]; id != "" {
		return id
	}
	return n.Attrs["name"]
}

func blockElement(tag *tree.Node) []*tree.Node {
	n := &tree.Node{Tag: tag.Tag, Attrs: tag.Attrs}
	switch tag.Tag {
	case "ul", "ol":
		n.Kind, n.Tight, n.Number, n.Children = tree.List, true, 1, gather(tag.Children, tree.Item, "")
		if start, err := strconv.Atoi(tag.Attrs["start"]); err == nil {
			n.Number = min(start, 99999999)
		}
	case "table":
		n.Kind, n.Children = tree.Table, gather(tag.Children, tree.Row, "")
		for _, row := range n.Children {
			row.Children = gather(row.Children, tree.Cell, "td")
		}
	case "tr":
		n.Kind, n.Children = tree.Row, tag.Children
	case "dl", "details":
		return disclosure(n, tag.Children)
	default:
		return container(n, unwrapParts(tag.Children))
	}
	if len(n.Children) == 0 {
		return nil
	}
	return []*tree.Node{n}
}

// container finishes an element that may hold any blocks.
func container(n *tree.Node, children []*tree.Node) []*tree.Node {
	n.Children = children
	switch n.Tag {
	case "li":
		n.Kind = tree.Item
	case "td", "th":
		n.Kind = tree.Cell
	case "blockquote":
		n.Kind = tree.Quote
	case "dt", "dd", "summary":
		n.Kind = tree.Element
	case "note", "important":
		n = tree.NewCallout(n.Tag, children)
	default: // h1 to h6
		n = &tree.Node{Kind: tree.Heading, Number: int(n.Tag[1] - '0'), ID: anchorOf(n), Children: tree.InlinesOf(children)}
	}
	return []*tree.Node{n}
}

// disclosure finishes a details or dl element. One that lacks its proper parts is just its content.
func disclosure(n *tree.Node, children []*tree.Node) []*tree.Node {
	n.Kind, n.Children = tree.Element, children
	is := func(child *tree.Node, tag string) bool { return child.Kind == tree.Element && child.Tag == tag }
	switch {
	case len(children) == 0:
		return nil
	case n.Tag == "details":
		title := "Details"
		if is(children[0], "summary") {
			if typed := tree.OneLine(tree.InlinesOf(children[:1])); typed != "" {
				title = typed
			}
			children = children[1:]
		}
		n.Title, n.Children = title, unwrapParts(children)
	case !is(children[0], "dt") || !is(children[len(children)-1], "dd") ||
		slices.ContainsFunc(children, func(child *tree.Node) bool { return !is(child, "dt") && !is(child, "dd") }):
		return unwrapParts(children)
	}
	return []*tree.Node{n}
}

// gather returns nodes of one kind, by wrapping each of the others in one.
func gather(nodes []*tree.Node, k tree.Kind, tag string) []*tree.Node {
	for i, n := range nodes {
		if n.Kind != k {
			children := []*tree.Node{n}
			if k != tree.Row {
				children = unwrapParts(children)
			}
			nodes[i] = &tree.Node{Kind: k, Tag: tag, Children: children}
		}
	}
	return nodes
}

func unwrapParts(nodes []*tree.Node) []*tree.Node {
	isPart := func(n *tree.Node) bool {
		return n.Kind == tree.Item || n.Kind == tree.Row || n.Kind == tree.Cell || n.Kind == tree.Element && n.Tag != "details" && n.Tag != "dl"
	}
	if !slices.ContainsFunc(nodes, isPart) {
		return nodes
	}
	var out []*tree.Node
	for _, n := range nodes {
		if isPart(n) {
			out = append(out, unwrapParts(n.Children)...)
		} else {
			out = append(out, n)
		}
	}
	return out
}
