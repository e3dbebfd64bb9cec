package syntax

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"

	"github.com/docgen/docgen/internal/prose/ascii"

	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// This file keeps a description's globs and regular expressions from being read as markup.

// wordEmphasisParser reads emphasis and ~~strikethrough~~ only where they start a word, which leaves
// globs (foo/*, a_*_b), products and __dunder__ names alone.
type wordEmphasisParser struct{}

func (wordEmphasisParser) Trigger() []byte { return []byte("*_~") }

func (wordEmphasisParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	j, before := jobOf(pc), block.PrecendingCharacter()
	line, segment := block.PeekLine()
	var processor parser.DelimiterProcessor = emphasis{}
	if line[0] == '~' {
		processor = strikethrough{}
	}
	d := parser.ScanDelimiter(line, before, 1, processor)
	narrow(d, j.source[:segment.Start], j.source[segment.Start+d.Length:segment.Stop])
	if !d.CanOpen && !d.CanClose || d.Length > 3 || d.Char == '~' && d.Length != 2 {
		return literal(block, d.Length)
	}
	d.Segment = segment.WithStop(segment.Start + d.Length)
	block.Advance(d.Length)
	pc.PushDelimiter(d)
	return d
}

// narrow takes from a delimiter the roles that a description's writer is unlikely to mean. It is
// given the text on either side.
func narrow(d *parser.Delimiter, left, right string) {
	before, after := ascii.At(left, len(left)-1), ascii.At(right, 0)
	opens := startsWord(left, right)
	switch {
	case d.Char == '*' && d.Length == 2:
		// Writers run bold into its neighbours: "**Note:**This", "this.**Default**".
		opens = opens || ascii.IsAlnum(after) && before != '/'
		d.CanClose = d.CanClose || before == ':'
	case ascii.IsAlnum(after), d.Length == 1 && !ascii.IsAlnum(before) && ascii.OneOf(after, `"'`):
		d.CanClose = false
	}
	if d.Char == '_' && d.Length == 2 && !ascii.IsUpper(after) {
		name, _, closed := strings.Cut(right[:min(len(right), 64)], "__")
		opens = opens && (!closed || strings.ContainsAny(name, " :"))
	}
	d.CanOpen = d.CanOpen && opens && !ascii.OneOf(after, "./,:;)]-=?")
}

func startsWord(left, right string) bool {
	if strings.HasSuffix(left, "[") && ascii.At(right, 1) == '-' {
		return false // [_a-z]
	}
	left = strings.TrimRight(left[max(0, len(left)-8):], "([*_~")
	last, _ := utf8.DecodeLastRuneInString(left)
	return left == "" || unicode.IsSpace(last) || last == '|' || last == '—' || last == '>' && ascii.IsAlnum(ascii.At(right, 0))
}

type emphasis struct{}

func (emphasis) IsDelimiter(byte) bool                     { return true }
func (emphasis) CanOpenCloser(a, b *parser.Delimiter) bool { return a.Char == b.Char }
func (emphasis) OnMatch(level int) ast.Node                { return ast.NewEmphasis(level) }

type strikethrough struct{ emphasis }

func (strikethrough) OnMatch(int) ast.Node { return extast.NewStrikethrough() }

// characterClassParser leaves alone what only looks like a link: [a-z]([-a-z0-9]*[a-z0-9]).
type characterClassParser struct{}

func (characterClassParser) Trigger() []byte { return []byte("[") }

func (characterClassParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if size := characterClass(line[:min(len(line), 256)]); size > 0 {
		return literal(block, size)
	}
	return nil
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
