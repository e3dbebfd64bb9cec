package prose

import (
	"strconv"
	"strings"
)

// A token is a name span or a ref shortcode. Neither survives a Markdown parser: they hold backticks
// and spaces, and stand in code spans and link destinations. So each is swapped for a mark, its
// index between two control characters, before parsing.
type token struct {
	typed    string
	spelling *spelling // of a name span
	argument string    // of a ref or relref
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
func (j *job) expand(out []*node, text string, line int, convert func(t *token, line int) *node) []*node {
	for text != "" {
		before, t, after := j.cutToken(text)
		if before != "" {
			out = append(out, &node{text: before, line: line})
		}
		if t != nil {
			line += strings.Count(before, "\n")
			out = append(out, convert(t, line))
		}
		text = after
	}
	return out
}

// appendTokens adds marked text from outside of code.
func (j *job) appendTokens(out []*node, text string, line int) []*node {
	return j.expand(out, text, line, func(t *token, line int) *node {
		switch {
		case t.spelling == nil:
			return j.refNode(t, line)
		case t.spelling.code:
			return wrap(kCode, j.nameNode(t.spelling))
		}
		return j.nameNode(t.spelling)
	})
}

// codeTokens converts marked text from inside of code, where a guide's shortcodes stay as typed.
func (j *job) codeTokens(text string) []*node {
	return j.expand(nil, text, 0, func(t *token, _ int) *node {
		switch {
		case t.spelling != nil:
			return j.nameNode(t.spelling)
		case j.guide:
			return textNode(t.typed)
		}
		return j.refName(t.argument)
	})
}

// spell returns marked text as it reads in one language, for places that cannot hold markup.
func (j *job) spell(text, language string) string {
	if !strings.Contains(text, markStart) {
		return text
	}
	nodes := j.codeTokens(text)
	for _, n := range nodes {
		if n.kind == kName {
			n.text = n.spelling.in(language)
		}
	}
	return plain(nodes)
}
