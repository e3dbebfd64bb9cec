package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/docgen/docgen/internal/markdown"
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
		return markdown.GuardLine(p.text(n.kids, "\\\n"))
	case kHeading:
		if oneLine(n.kids) == "" {
			return ""
		}
		return strings.Repeat("#", max(1, min(n.number+p.shift, 6))) + " " + p.text(n.kids, " ")
	case kFence:
		return markdown.CodeBlock(n.tag, n.text)
	case kList:
		return p.list(n)
	case kQuote, kCallout:
		return markdown.Quote(p.titled(n))
	case kTable:
		return p.table(n)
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
	return strings.TrimSpace("**" + markdown.Escape(n.title) + "**\n\n" + body)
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
		items[i] = markdown.Item(bullet, p.blocks(item.kids, within))
	}
	return strings.Join(items, between)
}

var columnRules = map[string]string{"left": ":--", "center": ":-:", "right": "--:"}

func (p markdownPrinter) table(table *node) string {
	width := 0
	for _, row := range table.kids {
		width = max(width, len(row.kids))
	}
	var lines []string
	for i, row := range table.kids {
		var cells []string
		for _, cell := range row.kids {
			cells = append(cells, markdown.Cell(p.text(inlinesOf(cell.kids), "<br>")))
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
