package lang

import (
	"bytes"
	"slices"
	"strconv"
	"sync"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/model"
)

// Writer gathers the tokens of one piece of code. Their texts share one string.
type Writer struct {
	Form Form
	// InProgram reports that names are written as a reader's program has them, and are not links.
	InProgram bool
	// Depth is the number of indents that Line writes.
	Depth int

	base    *Base
	syntax  *Syntax
	buf     []byte
	tokens  []pendingToken
	sealed  int // No text joins the first so many tokens.
	closers []string
	claims  []Claim
	run     fieldRun
}

// pendingToken is a token whose text is still in the writer's buffer.
type pendingToken struct {
	style style
	end   int
}

// style is all of a token but its text.
type style struct {
	kind   chroma.TokenType
	member *model.Member
	ref    *model.Ref
}

// Claim is a name that a program imports.
type Claim struct{ Name, Path string }

var writers = sync.Pool{New: func() any { return new(Writer) }}

func (b *Base) newWriter() *Writer {
	w := writers.Get().(*Writer)
	*w = Writer{
		base: b, syntax: &b.language.Syntax,
		buf: w.buf[:0], tokens: w.tokens[:0], closers: w.closers[:0], claims: w.claims[:0],
	}
	return w
}

func (w *Writer) release() { writers.Put(w) }

// Code returns what a function writes, or nil if that is nothing.
func (b *Base) Code(write func(*Writer)) Code {
	w := b.newWriter()
	defer w.release()
	write(w)
	if w.IsEmpty() {
		return nil
	}
	code, text, start := make(Code, len(w.tokens)), string(w.buf), 0
	for i, t := range w.tokens {
		code[i] = Token{Type: t.style.kind, Text: text[start:t.end], Member: t.style.member, Ref: t.style.ref}
		start = t.end
	}
	return code
}

func (w *Writer) emit(s style, parts ...string) {
	start := len(w.buf)
	for _, part := range parts {
		w.buf = append(w.buf, part...)
	}
	if len(w.buf) > start {
		w.endToken(s)
	}
}

// endToken gives the newest text a style. It joins the last token if that has the same style.
func (w *Writer) endToken(s style) {
	if last := len(w.tokens) - 1; last >= w.sealed && w.tokens[last].style == s {
		w.tokens[last].end = len(w.buf)
	} else {
		w.tokens = append(w.tokens, pendingToken{s, len(w.buf)})
	}
}

// sealTokens makes the next text start a new token, and returns the number of tokens so far.
func (w *Writer) sealTokens() int {
	w.sealed = len(w.tokens)
	return w.sealed
}

func (w *Writer) append(other *Writer) {
	start := 0
	for _, t := range other.tokens {
		w.buf = append(w.buf, other.buf[start:t.end]...)
		w.endToken(t.style)
		start = t.end
	}
}

// Text writes code that is not highlighted.
func (w *Writer) Text(parts ...string) { w.emit(style{kind: chroma.Text}, parts...) }

// Keyword writes a keyword.
func (w *Writer) Keyword(word string) { w.emit(style{kind: chroma.Keyword}, word) }

// Comment writes a comment. The parts include its marker.
func (w *Writer) Comment(parts ...string) { w.emit(style{kind: chroma.Comment}, parts...) }

// FuncName writes the name of the function that a signature declares.
func (w *Writer) FuncName(parts ...string) { w.emit(style{kind: chroma.NameFunction}, parts...) }

// ClassName writes the name of the class that a definition declares.
func (w *Writer) ClassName(name string) { w.emit(style{kind: chroma.NameClass}, name) }

// Number writes the parts of a number.
func (w *Writer) Number(parts ...string) { w.emit(style{kind: chroma.LiteralNumber}, parts...) }

// Quoted writes a string literal.
func (w *Writer) Quoted(s string) {
	w.buf = appendQuoted(w.buf, s)
	w.endToken(style{kind: chroma.LiteralString})
}

// Link writes the name of a named type.
func (w *Writer) Link(t *model.Type, parts ...string) {
	switch {
	case w.InProgram:
		w.Text(parts...)
	case t.Ref != nil:
		w.emit(style{kind: chroma.Text, ref: t.Ref}, parts...)
	default:
		w.emit(style{kind: chroma.Text, member: t.Member}, parts...)
	}
}

// Literal writes a string, a number or a boolean.
func (w *Writer) Literal(scalar any) {
	switch scalar := scalar.(type) {
	case string:
		w.Quoted(scalar)
	case model.Numeral:
		w.Number(scalar.Plain())
	case bool:
		word := w.syntax.False
		if scalar {
			word = w.syntax.True
		}
		w.emit(style{kind: chroma.KeywordConstant}, word)
	}
}

// Separate writes the separator before every item of a list but the first, which is number 0.
func (w *Writer) Separate(i int, separator string) {
	if i > 0 {
		w.Text(separator)
	}
}

// Open writes the opening text. The walk writes the closing text when it has finished the current level.
func (w *Writer) Open(opening, closing string) {
	w.Text(opening)
	w.closers = append(w.closers, closing)
}

// closeTo closes what was opened last, until so many closing texts remain.
func (w *Writer) closeTo(remaining int) {
	for _, closing := range slices.Backward(w.closers[remaining:]) {
		w.Text(closing)
	}
	w.closers = w.closers[:remaining]
}

// Line starts a line at the current depth.
func (w *Writer) Line(parts ...string) {
	w.Text("\n")
	for range w.Depth {
		w.Text(w.syntax.Indent)
	}
	w.Text(parts...)
}

// IsEmpty reports whether nothing has been written.
func (w *Writer) IsEmpty() bool { return len(w.buf) == 0 }

// EndsWith reports whether the code so far ends with the suffix.
func (w *Writer) EndsWith(suffix string) bool { return bytes.HasSuffix(w.buf, []byte(suffix)) }

// Claim reserves a name for an import. It fails if the name stands for something else.
func (w *Writer) Claim(name, path string) bool {
	for _, c := range w.claims {
		if c.Name == name {
			return c.Path == path
		}
	}
	w.claims = append(w.claims, Claim{name, path})
	return true
}

// Alias claims a name for an import, with a number if the name is taken.
func (w *Writer) Alias(name, path string) string {
	alias := name
	for n := 2; !w.Claim(alias, path); n++ {
		alias = name + strconv.Itoa(n)
	}
	return alias
}
