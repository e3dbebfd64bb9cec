package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/docgen/docgen/internal/prose/tree"
)

// identify gives ids to the headings and anchors of a text's parts, and levels each part's headings.
// An id that the author gave a heading comes first, then GitHub's, then those of other anchors.
func (j *job) identify(parts ...[]*tree.Node) {
	var custom, generated, anchors []*tree.Node
	for _, blocks := range parts {
		levelHeadings(blocks)
		tree.Walk(blocks, func(n *tree.Node) bool {
			switch {
			case n.Kind == tree.Anchor && n.Tag == titleAnchor:
				custom = append(custom, n)
			case n.Kind == tree.Anchor:
				anchors = append(anchors, n)
			case n.Kind != tree.Heading || headingText(n) == "":
			case n.ID != "":
				custom = append(custom, n)
			default:
				generated = append(generated, n)
			}
			return true
		})
	}
	ids := idSet{used: map[string]bool{}, repeats: map[string]int{}}
	j.ids = map[string]string{}
	for _, n := range slices.Concat(custom, generated, anchors) {
		wanted := wantedID(n)
		if n.Kind == tree.Anchor && ids.used[wanted] {
			continue // Links to it already have somewhere to go.
		}
		n.ID, n.HasID = ids.add(wanted, j.page.Taken), true
		j.idList = append(j.idList, n.ID)
		j.ids[wanted] = cmp.Or(j.ids[wanted], n.ID)
		j.ids[n.ID] = cmp.Or(j.ids[n.ID], n.ID)
	}
}

// idSet keeps ids apart as GitHub does, by a number after those that repeat.
type idSet struct {
	used    map[string]bool
	repeats map[string]int
}

func (s idSet) add(wanted string, taken func(id string) bool) string {
	id := wanted
	for s.used[id] || taken != nil && taken(id) {
		s.repeats[wanted]++
		id = wanted + "-" + strconv.Itoa(s.repeats[wanted])
	}
	s.used[id] = true
	return id
}

func wantedID(n *tree.Node) string {
	return cmp.Or(n.ID, slug(withoutImages(n.Children)), "section")
}

// headingText returns a heading's words, which leave out the badges that often follow them.
func headingText(heading *tree.Node) string {
	words := strings.Join(strings.Fields(withoutImages(heading.Children)), " ")
	return cmp.Or(words, tree.OneLine(heading.Children))
}

func withoutImages(inlines []*tree.Node) string {
	var b strings.Builder
	tree.Walk(inlines, func(n *tree.Node) bool {
		if n.Kind != tree.Image {
			b.WriteString(n.Text)
		}
		return true
	})
	return b.String()
}

// slug returns the id that GitHub and the Pulumi Registry give a heading.
func slug(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ', r == '\n':
			return '-'
		case r == '-', r == '_', unicode.In(r, unicode.L, unicode.N, unicode.M):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}

// levelHeadings makes the headings of blocks start at level 2 and skip none.
func levelHeadings(blocks []*tree.Node) {
	var open []int // the levels, as written, of the headings above
	tree.Walk(blocks, func(n *tree.Node) bool {
		if n.Kind == tree.Heading && headingText(n) != "" {
			tree.CutCustomID(n)
			for len(open) > 0 && open[len(open)-1] >= n.Number {
				open = open[:len(open)-1]
			}
			open = append(open, n.Number)
			n.Number = min(len(open)+1, 6)
		}
		return !n.HoldsInlines()
	})
}

// headingsOf returns the headings among blocks that have ids.
func headingsOf(blocks []*tree.Node) (headings []Heading) {
	tree.Walk(blocks, func(n *tree.Node) bool {
		if n.Kind == tree.Heading && n.HasID {
			headings = append(headings, Heading{Level: n.Number, ID: n.ID, Text: headingText(n)})
		}
		return !n.HoldsInlines()
	})
	return headings
}
