package prose

import (
	"strings"

	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

var markdownStyles = map[string]string{"em": "*", "strong": "**", "del": "~~"}

// text prints inline nodes on one line, but for hard breaks.
func (p markdownPrinter) text(inlines []*tree.Node, hardBreak string) string {
	var b strings.Builder
	for i, n := range inlines {
		switch n.Kind {
		case tree.Text, tree.Name:
			text := markdown.Escape(n.TextIn(p.language))
			if i > 0 && inlines[i-1].Kind == tree.Break {
				text = markdown.GuardLine(strings.TrimLeft(text, ascii.Spaces))
			}
			if i+1 < len(inlines) && inlines[i+1].Kind == tree.Link && strings.HasSuffix(text, "!") {
				text = strings.TrimSuffix(text, "!") + `\!` // It would make the link an image.
			}
			b.WriteString(text)
		case tree.Code:
			b.WriteString(markdown.CodeSpan(tree.PlainIn(p.language, n.Children)))
		case tree.Style:
			inner := p.text(n.Children, hardBreak)
			if core := strings.TrimSpace(inner); core != "" {
				sign := markdownStyles[n.Tag]
				inner = strings.Replace(inner, core, sign+core+sign, 1)
			}
			b.WriteString(inner)
		case tree.Link:
			if tree.Plain(n.Children) == n.Href && strings.Contains(n.Href, "://") {
				b.WriteString("<" + n.Href + ">")
			} else {
				b.WriteString("[" + p.text(n.Children, " ") + "](" + markdown.Destination(n.Href) + ")")
			}
		case tree.DeadLink:
			b.WriteString(p.text(n.Children, hardBreak))
		case tree.Image:
			b.WriteString("![" + markdown.Escape(n.Text) + "](" + markdown.Destination(n.Href) + ")")
		case tree.Checkbox:
			if n.Checked {
				b.WriteString("[x]")
			} else {
				b.WriteString("[ ]")
			}
		case tree.Anchor:
			if n.HasID && n.Tag != titleAnchor {
				b.WriteString(markdownAnchor(n.ID))
			}
		case tree.Break:
			b.WriteString(hardBreak)
		}
	}
	return b.String()
}
