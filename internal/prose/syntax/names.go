package syntax

import (
	"html"
	"strings"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

func (j *job) nameNode(s *tree.Spelling) *tree.Node {
	return tree.NewName(s, j.Language)
}

const spanAttribute = "pulumi-lang-"

// markSpans swaps each <span pulumi-lang-python="a_b" …>aB</span> for a mark. These are not HTML:
// their attributes hold bare quotes.
func (j *job) markSpans(text string) string {
	const opening = "<span " + spanAttribute
	if !strings.Contains(text, opening) {
		return text
	}
	pieces := strings.Split(text, opening)
	var b strings.Builder
	b.WriteString(pieces[0])
	for _, piece := range pieces[1:] {
		attributes, rest, isTag := strings.Cut(piece, `">`)
		inner, after, closed := strings.Cut(rest, "</span>")
		switch {
		case !isTag:
			b.WriteString(opening + piece)
		case !closed || strings.Contains(attributes+inner, markStart):
			b.WriteString(rest)
		default:
			b.WriteString(j.markSpan(attributes+`"`, inner))
			b.WriteString(after)
		}
	}
	return b.String()
}

// markSpan leaves the spaces, quotes and brackets around the name in the text, where they may be syntax.
func (j *job) markSpan(attributes, inner string) string {
	const edges = ascii.Spaces + "`\"'[]"
	core := strings.Trim(inner, edges)
	start := len(inner) - len(strings.TrimLeft(inner, edges))
	before, after := inner[:start], inner[start+len(core):]
	if core == "" {
		return inner
	}
	s := &tree.Spelling{Names: make(map[string]string, 8)}
	s.Code = strings.Contains(before, "`") && strings.Contains(after, "`")
	if s.Code {
		before, after = strings.ReplaceAll(before, "`", ""), strings.ReplaceAll(after, "`", "")
	}
	name := func(value string) string {
		if strings.Contains(value, "&") {
			value = Clean(html.UnescapeString(value))
		}
		return strings.ReplaceAll(strings.ReplaceAll(strings.Trim(value, edges), "`", ""), "\n", " ")
	}
	s.Names[""] = name(core)
	for attribute := range strings.SplitSeq(attributes, spanAttribute) {
		if language, value, ok := strings.Cut(attribute, "="); ok && name(value) != "" {
			s.Names[tree.Canonical(language)] = name(value)
		}
	}
	return before + j.mark(token{typed: core, spelling: s}) + after
}
