package guess

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

var (
	// plainLabel matches "Note:", "NOTE -" and GitHub's "[!NOTE]".
	plainLabel = regexp.MustCompile(`^(?:\[!([A-Za-z]+)\]|([A-Za-z]+)(?: ?:+| -+ |!|\n))`)
	// arrow matches Terraform's callout signs where they cannot be part of a sentence.
	arrow = regexp.MustCompile(`^[~!-]>|\n *[~!]>|[.\n] *[~!-]> *\x04`)
)

// findCallouts finds notes and warnings in their many spellings.
func findCallouts(c Context, blocks []*tree.Node) []*tree.Node {
	return tree.Rewrite(blocks, c.callouts)
}

func (c Context) callouts(blocks []*tree.Node) []*tree.Node {
	out := make([]*tree.Node, 0, len(blocks))
	for i, n := range blocks {
		switch {
		case n.Kind == tree.Quote:
			out = append(out, quoteCallouts(n)...)
		case n.Kind != tree.Paragraph:
			out = append(out, n)
		case strings.Contains(tree.Outline(n.Children), ">"):
			out = append(out, arrowCallouts(n)...)
		case i > 0 && !c.Guide:
			// A first paragraph goes on to describe the thing itself.
			out = append(out, labelledOr(n))
		default:
			out = append(out, n)
		}
	}
	return out
}

func labelledOr(paragraph *tree.Node) *tree.Node {
	if word, _, rest := cutLabel(paragraph.Children); word != "" && len(tree.Trim(rest)) > 0 {
		return labelled(paragraph.Children)
	}
	return paragraph
}

// quoteCallouts turns a quote that opens with a label into a callout, or one for each labelled line.
func quoteCallouts(quote *tree.Node) (out []*tree.Node) {
	if len(quote.Children) == 0 {
		return nil
	}
	if quote.Children[0].Kind != tree.Paragraph || !hasLabel(quote.Children[0].Children) {
		return []*tree.Node{quote}
	}
	inlines, start := quote.Children[0].Children, 0
	for i := 1; i < len(inlines); i++ {
		if strings.HasSuffix(inlines[i-1].Text, "\n") && inlines[i].Kind == tree.Style && hasLabel(inlines[i:i+1]) {
			out, start = append(out, labelled(inlines[start:i:i])), i
		}
	}
	out = append(out, labelled(inlines[start:]))
	for _, n := range quote.Children[1:] {
		if last := out[len(out)-1]; n.Kind != tree.Callout {
			last.Children = append(last.Children, n)
		} else {
			out = append(out, n)
		}
	}
	return out
}

func arrowCallouts(paragraph *tree.Node) []*tree.Node {
	text := tree.Outline(paragraph.Children)
	var gaps []tree.Gap
	for _, m := range arrow.FindAllStringIndex(text, -1) {
		end := m[0] + strings.IndexByte(text[m[0]:], '>') + 1
		gaps = append(gaps, tree.Gap{From: end - 2, To: end})
	}
	if gaps == nil {
		return []*tree.Node{paragraph}
	}
	pieces := tree.Split(paragraph.Children, gaps)
	out := tree.AppendParagraph(nil, pieces[0])
	for i, piece := range pieces[1:] {
		n, severe := labelled(piece), text[gaps[i].From] == '!'
		if severe && n.Tag == "info" {
			n.Tag = "warning"
			if !hasLabel(piece) {
				n.Title = "Warning"
			}
		}
		out = append(out, n)
	}
	return out
}

// labelled returns a callout of inlines, titled by their label if they have one.
func labelled(inlines []*tree.Node) *tree.Node {
	word, title, rest := cutLabel(inlines)
	n := tree.NewCallout(word, tree.AppendParagraph(nil, rest))
	if title != "" {
		n.Title = title
	}
	return n
}

func hasLabel(inlines []*tree.Node) bool {
	word, _, _ := cutLabel(inlines)
	return word != ""
}

// cutLabel finds the word that marks inlines as a callout, and leaves inlines as they are. title is
// set if the label says more than the word, as in "**Note on quotas:**".
func cutLabel(inlines []*tree.Node) (word, title string, rest []*tree.Node) {
	if len(inlines) == 0 {
		return "", "", nil
	}
	first := inlines[0]
	if first.Kind == tree.Text {
		if !strings.ContainsAny(first.Text[:min(len(first.Text), 12)], ":-!\n") {
			return "", "", inlines
		}
		m := plainLabel.FindStringSubmatch(first.Text)
		if m == nil || !tree.IsCalloutWord(strings.ToLower(m[1]+m[2])) {
			return "", "", inlines
		}
		after := *first
		after.Skip(len(m[0]))
		return strings.ToLower(m[1] + m[2]), "", append([]*tree.Node{&after}, inlines[1:]...)
	}
	if first.Kind != tree.Style {
		return "", "", inlines
	}
	bold := strings.TrimRight(tree.OneLine(first.Children), ":!. ")
	word, more, _ := strings.Cut(bold, " ")
	word = strings.ToLower(strings.TrimRight(word, ":!"))
	if !tree.IsCalloutWord(word) {
		return "", "", inlines
	}
	if more != "" {
		if len(inlines) == 1 || len(first.Children) > 1 || first.Children[0].Kind != tree.Text || len(more) > 60 {
			return cutInnerLabel(word, inlines)
		}
		title = tree.Label(word) + bold[len(word):]
	}
	rest = append(rest, inlines[1:]...)
	if len(rest) > 0 && rest[0].Kind == tree.Text {
		after := *rest[0]
		after.Skip(len(after.Text) - len(strings.TrimLeft(after.Text, ": ")))
		after.Text = strings.TrimPrefix(after.Text, "- ")
		rest[0] = &after
	}
	return word, title, rest
}

// cutInnerLabel handles bold text that is too much for a title, and so stays in the callout:
// "**Note: this is slow.**", "**NOTE on `name`:**".
func cutInnerLabel(word string, inlines []*tree.Node) (_, title string, rest []*tree.Node) {
	first := inlines[0]
	if first.Children[0].Kind == tree.Text && hasLabel(first.Children) {
		_, _, rest = cutLabel(first.Children)
		return word, "", append([]*tree.Node{tree.Styled(first.Tag, tree.Trim(rest)...)}, inlines[1:]...)
	}
	return word, "", inlines
}
