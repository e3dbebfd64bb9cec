package syntax

import (
	"fmt"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/tree"
)

// unshownElements are those of a guide that hold code instead of words, and so are left out whole. Each has
// a remedy if readers miss something without it.
var unshownElements = map[string]string{
	"style":    "",
	"template": "",
	"script":   "put the code in the theme's js folder",
	"svg":      "save it as a file, and show that as an image",
}

// unshownAt returns the name of the unshown element that starts at an offset, and the offset after it.
// The name is empty if there is none.
func (j *job) unshownAt(offset int) (name string, end int) {
	name, _ = tagName(j.source[offset:])
	if _, isUnshown := unshownElements[name]; !isUnshown || !j.Guide {
		return "", 0
	}
	end, isClosed := j.paired().ends[offset]
	if !isClosed {
		return "", 0
	}
	return name, end
}

func (j *job) reportUnshown(name string, offset int) {
	if remedy := unshownElements[name]; remedy != "" {
		message := fmt.Sprintf("a page cannot hold this %s element, so it is left out", name)
		j.report(tree.Problem{Kind: "element left out", Message: message, Hint: remedy, Line: j.lineAt(offset)})
	}
}

// skipUnshown leaves out the element that the reader is at, if it ends in the same paragraph.
func (j *job) skipUnshown(name string, end int, paragraph ast.Node, reader text.Reader) ast.Node {
	lines := paragraph.Lines()
	if lines.At(lines.Len()-1).Stop < end {
		return nil
	}
	_, segment := reader.PeekLine()
	j.reportUnshown(name, segment.Start)
	for segment.Stop < end {
		reader.AdvanceLine()
		_, segment = reader.PeekLine()
	}
	reader.Advance(max(end-segment.Start, 0))
	return &carrier{}
}

// unshownBlockParser leaves out an element that starts a line and ends on a later one, whatever lies between.
// Its block keeps only what follows the element on that last line.
type unshownBlockParser struct{}

func (unshownBlockParser) Trigger() []byte             { return []byte("<") }
func (unshownBlockParser) CanInterruptParagraph() bool { return true }
func (unshownBlockParser) CanAcceptIndentedLine() bool { return true }

func (unshownBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (unshownBlockParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	j := jobOf(pc)
	line, segment := j.peek(reader)
	name, end := j.unshownAt(segment.Start)
	if name == "" || end <= segment.Stop || pc.BlockIndent() > 3 && j.isIndentedCode(parent, line) {
		return nil, parser.NoChildren
	}
	j.unshownEnd = end
	j.reportUnshown(name, segment.Start)
	reader.AdvanceToEOL()
	return ast.NewTextBlock(), parser.NoChildren
}

func (unshownBlockParser) Continue(block ast.Node, reader text.Reader, pc parser.Context) parser.State {
	j := jobOf(pc)
	_, segment := j.peek(reader)
	if segment.Start >= j.unshownEnd {
		return parser.Close
	}
	if j.unshownEnd < segment.Stop {
		block.Lines().Append(segment.WithStart(j.unshownEnd))
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
