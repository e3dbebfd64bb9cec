package syntax

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// goldmark takes quadratic time on some inputs. These limits, far above real use, keep it linear;
// markup past them reads as typed.
const (
	maxDepth       = 32   // of lists and quotes, and of HTML tags and shortcodes
	maxSearches    = 1000 // in one paragraph, for the other end of a bracket, emphasis or code span
	maxDefinitions = 1000 // lines of link definitions without a blank one
	maxParentheses = 3    // open at once in a bare URL
	maxDestination = 4096 // bytes of a link's destination and title, which a definition can repeat
)

// budget counts the searches in the block whose inlines are being parsed.
type budget struct {
	block ast.Node
	spent int
}

func (b *budget) allows(block ast.Node) bool {
	if b.block != block {
		*b = budget{block: block}
	}
	return b.spent < maxSearches
}

func (b *budget) spend(block ast.Node) bool {
	ok := b.allows(block)
	b.spent++
	return ok
}

// limitedNesting opens no container past maxDepth.
type limitedNesting struct{ parser.BlockParser }

func (s limitedNesting) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		depth++
	}
	// A list sees each of its later items first, and must get to decline them itself.
	if depth > maxDepth && parent.Kind() != ast.KindList {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

// codeSpanParser charges for backticks that nothing closes.
type codeSpanParser struct{ parser.InlineParser }

func (p codeSpanParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	budget := &jobOf(pc).budget
	if !budget.allows(parent) {
		return nil
	}
	n := p.InlineParser.Parse(parent, block, pc)
	if n.Kind() != ast.KindCodeSpan {
		budget.spend(parent)
	}
	return n
}

// limitedTransformer transforms only the paragraphs that fit.
type limitedTransformer struct {
	parser.ParagraphTransformer
	fits func(lines *text.Segments, source []byte) bool
}

func (m limitedTransformer) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if m.fits(paragraph.Lines(), reader.Source()) {
		m.ParagraphTransformer.Transform(paragraph, reader, pc)
	}
}

func hasFewLines(lines *text.Segments, _ []byte) bool { return lines.Len() <= maxDefinitions }

// isDenseTable refuses a wide header over many short rows, each of which would be padded to its width.
func isDenseTable(lines *text.Segments, source []byte) bool {
	widest, size := 0, 0
	for _, line := range lines.Sliced(0, lines.Len()) {
		widest = max(widest, bytes.Count(source[line.Start:line.Stop], []byte("|")))
		size += line.Len()
	}
	return widest > 0 && widest*lines.Len() <= 4*size
}
