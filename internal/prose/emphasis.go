package prose

import (
	"bytes"
	"unicode"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// emphasisParser reads emphasis and ~~strikethrough~~. In a description, emphasis must start a
// word, which leaves globs (foo/*, a_*_b), products and __dunder__ names alone.
type emphasisParser struct{}

func (emphasisParser) Trigger() []byte { return []byte("*_~") }

func (emphasisParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	j, before := jobOf(pc), block.PrecendingCharacter()
	line, segment := block.PeekLine()
	var processor parser.DelimiterProcessor = emphasis{}
	if line[0] == '~' {
		processor = strikethrough{}
	}
	d := parser.ScanDelimiter(line, before, 1, processor)
	if !j.guide {
		narrow(d, before, line[d.Length:])
	}
	if !d.CanOpen && !d.CanClose || d.Length > 3 || d.Char == '~' && d.Length != 2 || !j.budget.spend(parent) {
		return literal(block, d.Length)
	}
	d.Segment = segment.WithStop(segment.Start + d.Length)
	block.Advance(d.Length)
	pc.PushDelimiter(d)
	return d
}

func narrow(d *parser.Delimiter, before rune, rest []byte) {
	after := at(rest, 0)
	startsWord := unicode.IsSpace(before) || before == '—' || before < unicode.MaxASCII && oneOf(byte(before), "([*_~>")
	if d.Char == '*' && d.Length == 2 {
		// Writers run bold into its neighbours: "**Note:**This", "this.**Default**".
		startsWord = startsWord || isAlnum(after) && before != '/'
		d.CanOpen = d.CanOpen && before != ':' || d.CanOpen && !d.CanClose
		d.CanClose = d.CanClose || before == ':'
	} else if isAlnum(after) {
		d.CanClose = false
	}
	d.CanOpen = d.CanOpen && startsWord && !oneOf(after, "./,:;)]-=?")
	if d.Char == '_' && d.Length == 2 {
		word := rest[:min(len(rest), 64)]
		if end := bytes.Index(word, []byte("__")); end > 0 && !bytes.ContainsAny(word[:end], " :") && !isUpper(after) {
			d.CanOpen = false
		}
	}
}

type emphasis struct{}

func (emphasis) IsDelimiter(byte) bool                     { return true }
func (emphasis) CanOpenCloser(a, b *parser.Delimiter) bool { return a.Char == b.Char }
func (emphasis) OnMatch(level int) ast.Node                { return ast.NewEmphasis(level) }

type strikethrough struct{ emphasis }

func (strikethrough) OnMatch(int) ast.Node { return extast.NewStrikethrough() }
