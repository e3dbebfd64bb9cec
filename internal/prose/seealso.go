package prose

import "strings"

const seeAlsoNote = "see-also"

// seeAlso turns each paragraph that opens with "See also" and leads somewhere into a banner.
func seeAlso(blocks []*node) []*node {
	out := blocks[:0]
	for i := 0; i < len(blocks); i++ {
		n := blocks[i]
		if n.kind == kParagraph && startsWithSeeAlso(n) {
			banner := &node{kind: kCallout, tag: seeAlsoNote, kids: []*node{n}}
			if strings.HasSuffix(plain(n.kids), ":") && i+1 < len(blocks) && blocks[i+1].kind == kList {
				i++
				banner.kids = append(banner.kids, blocks[i])
			}
			if isEmphasised(n) {
				n.kids = n.kids[0].kids
			}
			n = banner
		}
		out = append(out, n)
	}
	return out
}

func startsWithSeeAlso(paragraph *node) bool {
	const words = "see also"
	first := paragraph
	for len(first.kids) > 0 {
		first = first.kids[0]
	}
	if len(first.text) < len(words) || !strings.EqualFold(first.text[:len(words)], words) {
		return false
	}
	text := plain(paragraph.kids)
	return at(text, len(words)) == ':' || strings.Contains(text, "://") || contains(paragraph.kids, kLink)
}

// isEmphasised reports whether all of a paragraph is in italics or bold.
func isEmphasised(paragraph *node) bool {
	kids := paragraph.kids
	return len(kids) == 1 && kids[0].kind == kStyle && (kids[0].tag == "em" || kids[0].tag == "strong")
}
