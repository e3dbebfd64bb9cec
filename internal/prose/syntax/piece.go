package syntax

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/tree"
)

// A piece is Markdown that is read apart from the text around it: the whole text, or what a shortcode
// encloses or writes. So the indentation in a shortcode cannot end the list that the shortcode is in.
//
// goldmark gets all the pieces as one source, with a line of pieceBreak between them, so that they
// share link definitions and footnotes.
type piece struct {
	text    []byte
	origins []origin
	margin  string // the indentation and quote signs to take off each line
}

const pieceBreak = "\x05"

// origin says which lines the text from an offset on was written at.
type origin struct {
	offset int
	lines  lineRange
}

// lineRange numbers the lines of a text. What a theme's shortcode writes may have more lines than the
// call, so the numbers are held between those of the call's ends.
type lineRange struct{ first, lowest, highest int }

func (r lineRange) line(breaks int) int { return min(max(r.first+breaks, r.lowest), r.highest) }

func (r lineRange) after(text string) lineRange {
	r.first += strings.Count(text, "\n")
	return r
}

func (p *piece) write(text string, lines lineRange) {
	p.origins = append(p.origins, origin{offset: len(p.text), lines: lines})
	p.text = slices.Grow(p.text, len(text))
	for line := range strings.Lines(text) {
		if len(p.text) == 0 || p.text[len(p.text)-1] == '\n' {
			line = line[len(commonPrefix(line, p.margin)):]
		}
		p.text = append(p.text, line...)
	}
}

func commonPrefix(a, b string) string {
	size := 0
	for size < min(len(a), len(b)) && a[size] == b[size] {
		size++
	}
	return a[:size]
}

// joinPieces makes the source.
func (j *job) joinPieces() {
	var source []byte
	for i, p := range j.pieces {
		if i > 0 {
			source = append(source, "\n"+pieceBreak+"\n"...)
		}
		for _, o := range p.origins {
			j.origins = append(j.origins, origin{offset: len(source) + o.offset, lines: o.lines})
		}
		source = append(source, p.text...)
	}
	j.source = string(source)
}

// findPieces notes the first block of each piece.
func (j *job) findPieces(root ast.Node) {
	j.firstBlocks = []ast.Node{root.FirstChild()}
	for block := root.FirstChild(); block != nil; block = block.NextSibling() {
		if j.isPieceBreak(block) {
			j.firstBlocks = append(j.firstBlocks, block.NextSibling())
		}
	}
}

func (j *job) isPieceBreak(block ast.Node) bool {
	return block.Kind() == ast.KindTextBlock && block.Lines().Len() == 1 && j.segment(block.Lines().At(0)) == pieceBreak
}

// pieceBlocks converts a piece. Closing tags that it leaves over close nothing.
func (j *job) pieceBlocks(index int) []*tree.Node {
	blocks, _ := j.blocks(j.firstBlocks[index])
	return blocks
}

// withinPiece ends a block that waits for its closing line at the end of its piece.
type withinPiece struct{ parser.BlockParser }

func (p withinPiece) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if line, _ := reader.PeekLine(); len(line) > 0 && line[0] == pieceBreak[0] {
		return parser.Close
	}
	return p.BlockParser.Continue(n, reader, pc)
}

// lineAt returns the line at which an offset in the source was written.
func (j *job) lineAt(offset int) int {
	offset = max(offset, 0)
	next, _ := slices.BinarySearchFunc(j.origins, offset+1, func(o origin, offset int) int { return cmp.Compare(o.offset, offset) })
	o := j.origins[max(next-1, 0)]
	return o.lines.line(j.breaksBefore(offset) - j.breaksBefore(o.offset))
}

func (j *job) breaksBefore(offset int) int {
	if j.lineEnds == nil {
		j.lineEnds = make([]int, 0, strings.Count(j.source, "\n")+1)
		end := 0
		for line := range strings.Lines(j.source) {
			end += len(line)
			j.lineEnds = append(j.lineEnds, end)
		}
	}
	count, _ := slices.BinarySearch(j.lineEnds, offset+1)
	return count
}
