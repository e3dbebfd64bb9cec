package prose

import (
	"slices"

	"github.com/docgen/docgen/internal/prose/tree"
)

func (p *htmlPrinter) table(n *tree.Node) {
	p.write("<table>")
	rows := n.Children
	if !slices.ContainsFunc(rows[0].Children, func(cell *tree.Node) bool { return cell.Tag != "th" }) {
		p.rows("thead", rows[:1])
		rows = rows[1:]
	}
	if len(rows) > 0 {
		p.rows("tbody", rows)
	}
	p.write("</table>")
}

func (p *htmlPrinter) rows(group string, rows []*tree.Node) {
	p.open(group)
	for _, row := range rows {
		p.write("\n<tr>")
		for _, cell := range row.Children {
			tag := cell.Tag
			if len(cell.Children) == 0 {
				tag = "td" // a screen reader cannot announce an empty header
			}
			p.element(tag, withoutParagraph(cell.Children), "align", cell.Attrs["align"], "colspan", cell.Attrs["colspan"], "rowspan", cell.Attrs["rowspan"])
			p.write("\n")
		}
		p.write("</tr>")
	}
	p.write("</", group, ">")
}
