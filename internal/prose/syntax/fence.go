package syntax

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// fenceParser ends a description's unclosed fence where its example ends.
type fenceParser struct{ parser.BlockParser }

func (p fenceParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if rest := bytes.TrimLeft(line, " `"); len(rest) > 2 && (rest[0] == '<' || rest[0] == '{' && rest[1] == '{') {
		if code, _ := scanShortcode(string(rest)); !jobOf(pc).Guide && code.name != "" {
			if marker := code.marker(); marker != nil && marker.Kind == tree.Example {
				reader.Advance(len(line) - len(rest))
				return parser.Close
			}
		}
	}
	return p.BlockParser.Continue(n, reader, pc)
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
	if !tree.IsPulumi(language) && language != "hcl" {
		language = j.Language
	}
	fence.Text = strings.TrimLeft(strings.TrimRight(j.spell(code, language), ascii.Spaces), "\n")
	if fence.Text == "" {
		return out
	}
	return append(out, fence)
}
