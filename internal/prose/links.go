package prose

import (
	"cmp"
	"fmt"
	"path"
	"strings"
)

// link finds what should be a link among blocks, and resolves every destination.
func (j *job) link(blocks []*node) {
	walk(blocks, func(n *node) bool {
		switch n.kind {
		case kParagraph:
			n.kids = j.linkInlines(n.kids, inParagraph)
		case kHeading:
			n.kids = j.linkInlines(n.kids, inHeading)
		}
		return !n.holdsInlines()
	})
}

// within is what holds a run of inline nodes, which decides what may become a link.
type within uint8

const (
	inParagraph within = iota // URLs and mentions
	inHeading                 // URLs
	inLink                    // nothing
)

func (j *job) linkInlines(inlines []*node, where within) []*node {
	out := make([]*node, 0, len(inlines))
	for _, n := range inlines {
		switch {
		case n.kind == kLink && where == inLink:
			out = append(out, j.linkInlines(n.kids, inLink)...)
		case n.kind == kLink:
			out = append(out, j.linked(n)...)
		case n.kind == kImage:
			out = append(out, j.image(n)...)
		case n.kind == kStyle:
			n.kids = j.linkInlines(n.kids, where)
			out = append(out, n)
		case n.kind == kText && where != inLink:
			out = j.appendLinkedText(out, n)
		case where == inParagraph && (n.kind == kCode || n.kind == kName && j.mentionWords):
			out = append(out, j.mention(n))
		default:
			out = append(out, n)
		}
	}
	return out
}

func (j *job) appendLinkedText(out []*node, text *node) []*node {
	for _, piece := range linkURLs(text) {
		switch {
		case piece.kind == kLink:
			out = append(out, j.linked(piece)...)
		case j.mentionWords:
			out = j.appendWords(out, piece)
		default:
			out = append(out, piece)
		}
	}
	return out
}

func (j *job) linked(link *node) []*node {
	link.kids = j.linkInlines(link.kids, inLink)
	if strings.TrimSpace(plain(link.kids)) == "" {
		link.kids = []*node{textNode(link.href)}
	}
	return j.resolve(link, link.kids)
}

func (j *job) image(image *node) []*node {
	image.text = cmp.Or(strings.TrimSpace(image.text), image.title, path.Base(image.href))
	return j.resolve(image, []*node{textNode(image.text)})
}

// resolve returns a link or an image with its final destination. If it has none, text stands in for
// it, marked so that a check of the built page finds it.
func (j *job) resolve(n *node, text []*node) []*node {
	href, hint := j.destination(n)
	if href != "" {
		j.links = append(j.links, Link{Href: href, Written: n.href, Line: n.line})
		n.href = href
		return []*node{n}
	}
	written := cmp.Or(n.href, "()")
	if hint == "" || j.ask().Ignores(written) {
		return text
	}
	problem := Problem{Kind: "dead link", Hint: hint, Link: written, Line: n.line}
	problem.Message = fmt.Sprintf("the link to %q leads nowhere, and is shown as text", written)
	if n.isRef && namesSchemaPart(written) {
		problem.Kind, problem.Message = "unknown ref", fmt.Sprintf("ref %s names nothing in this site", written)
	}
	j.report(problem)
	return []*node{{kind: kDeadLink, href: written, kids: text}}
}
