package syntax

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/ascii"
)

// linkParser leaves alone what only looks like a link in a description: [a-z]([-a-z0-9]*[a-z0-9]).
type linkParser struct{ parser.InlineParser }

func (p linkParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	j := jobOf(pc)
	line, _ := block.PeekLine()
	if line[0] == '!' && ascii.At(line, 1) != '[' || !j.budget.spend(parent) {
		return nil
	}
	if line[0] == '[' && !j.Guide {
		if size := characterClass(line[:min(len(line), 256)]); size > 0 {
			return literal(block, size)
		}
	}
	return p.InlineParser.Parse(parent, block, pc)
}

func (p linkParser) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	p.InlineParser.(parser.CloseBlocker).CloseBlock(parent, block, pc)
}

// characterClass returns the size of the [class] that starts line if a group follows it that is no
// address, and otherwise 0.
func characterClass(line []byte) int {
	class, rest, _ := bytes.Cut(line, []byte("]"))
	if ascii.At(rest, 0) != '(' || bytes.ContainsAny(class[1:], " `[\x02") {
		return 0
	}
	group, _, _ := bytes.Cut(rest[1:], []byte(")"))
	switch {
	case len(group) == 0, bytes.Contains(group, []byte("://")), ascii.OneOf(group[0], "#\x02"):
		return 0
	case group[0] == '?', bytes.ContainsAny(group, `[*+|\^{$`), !bytes.ContainsAny(group, "/.:") && bytes.ContainsAny(class, "-0123456789"):
		return len(class) + 1
	}
	return 0
}
