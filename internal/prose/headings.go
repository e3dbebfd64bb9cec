package prose

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/docgen/docgen/internal/prose/tree"
)

// identify gives ids to the headings and anchors of a text's parts. Each part's headings start at
// level 2 and skip none.
func (j *job) identify(parts ...[]*tree.Node) {
	var used map[string]bool
	var repeats map[string]int
	assign := func(n *tree.Node, base string) {
		if used == nil {
			used, repeats, j.ids = map[string]bool{}, map[string]int{}, map[string]string{}
		}
		n.ID = base
		for used[n.ID] || j.page.Taken != nil && j.page.Taken(n.ID) {
			repeats[base]++
			n.ID = base + "-" + strconv.Itoa(repeats[base])
		}
		used[n.ID] = true
		j.idList = append(j.idList, n.ID)
		for _, fragment := range []string{base, n.ID} {
			if j.ids[fragment] == "" {
				j.ids[fragment] = n.ID
			}
		}
		n.HasID = true
	}
	for _, blocks := range parts {
		levelHeadings(blocks)
		tree.Walk(blocks, func(n *tree.Node) bool {
			if n.Kind == tree.Anchor {
				assign(n, n.ID)
			}
			if n.Kind != tree.Heading {
				return true
			}
			tree.CutCustomID(n)
			title := tree.OneLine(n.Children)
			if title == "" {
				return true
			}
			assign(n, cmp.Or(n.ID, slug(title), "section"))
			return true
		})
	}
}

// slug returns the id that GitHub and the Pulumi Registry give a heading.
func slug(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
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
		if n.Kind == tree.Heading && tree.OneLine(n.Children) != "" {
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
			headings = append(headings, Heading{Level: n.Number, ID: n.ID, Text: tree.OneLine(n.Children)})
		}
		return !n.HoldsInlines()
	})
	return headings
}
