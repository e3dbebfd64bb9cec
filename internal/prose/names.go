package prose

import (
	"html"
	"strings"
)

// spelling is a name in each language. The key "" serves the languages that are missing.
type spelling struct {
	names map[string]string
	code  bool // it came in backticks
}

func (s *spelling) in(language string) string {
	if name, ok := s.names[language]; ok {
		return name
	}
	return s.names[""]
}

func (j *job) nameNode(s *spelling) *node {
	return &node{kind: kName, spelling: s, text: s.in(j.languages[0])}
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
	const edges = spaces + "`\"'[]"
	core := strings.Trim(inner, edges)
	start := len(inner) - len(strings.TrimLeft(inner, edges))
	before, after := inner[:start], inner[start+len(core):]
	if core == "" {
		return inner
	}
	s := &spelling{names: make(map[string]string, 8)}
	if s.code = strings.Contains(before, "`") && strings.Contains(after, "`"); s.code {
		before, after = strings.ReplaceAll(before, "`", ""), strings.ReplaceAll(after, "`", "")
	}
	name := func(value string) string {
		if strings.Contains(value, "&") {
			value = clean(html.UnescapeString(value))
		}
		return strings.ReplaceAll(strings.ReplaceAll(strings.Trim(value, edges), "`", ""), "\n", " ")
	}
	s.names[""] = name(core)
	for attribute := range strings.SplitSeq(attributes, spanAttribute) {
		if language, value, ok := strings.Cut(attribute, "="); ok && name(value) != "" {
			s.names[canonical(language)] = name(value)
		}
	}
	return before + j.mark(token{spelling: s}) + after
}

// textIn returns a node's own text as a reader of one language sees it.
func (n *node) textIn(language string) string {
	if n.kind == kName {
		return n.spelling.in(language)
	}
	return n.text
}

// plainIn returns the text of a code span's kids as a reader of one language sees it.
func plainIn(language string, kids []*node) string {
	var b strings.Builder
	for _, n := range kids {
		b.WriteString(n.textIn(language))
	}
	return b.String()
}
