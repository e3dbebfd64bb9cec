package prose

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/docgen/docgen/internal/prose/syntax"
	"github.com/docgen/docgen/internal/prose/tree"
)

// link finds what should be a link among blocks, and resolves every destination.
func (j *job) link(blocks []*tree.Node) {
	tree.Walk(blocks, func(n *tree.Node) bool {
		switch n.Kind {
		case tree.Paragraph:
			n.Children = j.linkInlines(n.Children, inParagraph)
		case tree.Heading:
			n.Children = j.linkInlines(n.Children, inHeading)
		}
		return !n.HoldsInlines()
	})
}

// within is what holds a run of inline nodes, which decides what may become a link.
type within uint8

const (
	inParagraph within = iota // URLs and mentions
	inHeading                 // URLs
	inLink                    // nothing
)

func (j *job) linkInlines(inlines []*tree.Node, where within) []*tree.Node {
	out := make([]*tree.Node, 0, len(inlines))
	for _, n := range inlines {
		switch {
		case n.Kind == tree.Link && where == inLink:
			out = append(out, j.linkInlines(n.Children, inLink)...)
		case n.Kind == tree.Link:
			out = append(out, j.linked(n)...)
		case n.Kind == tree.Image:
			out = append(out, j.image(n)...)
		case n.Kind == tree.DeadLink:
			out = append(out, j.deadLink(n.Children, Problem{
				Kind:    "bad include",
				Message: fmt.Sprintf("%q cannot be included: %s", n.Href, n.Title),
				Hint:    "name a file of the project by its path from this one",
				Link:    n.Href,
				Line:    n.Line,
			})...)
		case n.Kind == tree.Style:
			n.Children = j.linkInlines(n.Children, where)
			out = append(out, n)
		case n.Kind == tree.Text && where != inLink:
			out = j.appendLinkedText(out, n)
		case where == inParagraph && (n.Kind == tree.Code || n.Kind == tree.Name && j.mentionWords):
			out = append(out, j.mention(n))
		default:
			out = append(out, n)
		}
	}
	return out
}

func (j *job) appendLinkedText(out []*tree.Node, text *tree.Node) []*tree.Node {
	for _, piece := range syntax.SplitURLs(text) {
		switch {
		case piece.Kind == tree.Link:
			out = append(out, j.linked(piece)...)
		case j.mentionWords:
			out = j.appendWords(out, piece)
		default:
			out = append(out, piece)
		}
	}
	return out
}

func (j *job) linked(link *tree.Node) []*tree.Node {
	link.Children = j.linkInlines(link.Children, inLink)
	if strings.TrimSpace(tree.Plain(link.Children)) == "" {
		link.Children = []*tree.Node{tree.NewText(link.Href)}
	}
	return j.resolve(link, link.Children)
}

func (j *job) image(image *tree.Node) []*tree.Node {
	image.Text = cmp.Or(strings.TrimSpace(image.Text), image.Title, path.Base(image.Href))
	return j.resolve(image, []*tree.Node{tree.NewText(image.Text)})
}

// resolve returns a link or an image with its final destination. If it has none, text stands in for it.
func (j *job) resolve(n *tree.Node, text []*tree.Node) []*tree.Node {
	if n.IsRef && syntax.NamesSchemaPart(n.Href) {
		return j.resolveRef(n, text)
	}
	href, hint := j.destination(n)
	if href != "" {
		return j.liveLink(n, href)
	}
	written := cmp.Or(n.Href, "()")
	message := fmt.Sprintf("the link to %q leads nowhere, and is shown as text", written)
	return j.deadLink(text, Problem{Kind: "dead link", Message: message, Hint: hint, Link: written, Line: n.Line})
}

func (j *job) resolveRef(n *tree.Node, text []*tree.Node) []*tree.Node {
	target, ok := j.ask().Ref(n.Href)
	switch {
	case !ok:
		problem := syntax.UnknownRef(n.Href, n.Line)
		problem.Link = n.Href
		return j.deadLink(text, problem)
	case target.Href == "":
		return text // It is known, but has no page.
	}
	return j.liveLink(n, target.Href)
}

func (j *job) liveLink(n *tree.Node, href string) []*tree.Node {
	j.links = append(j.links, Link{Href: href, Written: n.Href, Line: n.Line})
	n.Href = href
	return []*tree.Node{n}
}

// deadLink reports a problem and marks its text, so that a check of the built page finds it too.
func (j *job) deadLink(text []*tree.Node, problem Problem) []*tree.Node {
	if j.ask().Ignores(problem.Link) {
		return text
	}
	j.report(problem)
	return []*tree.Node{{Kind: tree.DeadLink, Href: problem.Link, Children: text}}
}
