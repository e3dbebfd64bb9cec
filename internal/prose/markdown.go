package prose

import (
	"slices"
	"strconv"
	"strings"
)

// markdownPrinter prints the tree as GitHub Flavored Markdown for readers of one language.
type markdownPrinter struct {
	language string
	shift    int
}

func (p markdownPrinter) blocks(blocks []*node, between string) string {
	var out []string
	covered := false // the last example was there in the reader's language
	for _, n := range blocks {
		if n.languages != nil {
			if !slices.Contains(n.languages, p.language) {
				continue
			}
			covered = !slices.Contains(n.missing, p.language)
		} else if n.kind == kOtherCode && covered {
			continue
		} else if n.kind != kParagraph {
			covered = false
		}
		if text := p.block(n); text != "" {
			out = append(out, text)
		}
	}
	return strings.Join(out, between)
}

func (p markdownPrinter) block(n *node) string {
	switch n.kind {
	case kParagraph:
		return guardStart(markdownText(n.kids, "\\\n"))
	case kHeading:
		if !n.resolved {
			return ""
		}
		return strings.Repeat("#", max(1, min(n.number+p.shift, 6))) + " " + markdownText(n.kids, " ")
	case kFence:
		return CodeBlock(n.tag, n.text)
	case kList:
		return p.list(n)
	case kQuote, kCallout:
		return indent(p.titled(n), "> ", "> ")
	case kTable:
		return markdownTable(n)
	case kRule:
		return "***"
	case kVariant:
		if !slices.Contains(n.missing, p.language) {
			return p.blocks(n.kids, "\n\n")
		}
	}
	return p.titled(n)
}

func (p markdownPrinter) titled(n *node) string {
	body := p.blocks(n.kids, "\n\n")
	if n.title == "" {
		return body
	}
	return strings.TrimSpace("**" + markdownText([]*node{textNode(n.title)}, "") + "**\n\n" + body)
}

func (p markdownPrinter) list(n *node) string {
	items, between := make([]string, len(n.kids)), "\n"
	if !n.tight {
		between = "\n\n"
	}
	for i, item := range n.kids {
		bullet := "- "
		if n.tag == "ol" {
			bullet = strconv.Itoa(n.number+i) + ". "
		}
		within := "\n\n"
		if len(item.kids) == 2 && (item.kids[1].tag == "ul" || item.kids[1].kind == kFence) {
			within = between // these can follow a paragraph without a blank line
		}
		items[i] = indent(p.blocks(item.kids, within), bullet, strings.Repeat(" ", len(bullet)))
	}
	return strings.Join(items, between)
}

// indent puts first before the first line of text, and rest before the others.
func indent(text, first, rest string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if lines[i] = first + line; line == "" {
			lines[i] = strings.TrimRight(first, " ")
		}
		first = rest
	}
	return strings.Join(lines, "\n")
}

var columnRules = map[string]string{"left": ":--", "center": ":-:", "right": "--:"}

func markdownTable(table *node) string {
	width := 0
	for _, row := range table.kids {
		width = max(width, len(row.kids))
	}
	var lines []string
	for i, row := range table.kids {
		var cells []string
		for _, cell := range row.kids {
			cells = append(cells, strings.ReplaceAll(markdownText(inlinesOf(cell.kids), "<br>"), "|", `\|`))
		}
		if i > 0 {
			lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
			continue
		}
		rules := slices.Repeat([]string{"---"}, width)
		for column, cell := range row.kids {
			if rule, ok := columnRules[cell.attrs["align"]]; ok {
				rules[column] = rule
			}
		}
		cells = append(cells, make([]string, width-len(cells))...)
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |", "| "+strings.Join(rules, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}
