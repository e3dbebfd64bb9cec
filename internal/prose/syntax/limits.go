package syntax

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// goldmark takes quadratic time on some inputs. These limits, far above real use, keep it linear;
// markup past them reads as typed.
const (
	maxDepth        = 32      // of lists and quotes, of HTML tags, and of shortcodes
	maxSearches     = 2000    // in one paragraph, for the other end of a bracket, emphasis, tag or code span
	maxDefinitions  = 1000    // lines of link definitions without a blank one, and footnotes in a text
	maxCellsPerByte = 4       // of a table, whose short rows are padded to the width of its header
	maxParentheses  = 3       // open at once in a bare URL
	maxDestination  = 4096    // bytes of a link's destination and title, which a definition can repeat
	maxShortcode    = 1024    // bytes of a shortcode with its arguments
	maxThemedBytes  = 1 << 20 // that a theme's shortcodes write for one text
)

// budget counts the searches in the block whose inlines are being parsed.
type budget struct {
	block ast.Node
	spent int
}

// limited lets an inline parser search a block no more than maxSearches times.
type limited struct{ parser.InlineParser }

func (p limited) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	j := jobOf(pc)
	if j.budget.block != parent {
		j.budget = budget{block: parent}
	}
	j.budget.spent++
	if j.budget.spent > maxSearches {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

func (p limited) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, ok := p.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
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

// limitedDefinitions looks for link definitions only in paragraphs of up to maxDefinitions lines.
type limitedDefinitions struct{ parser.ParagraphTransformer }

func (t limitedDefinitions) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if paragraph.Lines().Len() <= maxDefinitions {
		t.ParagraphTransformer.Transform(paragraph, reader, pc)
	}
}
