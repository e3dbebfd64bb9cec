package prose

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// identify gives ids to the headings and anchors of a text's parts. Each part's headings start at
// level 2 and skip none.
func (j *job) identify(parts ...[]*node) {
	var used map[string]bool
	var repeats map[string]int
	assign := func(n *node, base string) {
		if used == nil {
			used, repeats, j.ids = map[string]bool{}, map[string]int{}, map[string]string{}
		}
		for n.id = base; used[n.id] || j.page.Taken != nil && j.page.Taken(n.id); {
			repeats[base]++
			n.id = base + "-" + strconv.Itoa(repeats[base])
		}
		used[n.id] = true
		j.idList = append(j.idList, n.id)
		for _, fragment := range []string{base, n.id} {
			if j.ids[fragment] == "" {
				j.ids[fragment] = n.id
			}
		}
		n.resolved = true
	}
	for _, blocks := range parts {
		levelHeadings(blocks)
		walk(blocks, func(n *node) bool {
			if n.kind == kAnchor {
				assign(n, n.id)
			}
			if n.kind != kHeading {
				return true
			}
			cutCustomID(n)
			title := oneLine(n.kids)
			if title == "" {
				return true
			}
			assign(n, cmp.Or(n.id, slug(title), "section"))
			return true
		})
	}
}

// cutCustomID moves the id of "## Title {#id}" out of the heading's text.
func cutCustomID(heading *node) {
	if len(heading.kids) == 0 {
		return
	}
	last := heading.kids[len(heading.kids)-1]
	if before, rest, found := strings.Cut(last.text, " {#"); found && last.kind == kText {
		if id, closed := strings.CutSuffix(rest, "}"); closed && anchorID.MatchString(id) {
			last.text, heading.id = before, id
		}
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
func levelHeadings(blocks []*node) {
	var open []int // the levels, as written, of the headings above
	walk(blocks, func(n *node) bool {
		if n.kind == kHeading && oneLine(n.kids) != "" {
			for len(open) > 0 && open[len(open)-1] >= n.number {
				open = open[:len(open)-1]
			}
			open = append(open, n.number)
			n.number = min(len(open)+1, 6)
		}
		return !n.holdsInlines()
	})
}

// headingsOf returns the headings among blocks that have ids.
func headingsOf(blocks []*node) (headings []Heading) {
	walk(blocks, func(n *node) bool {
		if n.kind == kHeading && n.resolved {
			headings = append(headings, Heading{Level: n.number, ID: n.id, Text: oneLine(n.kids)})
		}
		return !n.holdsInlines()
	})
	return headings
}
