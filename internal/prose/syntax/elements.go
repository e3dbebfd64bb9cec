package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

// This file says what node each folded tag or shortcode becomes.

var styleAliases = map[string]string{"b": "strong", "i": "em", "s": "del", "strike": "del"}

func inlineElement(tag *tree.Node) []*tree.Node {
	children := tag.Children
	switch tag.Tag {
	case "span":
		return children
	case "a":
		if _, ok := tag.Attrs["href"]; ok {
			children = []*tree.Node{{Kind: tree.Link, Href: tag.Href, IsRef: tag.IsRef, Title: tag.Attrs["title"], Line: tag.Line, Children: children}}
		}
		if id := anchorOf(tag); id != "" {
			children = append([]*tree.Node{{Kind: tree.Anchor, ID: id}}, children...)
		}
		return children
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

func anchorOf(n *tree.Node) string {
	if id := n.Attrs["id"]; id != "" {
		return id
	}
	return n.Attrs["name"]
}

func (j *job) blockElement(tag *tree.Node) []*tree.Node {
	if !tag.Closing {
		j.reportUnpaired(tag, "is never closed")
	}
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
		return j.container(n, unwrapParts(tag.Children))
	}
	if len(n.Children) == 0 {
		return nil
	}
	return []*tree.Node{n}
}

// container finishes an element that may hold any blocks.
func (j *job) container(n *tree.Node, children []*tree.Node) []*tree.Node {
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
	case "notes":
		n = tree.NewCallout(strings.ToLower(n.Attrs["type"]), children)
	case "note", "important":
		n = tree.NewCallout(n.Tag, children)
	case "chooser":
		n.Kind = tree.Chooser
	case "choosable":
		n = choosable(n.Attrs["type"], n.Attrs["values"], children)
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

// choosable returns the block of {{% choosable TYPE VALUES %}}. Only languages follow the reader's
// choice; the blocks of any other chooser are all shown, each under its title.
func choosable(chooserType, values string, children []*tree.Node) *tree.Node {
	names := strings.FieldsFunc(strings.ToLower(values), func(r rune) bool { return r == ',' || r == ' ' })
	if chooserType != "language" || len(names) == 0 {
		return &tree.Node{Kind: tree.Choice, Title: tree.LabelAll(names), Children: children}
	}
	n := &tree.Node{Kind: tree.Variant, Children: children}
	for i, name := range names {
		names[i] = tree.Canonical(name)
		if tree.IsPulumi(names[i]) && !slices.Contains(n.Languages, names[i]) {
			n.Languages = append(n.Languages, names[i])
		}
	}
	n.Title, n.Tag = tree.LabelAll(names), names[0]
	if len(n.Languages) > 0 {
		n.Tag = n.Languages[0]
	}
	return n
}
