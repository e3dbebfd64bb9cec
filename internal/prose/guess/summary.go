package guess

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

const (
	maxSummary = 200
	// minSummary is the length below which a sentence, such as "Required.", needs the next.
	minSummary = 16
)

// How well a block serves as a summary, best first.
const (
	rankProse = iota
	rankListItem
	rankExampleProse
	rankNotice
	rankHeading
	rankNone
)

var abbreviations = ascii.SetOf("e.g eg i.e ie vs etc ex approx cf incl inc no a.k.a aka u.s resp")

// Summary returns the gist of a description, in a sentence or so and without links. It spoils blocks.
func Summary(blocks []*tree.Node) []*tree.Node {
	best, _ := bestBlock(blocks)
	inlines := tree.Trim(unlinked(best))
	text := withoutStopsInCode(inlines)
	size, ending := sentences(text)
	if size < len(text) || ending != "" {
		inlines, _ = prefix(inlines, size)
		inlines = append(inlines, tree.NewText(ending))
	}
	return inlines
}

// OpensWithProse reports whether the start of a description has a block that none after it could beat as its summary.
func OpensWithProse(blocks []*tree.Node) bool {
	_, rank := bestBlock(blocks)
	return rank == rankProse
}

// bestBlock returns the text of the block that best says what a description is about.
func bestBlock(blocks []*tree.Node) (best []*tree.Node, bestRank int) {
	bestRank = rankNone
	offer := func(inlines []*tree.Node, rank int) {
		if rank < bestRank && strings.ContainsFunc(tree.Plain(inlines), func(r rune) bool { return r > utf8.RuneSelf || ascii.IsAlnum(byte(r)) }) {
			best, bestRank = inlines, rank
		}
	}
	// What follows the Import heading is a remark on it, or code that lost its fence.
	if i := slices.IndexFunc(blocks, isImport); i >= 0 {
		blocks = blocks[:i]
	}
	parts := Divide(blocks)
	for _, n := range parts.Body {
		switch {
		case n.Kind == tree.Heading:
			offer(n.Children, rankHeading)
		case n.Kind == tree.List:
			offer(firstText(n), rankListItem)
		case n.Kind == tree.Callout, n.Kind == tree.Quote:
			offer(firstText(n), rankNotice)
		case n.Kind != tree.Paragraph:
		case isEmphasised(n):
			offer(n.Children[0].Children, rankNotice)
		case hasLabel(n.Children):
			offer(n.Children, rankNotice)
			// The line after a one-line note is often the description itself.
			if end := strings.Index(tree.Outline(n.Children), ".\n"); end >= 0 {
				offer(tree.Split(n.Children, []tree.Gap{{From: end + 1, To: end + 2}})[1], rankListItem)
			}
		default:
			offer(n.Children, rankProse)
		}
		if bestRank == rankProse {
			return best, bestRank
		}
	}
	for _, n := range parts.Examples {
		if n.Kind == tree.Paragraph && !isEmphasised(n) && strings.HasSuffix(tree.Plain(n.Children), ".") {
			offer(n.Children, rankExampleProse)
		}
		if n.Kind == tree.Fence {
			break // what follows speaks of that code
		}
	}
	return best, bestRank
}

func firstText(n *tree.Node) []*tree.Node {
	for !n.HoldsInlines() && len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n.Children
}

// unlinked returns inlines without links and images, on one line.
func unlinked(inlines []*tree.Node) (out []*tree.Node) {
	for _, n := range inlines {
		switch n.Kind {
		case tree.Link:
			out = append(out, unlinked(n.Children)...)
		case tree.Image, tree.Anchor:
		case tree.Break:
			out = append(out, tree.NewText(" "))
		case tree.Text:
			out = append(out, tree.NewText(singleSpaces(n.Text)))
		default:
			n.Children = unlinked(n.Children)
			out = append(out, n)
		}
	}
	return out
}

func singleSpaces(text string) string {
	if !strings.ContainsAny(text, "\n\t") && !strings.Contains(text, "  ") {
		return text
	}
	spaced := strings.Join(strings.Fields("."+text+"."), " ")
	return spaced[1 : len(spaced)-1]
}

// withoutStopsInCode returns plain text in which code has no stops, so that no sentence ends there.
func withoutStopsInCode(inlines []*tree.Node) string {
	var b strings.Builder
	tree.Walk(inlines, func(n *tree.Node) bool {
		if n.Kind == tree.Code {
			b.WriteString(stopMask.Replace(tree.Plain(n.Children)))
		}
		b.WriteString(n.Text)
		return n.Kind != tree.Code
	})
	return b.String()
}

var stopMask = strings.NewReplacer(".", "_", "!", "_", "?", "_", ":", "_")

// sentences returns how much of text makes a summary, and what to end it with.
func sentences(text string) (size int, ending string) {
	if i := strings.Index(text, " More info: "); i > 0 {
		text = text[:i]
	}
	for i := 0; i < min(len(text), maxSummary); i++ {
		if !ascii.OneOf(text[i], ".!?") {
			continue
		}
		end := i + 1
		for ascii.OneOf(ascii.At(text, end), `")'`) {
			end++
		}
		word := text[strings.LastIndexAny(text[:i], " (")+1 : i]
		isOpen := strings.Count(text[:end], "(") > strings.Count(text[:end], ")")
		if ascii.At(text, end) == ' ' && word != "" && !isOpen && !abbreviations[strings.ToLower(word)] {
			size = end
			if size >= minSummary {
				return size, ""
			}
		}
	}
	if len(text) <= maxSummary {
		if lead, isLeadIn := strings.CutSuffix(text, ":"); isLeadIn && size == 0 {
			return len(lead), "…"
		} else if !isLeadIn {
			return len(text), ""
		}
		return size, ""
	}
	size = strings.LastIndexByte(text[:maxSummary], ' ')
	if size < maxSummary/2 {
		size = maxSummary - 1
		for !utf8.RuneStart(text[size]) {
			size--
		}
	}
	return len(strings.TrimRight(text[:size], " ,;:(-")), "…"
}

// prefix returns the inlines that hold the first size bytes of plain text, and how many are left
// to take. A name is whole or absent.
func prefix(inlines []*tree.Node, size int) (out []*tree.Node, left int) {
	for _, n := range inlines {
		if size <= 0 || n.Kind == tree.Name && len(n.Text) > size {
			return out, 0
		}
		n.Text = n.Text[:min(len(n.Text), size)]
		n.Children, size = prefix(n.Children, size-len(n.Text))
		out = append(out, n)
	}
	return out, size
}
