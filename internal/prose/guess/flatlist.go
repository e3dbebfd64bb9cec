package guess

import (
	"strings"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// restoreLists finds lists whose line breaks were lost on the way from a Go comment or an API
// document: `Valid values are: - "Allow": runs; - "Forbid": skips`.
func restoreLists(_ Context, blocks []*tree.Node) []*tree.Node {
	return tree.Rewrite(blocks, unflattenLists)
}

func unflattenLists(blocks []*tree.Node) []*tree.Node {
	out := make([]*tree.Node, 0, len(blocks))
	for i, n := range blocks {
		var next *tree.Node
		if i+1 < len(blocks) && blocks[i+1].Kind == tree.List && blocks[i+1].Tag == "ul" {
			next = blocks[i+1]
		}
		switch n.Kind {
		case tree.Paragraph:
			out = append(out, unflattenParagraph(n, next)...)
		case tree.List:
			if n.Tag == "ul" {
				n.Children = unflattenItems(n.Children)
			}
			fallthrough
		default:
			out = append(out, n)
		}
	}
	return out
}

// unflattenParagraph cuts the items off a paragraph. They join next, if a list follows.
func unflattenParagraph(paragraph, next *tree.Node) []*tree.Node {
	text := tree.Outline(paragraph.Children)
	for _, bullet := range []byte("-*") {
		all := bullets(text, bullet)
		for i, first := range all {
			lead := ascii.At(text, first.From-1)
			if lead != ':' && lead != '.' {
				continue
			}
			gaps := append([]tree.Gap{first}, laterItems(text, first.To, all[i+1:])...)
			if len(gaps) == 1 && lead == ':' && (len(all)-i > 2 || next == nil && strings.Count(text[first.To:], ". ") == 0) {
				gaps = all[i:] // items with nothing in common
			}
			if len(gaps) == 1 && (lead != ':' || next == nil && !strings.HasSuffix(firstWord(text[first.To:]), ":")) {
				break
			}
			if end, hasEnd := endOfList(text, gaps); hasEnd && next == nil {
				pieces := tree.Split(paragraph.Children, append(gaps, end))
				last := len(pieces) - 1
				return tree.AppendParagraph(append(tree.AppendParagraph(nil, pieces[0]), listOf(itemsOf(pieces[1:last]))), pieces[last])
			}
			pieces := tree.Split(paragraph.Children, gaps)
			out, items := tree.AppendParagraph(nil, pieces[0]), itemsOf(pieces[1:])
			if next != nil {
				next.Children = append(items, next.Children...)
				return out
			}
			return append(out, listOf(items))
		}
	}
	return []*tree.Node{paragraph}
}

func listOf(items []*tree.Node) *tree.Node {
	return &tree.Node{Kind: tree.List, Tag: "ul", Tight: true, Children: items}
}

// endOfList finds where a list that is one sentence ends, if others follow. Where the items are sentences
// themselves, nothing tells a further one of the last item from one about the whole list.
func endOfList(text string, bullets []tree.Gap) (end tree.Gap, found bool) {
	first, last := bullets[0], bullets[len(bullets)-1]
	if len(bullets) == 1 || sentenceBreak(text[first.To:last.To]) >= 0 {
		return end, false
	}
	at := sentenceBreak(text[last.To:])
	if at < 0 || !ascii.IsUpper(ascii.At(text, last.To+at+1)) {
		return end, false
	}
	return tree.Gap{From: last.To + at, To: last.To + at + 1}, true
}

// sentenceBreak returns the offset of the space after the first sentence of a text, or -1.
func sentenceBreak(text string) int {
	wordStart, parentheses := 0, 0
	for i := range len(text) {
		switch text[i] {
		case '(':
			wordStart, parentheses = i+1, parentheses+1
		case ')':
			parentheses--
		case ' ', '\n':
			word, hasStop := strings.CutSuffix(text[wordStart:i], ".")
			if hasStop && parentheses <= 0 && !abbreviations[strings.ToLower(word)] {
				return i
			}
			wordStart = i + 1
		}
	}
	return -1
}

// unflattenItems cuts up the items that have their successors on their own line.
func unflattenItems(items []*tree.Node) (out []*tree.Node) {
	for _, item := range items {
		var gaps []tree.Gap
		if len(item.Children) > 0 && item.Children[0].Kind == tree.Paragraph {
			text := tree.Outline(item.Children[0].Children)
			gaps = laterItems(text, 0, bullets(text, '-'))
			if gaps == nil {
				gaps = laterItems(text, 0, bullets(text, '*'))
			}
		}
		if gaps == nil {
			out = append(out, item)
			continue
		}
		out = append(out, itemsOf(tree.Split(item.Children[0].Children, gaps))...)
		last := out[len(out)-1]
		last.Children = append(last.Children, item.Children[1:]...)
	}
	return out
}

func itemsOf(pieces [][]*tree.Node) (items []*tree.Node) {
	for _, piece := range pieces {
		items = append(items, tree.Wrap(tree.Item, tree.AppendParagraph(nil, piece)...))
	}
	return items
}

// bullets finds each sign that stands between words, with the space around it.
func bullets(text string, sign byte) (found []tree.Gap) {
	for i := 0; ; i++ {
		n := strings.IndexByte(text[i:], sign)
		if n < 0 {
			return found
		}
		i += n
		from := len(strings.TrimRight(text[:i], ascii.Spaces))
		to := len(text) - len(strings.TrimLeft(text[i+1:], ascii.Spaces))
		if 0 < from && from < i && i+1 < to && to < len(text) && (found == nil || found[len(found)-1].To < from) {
			found = append(found, tree.Gap{From: from, To: to})
		}
	}
}

// laterItems picks the bullets that start an item, given where the first item starts. The others
// are dashes in a sentence, ranges and sums.
func laterItems(text string, start int, candidates []tree.Gap) (gaps []tree.Gap) {
	first := firstWord(text[start:])
	for _, c := range candidates {
		before, word := text[c.From-1], firstWord(text[c.To:])
		isTerm := c.From-start == len(firstWord(text[start:])) // the item is one word so far
		switch {
		case ascii.OneOf(before, ".;") || before == ':' && !isTerm:
		case ascii.IsDigit(before) && ascii.IsDigit(word[0]), !alike(first, word):
			continue
		case isTerm && len(candidates) < 2:
			continue
		}
		gaps, start = append(gaps, c), c.To
	}
	return gaps
}

func firstWord(text string) string {
	text = text[:min(len(text), 100)]
	if end := strings.IndexAny(text, ascii.Spaces); end > 0 {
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
	return a == b || a[0] == b[0] && ascii.OneOf(a[0], "\"'\x04") ||
		both(func(s string) bool { return strings.HasSuffix(s, ":") }) ||
		both(func(s string) bool { return strings.Contains(strings.Trim(s, "."), ".") && ascii.IsLetter(s[0]) }) ||
		both(func(s string) bool { return len(s) > 2 && ascii.IsUpper(s[0]) && s == strings.ToUpper(s) })
}
