package syntax

import (
	"strconv"
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

// A token is a name span or a shortcode. Neither survives a Markdown parser: they hold backticks and
// spaces, and stand in code spans and link destinations. So each is swapped for a mark, its index
// between two control characters, before parsing.
//
// One field besides typed is set.
type token struct {
	typed    string
	spelling *tree.Spelling      // of a name span
	argument string              // of a ref or relref
	blocks   func() []*tree.Node // of a shortcode that stands for blocks; it is called after parsing
	escaped  string              // what {{</* name */>}} reads as
}

const markStart, markEnd = "\x02", "\x03"

func (j *job) mark(t token) string {
	j.tokens = append(j.tokens, t)
	return markStart + strconv.Itoa(len(j.tokens)-1) + markEnd
}

func (j *job) markTokens(text string) string { return j.markSpans(j.markRefs(text)) }

// cutToken finds the first mark in text. Without one, before is all of text and t is nil.
func (j *job) cutToken(text string) (before string, t *token, after string) {
	before, rest, found := strings.Cut(text, markStart)
	if !found {
		return text, nil, ""
	}
	digits, after, _ := strings.Cut(rest, markEnd)
	if i, err := strconv.Atoi(digits); err == nil && i >= 0 && i < len(j.tokens) {
		t = &j.tokens[i]
	}
	return before, t, after
}

// expand turns marked text into nodes. convert is told the line of each token.
func (j *job) expand(out []*tree.Node, text string, line int, convert func(t *token, line int) []*tree.Node) []*tree.Node {
	for text != "" {
		before, t, after := j.cutToken(text)
		if before != "" {
			out = append(out, &tree.Node{Text: before, Line: line})
		}
		if t != nil {
			line += strings.Count(before, "\n")
			out = append(out, convert(t, line)...)
		}
		text = after
	}
	return out
}

// appendTokens adds marked text from outside of code.
func (j *job) appendTokens(out []*tree.Node, text string, line int) []*tree.Node {
	return j.expand(out, text, line, func(t *token, line int) []*tree.Node {
		switch {
		case t.blocks != nil:
			return t.blocks()
		case t.argument != "":
			return []*tree.Node{j.refNode(t, line)}
		case t.spelling != nil && t.spelling.Code:
			return []*tree.Node{{Kind: tree.Code, Line: line, Children: j.inCode(t, line)}}
		}
		return j.inCode(t, line)
	})
}

// inCode converts a token inside of code, where a guide's shortcodes stay as typed.
func (j *job) inCode(t *token, line int) []*tree.Node {
	var n *tree.Node
	switch {
	case t.spelling != nil:
		n = j.nameNode(t.spelling)
	case t.escaped != "":
		n = tree.NewText(t.escaped)
	case t.argument != "" && !j.Guide:
		n = j.refName(t.argument)
		j.checkRefInCode(t.argument, line)
	default:
		n = tree.NewText(j.unmark(t.typed))
	}
	n.Line = line
	return []*tree.Node{n}
}

// unmark returns marked text as it was typed.
func (j *job) unmark(text string) string {
	return tree.Plain(j.expand(nil, text, 0, func(t *token, _ int) []*tree.Node {
		return []*tree.Node{tree.NewText(j.unmark(t.typed))}
	}))
}

// spell returns marked text as it reads in one language, for places that cannot hold markup.
func (j *job) spell(text, language string) string {
	if !strings.Contains(text, markStart) {
		return text
	}
	nodes := j.expand(nil, text, 0, j.inCode)
	for _, n := range nodes {
		if n.Kind == tree.Name {
			n.Text = n.Spelling.In(language)
		}
	}
	return tree.Plain(nodes)
}
