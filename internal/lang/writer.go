package lang

import (
	"bytes"
	"strconv"
	"sync"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/model"
)

const maxColumns = 88

// writer gathers the tokens of one piece of code. Their texts share one string.
type writer struct {
	*sdk
	form      Form
	inProgram bool // names are written as a reader's program has them, and are not links

	buf    []byte
	tokens Code
	ends   []int // of each token, in buf
	depth  int
	claims []claim
	// nameWidth is the width of the longest name in the current run of one-line fields.
	nameWidth int
}

// claim is a name that a program imports.
type claim struct{ name, path string }

var writers = sync.Pool{New: func() any { return new(writer) }}

func (s *sdk) code(write func(*writer)) Code {
	w := writers.Get().(*writer)
	defer writers.Put(w)
	*w = writer{sdk: s, buf: w.buf[:0], tokens: w.tokens[:0], ends: w.ends[:0], claims: w.claims[:0]}
	write(w)
	if len(w.tokens) == 0 {
		return nil
	}
	code, text, start := make(Code, len(w.tokens)), string(w.buf), 0
	for i, end := range w.ends {
		code[i] = w.tokens[i]
		code[i].Text, start = text[start:end], end
	}
	return code
}

// emit adds text, to the last token if that is of the same sort.
func (w *writer) emit(sort Token, parts ...string) {
	start := len(w.buf)
	for _, part := range parts {
		w.buf = append(w.buf, part...)
	}
	switch last := len(w.tokens) - 1; {
	case len(w.buf) == start:
	case last >= 0 && w.tokens[last] == sort:
		w.ends[last] = len(w.buf)
	default:
		w.tokens, w.ends = append(w.tokens, sort), append(w.ends, len(w.buf))
	}
}

func (w *writer) text(parts ...string)     { w.emit(Token{Type: chroma.Text}, parts...) }
func (w *writer) keyword(word string)      { w.emit(Token{Type: chroma.Keyword}, word) }
func (w *writer) comment(parts ...string)  { w.emit(Token{Type: chroma.Comment}, parts...) }
func (w *writer) funcName(parts ...string) { w.emit(Token{Type: chroma.NameFunction}, parts...) }
func (w *writer) className(name string)    { w.emit(Token{Type: chroma.NameClass}, name) }
func (w *writer) quoted(s string)          { w.emit(Token{Type: chroma.LiteralString}, quote(s)) }

// link writes the name of a named type.
func (w *writer) link(t *model.Type, parts ...string) {
	sort := Token{Type: chroma.Text}
	switch {
	case w.inProgram:
	case t.Ref != nil:
		sort.Ref = t.Ref
	default:
		sort.Member = t.Member
	}
	w.emit(sort, parts...)
}

// literal writes a string, a number or a boolean.
func (w *writer) literal(scalar any) {
	switch scalar := scalar.(type) {
	case string:
		w.quoted(scalar)
	case float64:
		w.emit(Token{Type: chroma.LiteralNumber}, formatNumber(scalar))
	case bool:
		word := strconv.FormatBool(scalar)
		w.emit(Token{Type: chroma.KeywordConstant}, pick(w.id == Python, upperFirst(word), word))
	}
}

func (w *writer) append(code Code) {
	for _, token := range code {
		text := token.Text
		token.Text = ""
		w.emit(token, text)
	}
}

// line starts a line at the current depth.
func (w *writer) line(parts ...string) {
	indent := "    "
	switch w.id {
	case Go:
		indent = "\t"
	case YAML:
		indent = "  "
	}
	w.text("\n")
	for range w.depth {
		w.text(indent)
	}
	w.text(parts...)
}

func (w *writer) endsWith(suffix string) bool { return bytes.HasSuffix(w.buf, []byte(suffix)) }

func (w *writer) column() int { return len(w.buf) - bytes.LastIndexByte(w.buf, '\n') - 1 }

// claim reserves a name for an import. It fails if the name stands for something else.
func (w *writer) claim(name, path string) bool {
	for _, c := range w.claims {
		if c.name == name {
			return c.path == path
		}
	}
	w.claims = append(w.claims, claim{name, path})
	return true
}

// alias claims a name for an import, with a number if the name is taken.
func (w *writer) alias(name, path string) string {
	alias := name
	for n := 2; !w.claim(alias, path); n++ {
		alias = name + strconv.Itoa(n)
	}
	return alias
}

func (w *writer) imports(claimed []claim) {
	for i, c := range claimed {
		w.text(pick(i > 0, "\n", ""))
		w.printer.importLine(w, c)
	}
}

// param is a parameter of a signature: text, then a type if it has one, then more text.
type param struct {
	before string
	t      *model.Type
	use    use
	after  string
	note   string // a comment, with its marker
}

// params writes a parameter list in parentheses, on one line if it fits and has no notes.
func (w *writer) params(params ...param) {
	w.text("(")
	size, count := len(w.buf), len(w.tokens)
	fits := true
	for i, p := range params {
		w.text(pick(i > 0, ", ", ""))
		if w.param(p); p.note != "" || w.column() >= maxColumns-len(") -> result") {
			fits = false
			break
		}
	}
	if !fits {
		w.buf, w.tokens, w.ends = w.buf[:size], w.tokens[:count], w.ends[:count]
		w.ends[count-1] = size
		w.paramLines(params)
	}
	w.text(")")
}

func (w *writer) paramLines(params []param) {
	trailingComma := w.id != CSharp && w.id != Java
	w.depth++
	for i, p := range params {
		w.line()
		w.param(p)
		w.text(pick(trailingComma || i < len(params)-1, ",", ""))
		if p.note != "" {
			w.text("  ")
			w.comment(p.note)
		}
	}
	if w.depth--; trailingComma {
		w.line()
	}
}

func (w *writer) param(p param) {
	w.text(p.before)
	if p.t != nil {
		w.typ(p.t, p.use)
	}
	w.text(p.after)
}
