package syntax

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/tree"
)

// tableTransformer keeps goldmark from dropping the cells of a row that has too many bars. It hides
// the extra bars in goldmark's copy of the source; the text of a cell is read from the job's.
type tableTransformer struct{ parser.ParagraphTransformer }

func (t tableTransformer) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines, source := paragraph.Lines().Sliced(0, paragraph.Lines().Len()), reader.Source()
	row := func(line text.Segment) []byte { return bytes.TrimSpace(source[line.Start:line.Stop]) }
	rule := slices.IndexFunc(lines, func(line text.Segment) bool { return isTableRule(row(line)) })
	if rule < 1 {
		return
	}
	allowed := len(innerBars(row(lines[rule])))
	if size := lines[len(lines)-1].Stop - lines[0].Start; allowed*len(lines) > maxCellsPerByte*size {
		return
	}
	hideBarsInCode(row(lines[rule-1]), allowed)
	for _, line := range lines[rule+1:] {
		cells := row(line)
		hideBarsInCode(cells, allowed)
		bars := innerBars(cells)
		for _, i := range bars[min(allowed, len(bars)):] {
			cells[i] = hiddenBar
		}
	}
	t.ParagraphTransformer.Transform(paragraph, reader, pc)
}

const hiddenBar = '/'

func isTableRule(row []byte) bool {
	return len(bytes.Trim(row, "|:- \t")) == 0 && bytes.Contains(row, []byte("|")) && bytes.Contains(row, []byte("-"))
}

// innerBars returns the offsets of the bars between a row's cells.
func innerBars(row []byte) (offsets []int) {
	for i := 1; i < len(row)-1; i++ {
		if row[i] == '|' && row[i-1] != '\\' {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

func hideBarsInCode(row []byte, allowed int) {
	if len(innerBars(row)) <= allowed {
		return
	}
	typed := string(row)
	for i := 0; i < len(row); i++ {
		if row[i] == '`' {
			span := row[i : i+codeSpanSize(typed[i:])]
			copy(span, bytes.ReplaceAll(span, []byte("|"), []byte{hiddenBar}))
			i += len(span) - 1
		}
	}
}

func (j *job) table(source *extast.Table) *tree.Node {
	table := tree.Wrap(tree.Table)
	for r := source.FirstChild(); r != nil; r = r.NextSibling() {
		tag := "td"
		if r.Kind() == extast.KindTableHeader {
			tag = "th"
		}
		row := tree.Wrap(tree.Row)
		for c := r.FirstChild(); c != nil; c = c.NextSibling() {
			cell := &tree.Node{Kind: tree.Cell, Tag: tag}
			if align := c.(*extast.TableCell).Alignment; align != extast.AlignNone {
				cell.Attrs = map[string]string{"align": align.String()}
			}
			cell.Children, _ = foldBlocks(appendInlines(nil, j.inlines(c)))
			row.Children = append(row.Children, cell)
		}
		table.Children = append(table.Children, row)
	}
	return table
}
