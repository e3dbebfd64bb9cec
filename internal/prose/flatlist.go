package prose

import "strings"

// unflattenLists restores lists whose line breaks were lost on the way from a Go comment or an API
// document: `Valid values are: - "Allow": runs; - "Forbid": skips`.
func unflattenLists(blocks []*node) []*node {
	out := make([]*node, 0, len(blocks))
	for i, n := range blocks {
		var next *node
		if i+1 < len(blocks) && blocks[i+1].kind == kList && blocks[i+1].tag == "ul" {
			next = blocks[i+1]
		}
		switch n.kind {
		case kParagraph:
			out = append(out, unflattenParagraph(n, next)...)
		case kList:
			if n.tag == "ul" {
				n.kids = unflattenItems(n.kids)
			}
			fallthrough
		default:
			out = append(out, n)
		}
	}
	return out
}

// unflattenParagraph cuts the items off a paragraph. They join next, if a list follows.
func unflattenParagraph(paragraph, next *node) []*node {
	text := outline(paragraph.kids)
	for _, bullet := range []byte("-*") {
		all := bullets(text, bullet)
		for i, first := range all {
			lead := at(text, first.from-1)
			if lead != ':' && lead != '.' {
				continue
			}
			gaps := append([]gap{first}, laterItems(text, first.to, all[i+1:])...)
			if len(gaps) == 1 && lead == ':' && (len(all)-i > 2 || next == nil && strings.Count(text[first.to:], ". ") == 0) {
				gaps = all[i:] // items with nothing in common
			}
			if len(gaps) == 1 && (lead != ':' || next == nil && !strings.HasSuffix(firstWord(text[first.to:]), ":")) {
				break
			}
			pieces := split(paragraph.kids, gaps)
			out, items := appendParagraph(nil, pieces[0]), itemsOf(pieces[1:])
			if next != nil {
				next.kids = append(items, next.kids...)
				return out
			}
			return append(out, &node{kind: kList, tag: "ul", tight: true, kids: items})
		}
	}
	return []*node{paragraph}
}

// unflattenItems cuts up the items that have their successors on their own line.
func unflattenItems(items []*node) (out []*node) {
	for _, item := range items {
		var gaps []gap
		if len(item.kids) > 0 && item.kids[0].kind == kParagraph {
			text := outline(item.kids[0].kids)
			if gaps = laterItems(text, 0, bullets(text, '-')); gaps == nil {
				gaps = laterItems(text, 0, bullets(text, '*'))
			}
		}
		if gaps == nil {
			out = append(out, item)
			continue
		}
		out = append(out, itemsOf(split(item.kids[0].kids, gaps))...)
		last := out[len(out)-1]
		last.kids = append(last.kids, item.kids[1:]...)
	}
	return out
}

func itemsOf(pieces [][]*node) (items []*node) {
	for _, piece := range pieces {
		items = append(items, wrap(kItem, appendParagraph(nil, piece)...))
	}
	return items
}

// bullets finds each sign that stands between words, with the space around it.
func bullets(text string, sign byte) (found []gap) {
	for i := 0; ; i++ {
		n := strings.IndexByte(text[i:], sign)
		if n < 0 {
			return found
		}
		i += n
		from := len(strings.TrimRight(text[:i], spaces))
		to := len(text) - len(strings.TrimLeft(text[i+1:], spaces))
		if 0 < from && from < i && i+1 < to && to < len(text) && (found == nil || found[len(found)-1].to < from) {
			found = append(found, gap{from, to})
		}
	}
}

// laterItems picks the bullets that start an item, given where the first item starts. The others
// are dashes in a sentence, ranges and sums.
func laterItems(text string, start int, candidates []gap) (gaps []gap) {
	first := firstWord(text[start:])
	for _, c := range candidates {
		before, word := text[c.from-1], firstWord(text[c.to:])
		isTerm := c.from-start == len(firstWord(text[start:])) // the item is one word so far
		switch {
		case oneOf(before, ".;") || before == ':' && !isTerm:
		case isDigit(before) && isDigit(word[0]), !alike(first, word):
			continue
		case isTerm && len(candidates) < 2, isTerm && word[0] == object && text[c.to-2] == '-' && !endsItem(text, c.to+1):
			continue
		}
		gaps, start = append(gaps, c), c.to
	}
	return gaps
}

func endsItem(text string, i int) bool { return i == len(text) || strings.HasPrefix(text[i:], " - ") }

func firstWord(text string) string {
	text = text[:min(len(text), 100)]
	if end := strings.IndexAny(text, spaces); end > 0 {
		return text[:end]
	}
	return text
}

// alike reports whether two words look like the starts of items of one list.
func alike(a, b string) bool {
	if a == "" {
		return false
	}
	both := func(test func(string) bool) bool { return test(a) && test(b) }
	return a == b || a[0] == b[0] && oneOf(a[0], "\"'\x04") ||
		both(func(s string) bool { return strings.HasSuffix(s, ":") }) ||
		both(func(s string) bool { return strings.Contains(strings.Trim(s, "."), ".") && isLetter(s[0]) }) ||
		both(func(s string) bool { return len(s) > 2 && isUpper(s[0]) && s == strings.ToUpper(s) })
}
