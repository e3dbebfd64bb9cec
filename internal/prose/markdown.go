package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/prose/tree"
)

// markdownPrinter prints the tree as GitHub Flavored Markdown for readers of one language.
type markdownPrinter struct {
	language string
	shift    int
}

func (p markdownPrinter) blocks(blocks []*tree.Node, between string) string {
	var out []string
	covered := false // the last example was there in the reader's language
	for _, n := range blocks {
		switch {
		case p.isHidden(n), n.Kind == tree.OtherCode && covered:
			continue
		case n.Languages != nil:
			covered = !slices.Contains(n.Missing, p.language)
		case n.Kind != tree.Paragraph:
			covered = false
		}
		if text := p.block(n); text != "" {
			out = append(out, text)
		}
	}
	return strings.Join(out, between)
}

func (p markdownPrinter) block(n *tree.Node) string {
	switch n.Kind {
	case tree.Paragraph:
		return markdown.GuardLine(p.text(n.Children, "\\\n"))
	case tree.Heading:
		if tree.OneLine(n.Children) == "" {
			return ""
		}
		return strings.Repeat("#", max(1, min(n.Number+p.shift, 6))) + " " + p.text(n.Children, " ") + headingAnchor(n)
	case tree.Fence:
		return markdown.CodeBlock(n.Tag, n.Text)
	case tree.List:
		return p.list(n)
	case tree.Quote, tree.Callout:
		return markdown.Quote(p.titled(n))
	case tree.Table:
		return p.table(n)
	case tree.Rule:
		return "***"
	case tree.Variant:
		if !slices.Contains(n.Missing, p.language) {
			return p.blocks(n.Children, "\n\n")
		}
	}
	return p.titled(n)
}

// headingAnchor returns the anchor that a heading needs if its id is not the one that its words give.
func headingAnchor(heading *tree.Node) string {
	if !heading.HasID || heading.ID == slug(withoutImages(heading.Children)) {
		return ""
	}
	return markdownAnchor(heading.ID)
}

func markdownAnchor(id string) string { return `<a id="` + id + `"></a>` }

// isHidden reports whether a block is for the readers of other languages.
func (p markdownPrinter) isHidden(n *tree.Node) bool {
	return n.Languages != nil && !slices.Contains(n.Languages, p.language)
}

func (p markdownPrinter) titled(n *tree.Node) string {
	body := p.blocks(n.Children, "\n\n")
	if n.Title == "" {
		return body
	}
	return strings.TrimSpace("**" + markdown.Escape(n.Title) + "**\n\n" + body)
}

func (p markdownPrinter) list(n *tree.Node) string {
	items, between := make([]string, len(n.Children)), "\n"
	if !n.Tight {
		between = "\n\n"
	}
	for i, item := range n.Children {
		bullet := "- "
		if n.Tag == "ol" {
			bullet = strconv.Itoa(n.Number+i) + ". "
		}
		within := "\n\n"
		if len(item.Children) == 2 && (item.Children[1].Tag == "ul" || item.Children[1].Kind == tree.Fence) {
			within = between // these can follow a paragraph without a blank line
		}
		items[i] = markdown.Item(bullet, p.blocks(item.Children, within))
	}
	return strings.Join(items, between)
}

var columnRules = map[string]string{"left": ":--", "center": ":-:", "right": "--:"}

func (p markdownPrinter) table(table *tree.Node) string {
	width := 0
	for _, row := range table.Children {
		width = max(width, len(row.Children))
	}
	var lines []string
	for i, row := range table.Children {
		var cells []string
		for _, cell := range row.Children {
			shown := slices.DeleteFunc(slices.Clone(cell.Children), p.isHidden)
			cells = append(cells, markdown.Cell(p.text(tree.InlinesOf(shown), "<br>")))
		}
		if i > 0 {
			lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
			continue
		}
		rules := slices.Repeat([]string{"---"}, width)
		for column, cell := range row.Children {
			if rule, ok := columnRules[cell.Attrs["align"]]; ok {
				rules[column] = rule
			}
		}
		cells = append(cells, make([]string, width-len(cells))...)
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |", "| "+strings.Join(rules, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}
