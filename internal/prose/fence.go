package prose

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// fenceParser ends a description's unclosed fence where its example ends.
type fenceParser struct{ parser.BlockParser }

func (p fenceParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if rest := bytes.TrimLeft(line, " `"); len(rest) > 2 && (rest[0] == '<' || rest[0] == '{' && rest[1] == '{') {
		if code, _ := scanShortcode(string(rest)); !jobOf(pc).guide && code.name != "" {
			if marker := code.marker(); marker != nil && marker.kind == kExample {
				reader.Advance(len(line) - len(rest))
				return parser.Close
			}
		}
	}
	return p.BlockParser.Continue(n, reader, pc)
}

// appendFence adds a block of code, unless it is empty. info starts with its language.
func (j *job) appendFence(out []*node, info, code string, line int) []*node {
	end := 0
	for end < min(len(info), 32) && (isLetter(info[end]) || isDigit(info[end]) || oneOf(info[end], "#+-_")) {
		end++
	}
	fence := &node{kind: kFence, tag: canonical(info[:end]), info: info, line: line}
	fence.line += len(code) - len(strings.TrimLeft(code, "\n"))
	language := fence.tag
	if !isPulumi(language) && language != "hcl" {
		language = j.languages[0]
	}
	if fence.text = strings.TrimLeft(strings.TrimRight(j.spell(code, language), spaces), "\n"); fence.text == "" {
		return out
	}
	if !isSignature(info) {
		j.code = append(j.code, Code{Language: fence.tag, Info: info, Text: fence.text, Line: fence.line})
	}
	return append(out, fence)
}
