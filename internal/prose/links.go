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
		if n.holdsInlines() {
			n.kids = j.linkInlines(n.kids, false, n.kind == kParagraph)
		}
		return !n.holdsInlines()
	})
}

// linkInlines adds no links inside of a link, and looks for mentions only if asked to.
func (j *job) linkInlines(inlines []*node, inLink, mentions bool) []*node {
	out := make([]*node, 0, len(inlines))
	for _, n := range inlines {
		switch {
		case n.kind == kLink:
			out = j.appendLink(out, n, inLink)
		case n.kind == kImage:
			out = j.appendImage(out, n)
		case n.kind == kStyle:
			n.kids = j.linkInlines(n.kids, inLink, mentions)
			out = append(out, n)
		case inLink:
			out = append(out, n)
		case n.kind == kText:
			for _, piece := range linkURLs(n) {
				if piece.kind == kLink {
					out = j.appendLink(out, piece, false)
				} else {
					out = j.appendWords(out, piece)
				}
			}
		case mentions && (n.kind == kCode || n.kind == kName && j.mentionWords):
			out = append(out, j.mention(n))
		default:
			out = append(out, n)
		}
	}
	return out
}

func (j *job) appendLink(out []*node, link *node, inLink bool) []*node {
	link.kids = j.linkInlines(link.kids, true, false)
	written := link.href
	if inLink || !j.resolve(link) {
		return append(out, link.kids...)
	}
	if strings.TrimSpace(plain(link.kids)) == "" {
		link.kids = []*node{textNode(j.asWritten(written))}
	}
	return append(out, link)
}

func (j *job) appendImage(out []*node, image *node) []*node {
	image.text = cmp.Or(strings.TrimSpace(image.text), image.title, path.Base(j.asWritten(image.href)))
	if !j.resolve(image) {
		return append(out, textNode(image.text))
	}
	return append(out, image)
}

// resolve makes the destination of a link or image final, or reports that it has none.
func (j *job) resolve(n *node) bool {
	if !n.resolved {
		href, hint := j.destination(n.href, n.line)
		if hint != "" {
			written := j.asWritten(n.href)
			j.report(Problem{
				Kind:    "dead link",
				Message: fmt.Sprintf("the link to %q leads nowhere, and is shown as text", written),
				Hint:    hint,
				Link:    written,
				Line:    n.line,
			})
		}
		if href == "" {
			return false
		}
		n.href, n.resolved = href, true
	}
	j.links = append(j.links, Link{Href: n.href, Line: n.line})
	return true
}

// asWritten returns a destination without marks, with each ref as its argument.
func (j *job) asWritten(destination string) string {
	return plain(j.expand(nil, destination, 0, func(t *token, _ int) *node {
		if t.spelling != nil {
			return textNode(t.spelling.in(""))
		}
		return textNode(t.argument)
	}))
}

// mention links a code span or a name to the resource or function that it names.
func (j *job) mention(n *node) *node {
	name := n
	if len(n.kids) == 1 {
		name = n.kids[0]
	}
	candidates := []string{name.text}
	if name.kind == kName {
		// These carry the package's name, which Python's and Go's spellings lack.
		candidates = []string{name.spelling.in(""), name.spelling.in("typescript")}
	}
	for _, candidate := range candidates {
		if candidate == "" || strings.ContainsAny(candidate, spaces) {
			continue
		}
		if href, ok := j.ask().Mention(candidate); ok {
			link := &node{kind: kLink, href: href, resolved: true, line: n.line, kids: []*node{n}}
			j.resolve(link)
			return link
		}
	}
	return n
}

// appendWords adds text, in a deprecation with links on the words that name something.
func (j *job) appendWords(out []*node, n *node) []*node {
	if !j.mentionWords {
		return append(out, n)
	}
	done := 0
	for start := 0; start < len(n.text); start++ {
		if !isAlnum(n.text[start]) {
			continue
		}
		end := start
		for isAlnum(at(n.text, end)) || oneOf(at(n.text, end), "./:_-") {
			end++
		}
		word := strings.TrimRight(n.text[start:end], "./:_-")
		if link := j.mention(textNode(word)); link.kind == kLink {
			out = append(out, textNode(n.text[done:start]), link)
			done = start + len(word)
		}
		start = end
	}
	return append(out, textNode(n.text[done:]))
}
