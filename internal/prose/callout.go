package prose

import (
	"regexp"
	"strings"
)

// calloutKinds maps the words that open a callout to its data-note.
var calloutKinds = map[string]string{
	"note": "info", "notes": "info", "info": "info", "tip": "info", "hint": "info", "notice": "info",
	"warning": "warning", "warn": "warning", "important": "warning", "caution": "warning",
	"danger": "warning", "attention": "warning", "deprecated": "warning",
}

var (
	// plainLabel matches "Note:", "NOTE -" and GitHub's "[!NOTE]".
	plainLabel = regexp.MustCompile(`^(?:\[!([A-Za-z]+)\]|([A-Za-z]+)(?: ?:+| -+ |!|\n))`)
	// arrow matches Terraform's callout signs where they cannot be part of a sentence.
	arrow = regexp.MustCompile(`^[~!-]>|\n *[~!]>|[.\n] *[~!-]> *\x04`)
)

func callout(word string, kids []*node) *node {
	n := &node{kind: kCallout, tag: calloutKinds[word], title: label(word), kids: kids}
	if n.tag == "" || word == "info" {
		n.tag, n.title = "info", "Note"
	}
	return n
}

// callouts finds notes and warnings in their many spellings among sibling blocks.
func (j *job) callouts(blocks []*node) []*node {
	out := make([]*node, 0, len(blocks))
	for i, n := range blocks {
		switch {
		case n.kind == kQuote:
			out = append(out, quoteCallouts(n)...)
		case n.kind != kParagraph:
			out = append(out, n)
		case strings.Contains(outline(n.kids), ">"):
			out = append(out, arrowCallouts(n)...)
		case i > 0 && !j.guide:
			// A first paragraph goes on to describe the thing itself.
			out = append(out, labelledOr(n))
		default:
			out = append(out, n)
		}
	}
	return out
}

func labelledOr(paragraph *node) *node {
	if word, _, rest := cutLabel(paragraph.kids); word != "" && len(trim(rest)) > 0 {
		return labelled(paragraph.kids)
	}
	return paragraph
}

// quoteCallouts turns a quote that opens with a label into a callout, or one for each labelled line.
func quoteCallouts(quote *node) (out []*node) {
	if len(quote.kids) == 0 {
		return nil
	}
	if quote.kids[0].kind != kParagraph || !hasLabel(quote.kids[0].kids) {
		return []*node{quote}
	}
	inlines, start := quote.kids[0].kids, 0
	for i := 1; i < len(inlines); i++ {
		if strings.HasSuffix(inlines[i-1].text, "\n") && inlines[i].kind == kStyle && hasLabel(inlines[i:i+1]) {
			out, start = append(out, labelled(inlines[start:i:i])), i
		}
	}
	out = append(out, labelled(inlines[start:]))
	for _, n := range quote.kids[1:] {
		if last := out[len(out)-1]; n.kind != kCallout {
			last.kids = append(last.kids, n)
		} else {
			out = append(out, n)
		}
	}
	return out
}

func arrowCallouts(paragraph *node) []*node {
	text := outline(paragraph.kids)
	var gaps []gap
	for _, m := range arrow.FindAllStringIndex(text, -1) {
		end := m[0] + strings.IndexByte(text[m[0]:], '>') + 1
		gaps = append(gaps, gap{end - 2, end})
	}
	if gaps == nil {
		return []*node{paragraph}
	}
	pieces := split(paragraph.kids, gaps)
	out := appendParagraph(nil, pieces[0])
	for i, piece := range pieces[1:] {
		n, severe := labelled(piece), text[gaps[i].from] == '!'
		if severe && n.tag == "info" {
			n.tag = "warning"
			if !hasLabel(piece) {
				n.title = "Warning"
			}
		}
		out = append(out, n)
	}
	return out
}

// labelled returns a callout of inlines, titled by their label if they have one.
func labelled(inlines []*node) *node {
	word, title, rest := cutLabel(inlines)
	n := callout(word, appendParagraph(nil, rest))
	if title != "" {
		n.title = title
	}
	return n
}

func hasLabel(inlines []*node) bool {
	word, _, _ := cutLabel(inlines)
	return word != ""
}

// cutLabel finds the word that marks inlines as a callout, and leaves inlines as they are. title is
// set if the label says more than the word, as in "**Note on quotas:**".
func cutLabel(inlines []*node) (word, title string, rest []*node) {
	if len(inlines) == 0 {
		return "", "", nil
	}
	first := inlines[0]
	if first.kind == kText {
		if !strings.ContainsAny(first.text[:min(len(first.text), 12)], ":-!\n") {
			return "", "", inlines
		}
		m := plainLabel.FindStringSubmatch(first.text)
		if m == nil || calloutKinds[strings.ToLower(m[1]+m[2])] == "" {
			return "", "", inlines
		}
		after := *first
		after.skip(len(m[0]))
		return strings.ToLower(m[1] + m[2]), "", append([]*node{&after}, inlines[1:]...)
	}
	if first.kind != kStyle {
		return "", "", inlines
	}
	bold := strings.TrimRight(oneLine(first.kids), ":!. ")
	word, more, _ := strings.Cut(bold, " ")
	if word = strings.ToLower(strings.TrimRight(word, ":!")); calloutKinds[word] == "" {
		return "", "", inlines
	}
	if more != "" {
		if len(inlines) == 1 || len(first.kids) > 1 || first.kids[0].kind != kText || len(more) > 60 {
			return cutInnerLabel(word, inlines)
		}
		title = label(word) + bold[len(word):]
	}
	rest = append(rest, inlines[1:]...)
	if len(rest) > 0 && rest[0].kind == kText {
		after := *rest[0]
		after.skip(len(after.text) - len(strings.TrimLeft(after.text, ": ")))
		after.text = strings.TrimPrefix(after.text, "- ")
		rest[0] = &after
	}
	return word, title, rest
}

// cutInnerLabel handles bold text that is too much for a title, and so stays in the callout:
// "**Note: this is slow.**", "**NOTE on `name`:**".
func cutInnerLabel(word string, inlines []*node) (_, title string, rest []*node) {
	first := inlines[0]
	if first.kids[0].kind == kText && hasLabel(first.kids) {
		_, _, rest = cutLabel(first.kids)
		return word, "", append([]*node{styled(first.tag, trim(rest)...)}, inlines[1:]...)
	}
	return word, "", inlines
}
