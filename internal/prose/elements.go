package prose

import (
	"slices"
	"strconv"
	"strings"
)

// This file says what node each folded tag or shortcode becomes.

var styleAliases = map[string]string{"b": "strong", "i": "em", "s": "del", "strike": "del"}

func inlineElement(tag *node) []*node {
	kids := tag.kids
	switch tag.tag {
	case "span":
		return kids
	case "a":
		if _, ok := tag.attrs["href"]; ok {
			kids = []*node{{kind: kLink, href: tag.href, isRef: tag.isRef, title: tag.attrs["title"], line: tag.line, kids: kids}}
		}
		if id := tag.anchor(); id != "" {
			kids = append([]*node{{kind: kAnchor, id: id}}, kids...)
		}
		return kids
	case "code", "tt":
		code := wrap(kCode)
		walk(kids, func(n *node) bool {
			if n.kind == kText || n.kind == kName {
				code.kids = append(code.kids, n)
			}
			return true
		})
		return []*node{code}
	}
	n := styled(tag.tag, kids...)
	if alias, ok := styleAliases[n.tag]; ok {
		n.tag = alias
	}
	n.title = tag.attrs["title"]
	return []*node{n}
}

func (n *node) anchor() string {
	if id := n.attrs["id"]; id != "" {
		return id
	}
	return n.attrs["name"]
}

func (j *job) blockElement(tag *node) []*node {
	if !tag.closing {
		j.reportUnpaired(tag, "is never closed")
	}
	n := &node{tag: tag.tag, attrs: tag.attrs}
	switch tag.tag {
	case "ul", "ol":
		n.kind, n.tight, n.number, n.kids = kList, true, 1, gather(tag.kids, kItem, "")
		if start, err := strconv.Atoi(tag.attrs["start"]); err == nil {
			n.number = min(start, 99999999)
		}
	case "table":
		n.kind, n.kids = kTable, gather(tag.kids, kRow, "")
		for _, row := range n.kids {
			row.kids = gather(row.kids, kCell, "td")
		}
	case "tr":
		n.kind, n.kids = kRow, tag.kids
	case "dl", "details":
		return disclosure(n, tag.kids)
	default:
		return j.container(n, unwrapParts(tag.kids))
	}
	if len(n.kids) == 0 {
		return nil
	}
	return []*node{n}
}

// container finishes an element that may hold any blocks.
func (j *job) container(n *node, kids []*node) []*node {
	n.kids = kids
	switch n.tag {
	case "li":
		n.kind = kItem
	case "td", "th":
		n.kind = kCell
	case "blockquote":
		n.kind = kQuote
	case "dt", "dd", "summary":
		n.kind = kElement
	case "notes":
		n = callout(strings.ToLower(n.attrs["type"]), kids)
	case "note", "important":
		n = callout(n.tag, kids)
	case "chooser":
		n.kind = kChooser
	case "choosable":
		n = choosable(n.attrs["type"], n.attrs["values"], kids)
	default: // h1 to h6
		n = &node{kind: kHeading, number: int(n.tag[1] - '0'), id: n.anchor(), kids: inlinesOf(kids)}
	}
	return []*node{n}
}

// disclosure finishes a details or dl element. One that lacks its proper parts is just its content.
func disclosure(n *node, kids []*node) []*node {
	n.kind, n.kids = kElement, kids
	is := func(kid *node, tag string) bool { return kid.kind == kElement && kid.tag == tag }
	switch {
	case len(kids) == 0:
		return nil
	case n.tag == "details":
		title := "Details"
		if is(kids[0], "summary") {
			if typed := oneLine(inlinesOf(kids[:1])); typed != "" {
				title = typed
			}
			kids = kids[1:]
		}
		n.title, n.kids = title, unwrapParts(kids)
	case !is(kids[0], "dt") || !is(kids[len(kids)-1], "dd") ||
		slices.ContainsFunc(kids, func(kid *node) bool { return !is(kid, "dt") && !is(kid, "dd") }):
		return unwrapParts(kids)
	}
	return []*node{n}
}

// gather returns nodes of one kind, by wrapping each of the others in one.
func gather(nodes []*node, k kind, tag string) []*node {
	for i, n := range nodes {
		if n.kind != k {
			kids := []*node{n}
			if k != kRow {
				kids = unwrapParts(kids)
			}
			nodes[i] = &node{kind: k, tag: tag, kids: kids}
		}
	}
	return nodes
}

func unwrapParts(nodes []*node) []*node {
	isPart := func(n *node) bool {
		return n.kind == kItem || n.kind == kRow || n.kind == kCell || n.kind == kElement && n.tag != "details" && n.tag != "dl"
	}
	if !slices.ContainsFunc(nodes, isPart) {
		return nodes
	}
	var out []*node
	for _, n := range nodes {
		if isPart(n) {
			out = append(out, unwrapParts(n.kids)...)
		} else {
			out = append(out, n)
		}
	}
	return out
}
