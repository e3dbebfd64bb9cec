package syntax

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/ascii"
)

// markerLineParser gives a line that starts and ends with a comment or a block's marker a block of its
// own, so that it joins neither the list above it nor the link definition below. The inline parsers read the markers.
type markerLineParser struct{}

func (markerLineParser) Trigger() []byte             { return []byte("{<" + markStart + pieceBreak) }
func (markerLineParser) CanInterruptParagraph() bool { return true }
func (markerLineParser) CanAcceptIndentedLine() bool { return true }

func (markerLineParser) Close(ast.Node, text.Reader, parser.Context) {}

func (markerLineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

func (markerLineParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	j := jobOf(pc)
	line, segment := j.peek(reader)
	if parent.Kind() == ast.KindList || !j.isMarkerLine(line) || pc.BlockIndent() > 3 && j.isIndentedCode(parent, line) {
		return nil, parser.NoChildren
	}
	block := ast.NewTextBlock()
	block.Lines().Append(segment)
	reader.AdvanceToEOL()
	return block, parser.NoChildren
}

// peek returns the rest of the reader's line without the space around it.
func (j *job) peek(reader text.Reader) (string, text.Segment) {
	_, segment := reader.PeekLine()
	line := strings.TrimLeft(j.source[segment.Start:segment.Stop], ascii.Spaces)
	start := segment.Stop - len(line)
	line = strings.TrimRight(line, ascii.Spaces)
	return line, text.NewSegment(start, start+len(line))
}

func (j *job) isMarkerLine(line string) bool {
	var last int // where the last thing on the line starts
	switch {
	case line == pieceBreak:
		return true
	case strings.HasSuffix(line, "-->"):
		last = strings.LastIndex(line, "<!--")
	case strings.HasSuffix(line, ">"):
		last = strings.LastIndex(line, "<")
	case strings.HasSuffix(line, "}}"):
		last = strings.LastIndex(line, "{{")
	case strings.HasSuffix(line, markEnd):
		last = strings.LastIndex(line, markStart)
	default:
		return false
	}
	return last >= 0 && j.startsWithMarker(line) && j.startsWithMarker(line[last:])
}

// startsWithShortcodeBlock reports whether a line starts with the edge of an example, or with the
// mark of a shortcode that stands for blocks.
func (j *job) startsWithShortcodeBlock(line string) bool {
	if strings.HasPrefix(line, markStart) {
		_, t, _ := j.cutToken(line)
		return t != nil && t.blocks != nil
	}
	code, _ := scanShortcode(line)
	return code.marksExample()
}

func (j *job) startsWithMarker(line string) bool {
	if j.startsWithShortcodeBlock(line) || strings.HasPrefix(line, "<!--") {
		return true
	}
	name, closing := tagName(line)
	return blockTags[name] && j.isTag(name, closing, line)
}

// isIndentedCode reports whether an indented line is code, rather than laid out to match its tags.
func (j *job) isIndentedCode(parent ast.Node, line string) bool {
	if j.startsWithShortcodeBlock(line) {
		return false
	}
	previous := parent.LastChild()
	if previous == nil || previous.IsRaw() || previous.Lines().Len() == 0 {
		return true
	}
	if !j.Guide && j.startsWithMarker(line) {
		return false
	}
	last := previous.Lines().At(previous.Lines().Len() - 1)
	above := strings.TrimSpace(j.source[last.Start:last.Stop])
	name, closing := tagName(above[max(0, strings.LastIndex(above, "<")):])
	return !strings.HasSuffix(above, ">") || !blockTags[name] || closing && !strings.HasPrefix(line, "<")
}

type indentedCodeParser struct{ parser.BlockParser }

func (p indentedCodeParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if j := jobOf(pc); pc.BlockIndent() > 3 {
		if line, _ := j.peek(reader); !j.isIndentedCode(parent, line) {
			return nil, parser.NoChildren
		}
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// paragraphParser takes the indented lines that indentedCodeParser declines.
type paragraphParser struct{ parser.BlockParser }

func (paragraphParser) CanAcceptIndentedLine() bool { return true }
