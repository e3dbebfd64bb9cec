package prose

import (
	"slices"
	"strings"
	"unicode/utf8"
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

var abbreviations = setOf("e.g eg i.e ie vs etc ex approx cf incl inc no a.k.a aka u.s resp")

func (j *job) summary(blocks []*node) Summary {
	inlines := trim(unlinked(gist(blocks)))
	text := masked(inlines)
	size, ending := sentences(text)
	if size < len(text) || ending != "" {
		inlines, _ = prefix(inlines, size)
		inlines = append(inlines, textNode(ending))
	}
	p := htmlPrinter{languages: j.languages}
	p.nodes(inlines)
	return Summary{HTML: p.String(), Text: plain(inlines)}
}

// gist returns the text of the block that best says what a description is about.
func gist(blocks []*node) (best []*node) {
	bestRank := rankNone
	offer := func(inlines []*node, rank int) {
		if rank < bestRank && strings.ContainsFunc(plain(inlines), func(r rune) bool { return r > utf8.RuneSelf || isAlnum(byte(r)) }) {
			best, bestRank = inlines, rank
		}
	}
	// What follows the Import heading is a remark on it, or code that lost its fence.
	if i := slices.IndexFunc(blocks, isImport); i >= 0 {
		blocks = blocks[:i]
	}
	parts := divide(blocks)
	for _, n := range parts.body {
		switch {
		case n.kind == kHeading:
			offer(n.kids, rankHeading)
		case n.kind == kList:
			offer(firstText(n), rankListItem)
		case n.kind == kCallout, n.kind == kQuote:
			offer(firstText(n), rankNotice)
		case n.kind != kParagraph:
		case isEmphasised(n):
			offer(n.kids[0].kids, rankNotice)
		case hasLabel(n.kids):
			offer(n.kids, rankNotice)
			// The line after a one-line note is often the description itself.
			if end := strings.Index(outline(n.kids), ".\n"); end >= 0 {
				offer(split(n.kids, []gap{{end + 1, end + 2}})[1], rankListItem)
			}
		default:
			offer(n.kids, rankProse)
		}
		if bestRank == rankProse {
			return best
		}
	}
	for _, n := range parts.examples {
		if n.kind == kParagraph && !isEmphasised(n) && strings.HasSuffix(plain(n.kids), ".") {
			offer(n.kids, rankExampleProse)
		}
		if n.kind == kFence {
			break // what follows speaks of that code
		}
	}
	return best
}

func firstText(n *node) []*node {
	for !n.holdsInlines() && len(n.kids) > 0 {
		n = n.kids[0]
	}
	return n.kids
}

// unlinked returns inlines without links and images, on one line.
func unlinked(inlines []*node) (out []*node) {
	for _, n := range inlines {
		switch n.kind {
		case kLink:
			out = append(out, unlinked(n.kids)...)
		case kImage, kAnchor:
		case kBreak:
			out = append(out, textNode(" "))
		case kText:
			out = append(out, textNode(singleSpaces(n.text)))
		default:
			n.kids = unlinked(n.kids)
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

// masked returns plain text in which code has no stops, so that no sentence ends there.
func masked(inlines []*node) string {
	var b strings.Builder
	walk(inlines, func(n *node) bool {
		if n.kind == kCode {
			b.WriteString(stopMask.Replace(plain(n.kids)))
		}
		b.WriteString(n.text)
		return n.kind != kCode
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
		if !oneOf(text[i], ".!?") {
			continue
		}
		end := i + 1
		for oneOf(at(text, end), `")'`) {
			end++
		}
		word := text[strings.LastIndexAny(text[:i], " (")+1 : i]
		isOpen := strings.Count(text[:end], "(") > strings.Count(text[:end], ")")
		if at(text, end) == ' ' && word != "" && !isOpen && !abbreviations[strings.ToLower(word)] {
			if size = end; size >= minSummary {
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
	if size = strings.LastIndexByte(text[:maxSummary], ' '); size < maxSummary/2 {
		for size = maxSummary - 1; !utf8.RuneStart(text[size]); {
			size--
		}
	}
	return len(strings.TrimRight(text[:size], " ,;:(-")), "…"
}

// prefix returns the inlines that hold the first size bytes of plain text, and how many are left
// to take. A name is whole or absent.
func prefix(inlines []*node, size int) (out []*node, left int) {
	for _, n := range inlines {
		if size <= 0 || n.kind == kName && len(n.text) > size {
			return out, 0
		}
		n.text = n.text[:min(len(n.text), size)]
		n.kids, size = prefix(n.kids, size-len(n.text))
		out = append(out, n)
	}
	return out, size
}
