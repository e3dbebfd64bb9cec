package prose

import (
	"strings"

	"github.com/docgen/docgen/internal/markdown"
)

var markdownStyles = map[string]string{"em": "*", "strong": "**", "del": "~~"}

// text prints inline nodes on one line, but for hard breaks.
func (p markdownPrinter) text(inlines []*node, hardBreak string) string {
	var b strings.Builder
	for i, n := range inlines {
		switch n.kind {
		case kText, kName:
			text := n.textIn(p.language)
			if i > 0 && inlines[i-1].kind == kBreak {
				text = strings.TrimLeft(text, spaces)
				b.WriteString(markdown.GuardLine(markdown.Escape(text)))
			} else {
				b.WriteString(markdown.Escape(text))
			}
		case kCode:
			b.WriteString(markdown.CodeSpan(plainIn(p.language, n.kids)))
		case kStyle:
			inner := p.text(n.kids, hardBreak)
			if core := strings.TrimSpace(inner); core != "" {
				sign := markdownStyles[n.tag]
				inner = strings.Replace(inner, core, sign+core+sign, 1)
			}
			b.WriteString(inner)
		case kLink:
			if plain(n.kids) == n.href && strings.Contains(n.href, "://") {
				b.WriteString("<" + n.href + ">")
			} else {
				b.WriteString("[" + p.text(n.kids, " ") + "](" + markdown.Destination(n.href) + ")")
			}
		case kDeadLink:
			b.WriteString(p.text(n.kids, hardBreak))
		case kImage:
			b.WriteString("![" + markdown.Escape(n.text) + "](" + markdown.Destination(n.href) + ")")
		case kBreak:
			b.WriteString(hardBreak)
		}
	}
	return b.String()
}
