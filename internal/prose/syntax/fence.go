package syntax

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// withinExample ends a description's unclosed fence where its example ends.
type withinExample struct{ parser.BlockParser }

func (p withinExample) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	_, segment := reader.PeekLine()
	line := jobOf(pc).source[segment.Start:segment.Stop]
	rest := strings.TrimLeft(line, " `")
	if code, _ := scanShortcode(rest); code.marksExample() {
		reader.Advance(len(line) - len(rest))
		return parser.Close
	}
	return p.BlockParser.Continue(n, reader, pc)
}

// appendIndented adds indented code. If that is one whole fence, its writer meant the fence.
func (j *job) appendIndented(out []*tree.Node, code string, line int) []*tree.Node {
	first, rest, _ := strings.Cut(code, "\n")
	opener, isFence := markdown.ReadFence(first)
	if inner := withoutClosingFence(rest); isFence && inner != rest {
		dedented := piece{margin: first[:opener.Indent]}
		dedented.write(inner, lineRange{})
		return j.appendFence(out, opener.Info, string(dedented.text), line+1)
	}
	return j.appendFence(out, "", code, line)
}

// withoutClosingFence drops a last line of backticks that was indented too far to close the code.
func withoutClosingFence(code string) string {
	before, ends := strings.CutSuffix(strings.TrimRight(code, ascii.Spaces), "```")
	lineStart := strings.LastIndexByte(before, '\n') + 1
	if ends && strings.TrimSpace(before[lineStart:]) == "" && !strings.Contains(before, "```") {
		return before[:lineStart]
	}
	return code
}

// appendFence adds a block of code, unless it is empty. info starts with its language.
func (j *job) appendFence(out []*tree.Node, info, code string, line int) []*tree.Node {
	end := 0
	for end < min(len(info), 32) && (ascii.IsLetter(info[end]) || ascii.IsDigit(info[end]) || ascii.OneOf(info[end], "#+-_")) {
		end++
	}
	fence := &tree.Node{Kind: tree.Fence, Tag: tree.Canonical(info[:end]), Info: info, Line: line}
	fence.Line += len(code) - len(strings.TrimLeft(code, "\n"))
	language := fence.Tag
	if !tree.IsPulumi(language) {
		language = j.Language
	}
	fence.Text = strings.TrimLeft(strings.TrimRight(j.spell(code, language), ascii.Spaces), "\n")
	if fence.Text == "" {
		return out
	}
	return append(out, fence)
}
