package history

import (
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Op says what became of a stretch of words.
type Op string

// The operations.
const (
	Keep   Op = "keep"
	Delete Op = "delete"
	Insert Op = "insert"
	Skip   Op = "skip" // an ellipsis, for unchanged words that are left out
)

// Edit is one stretch of a word diff. Its text may have code between backticks.
type Edit struct {
	Op   Op
	Text string
}

const (
	// contextWords is how many unchanged words stay on each side of a change.
	contextWords = 6
	// maxEditWords keeps a description that was rewritten from filling a terminal or a pull request.
	maxEditWords = 40
)

// Edits returns the word diff of a rewording, and nil for any other change.
func (c Change) Edits() []Edit {
	if c.Kind != Reworded {
		return nil
	}
	before, after := words(c.Old), words(c.New)
	var edits []Edit
	add := func(op Op, words []string) {
		if len(words) > maxEditWords {
			words = append(words[:maxEditWords:maxEditWords], "…")
		}
		if len(words) > 0 {
			edits = append(edits, Edit{op, strings.Join(words, " ")})
		}
	}
	keep := func(words []string, head, tail int) {
		if len(words) <= head+tail+contextWords {
			add(Keep, words)
			return
		}
		add(Keep, words[:head])
		add(Skip, []string{"…"})
		add(Keep, words[len(words)-tail:])
	}
	at, head := 0, 0
	for _, d := range joinNear(lcs.DiffLines(wordKeys(before), wordKeys(after))) {
		keep(before[at:d.Start], head, contextWords)
		add(Delete, before[d.Start:d.End])
		add(Insert, after[d.ReplStart:d.ReplEnd])
		at, head = d.End, contextWords
	}
	keep(before[at:], head, 0)
	return edits
}

// joinNear joins long changes that are only a word apart: a rewritten sentence shares "the" by chance.
func joinNear(diffs []lcs.Diff) []lcs.Diff {
	long := func(d lcs.Diff) bool { return d.End-d.Start+d.ReplEnd-d.ReplStart > 2 }
	var joined []lcs.Diff
	for _, d := range diffs {
		last := len(joined) - 1
		if last >= 0 && d.Start-joined[last].End <= 1 && long(d) && long(joined[last]) {
			joined[last].End, joined[last].ReplEnd = d.End, d.ReplEnd
		} else {
			joined = append(joined, d)
		}
	}
	return joined
}
