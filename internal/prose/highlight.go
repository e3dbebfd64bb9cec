package prose

import (
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/prose/lex"
	"github.com/docgen/docgen/internal/prose/tree"
)

// Class returns the class of a highlight tag: k keyword, s string, n number, c comment, f function,
// t class or type, and "" for anything else.
func Class(t chroma.TokenType) string {
	switch {
	case t == chroma.KeywordType, t == chroma.NameClass:
		return "t"
	case t.InCategory(chroma.Keyword), t == chroma.OperatorWord:
		return "k"
	case t.InSubCategory(chroma.LiteralString):
		return "s"
	case t.InSubCategory(chroma.LiteralNumber):
		return "n"
	case t.InCategory(chroma.Comment):
		return "c"
	case t == chroma.NameFunction, t == chroma.NameFunctionMagic:
		return "f"
	}
	return ""
}

// code writes the text of a fence, in the reader's form and with its prompts marked.
func (p *htmlPrinter) code(fence *tree.Node) {
	code := fence.Text
	if p.hasForms(fence) {
		class, dict := p.site.Forms(fence.Tag, code)
		if class != dict {
			p.write(mergeForms(highlighted(fence.Tag, class), highlighted(fence.Tag, dict)))
			return
		}
	}
	if fence.Tag != tree.Shell && fence.Tag != "" {
		p.highlight(fence.Tag, code)
		return
	}
	for line := range strings.Lines(highlighted(fence.Tag, code)) {
		// The Terraform bridge puts a space before the prompt.
		if command, ok := strings.CutPrefix(strings.TrimPrefix(line, " "), "$ "); ok {
			p.write("<i class=p>", line[:len(line)-len(command)], "</i>", command)
		} else {
			p.write(line)
		}
	}
}

// hasForms reports whether a fence follows the reader's choice of classes or dicts.
func (p *Parser) hasForms(fence *tree.Node) bool {
	language := languages.ByID(lang.ID(fence.Tag))
	return language != nil && language.HasForms && slices.Contains(p.languages, fence.Tag) &&
		!isMarked(fence, "signature") && !isMarked(fence, "as-written")
}

func highlighted(language, code string) string {
	var p htmlPrinter
	p.highlight(language, code)
	return string(p.out)
}

// highlight writes code with a tag around each run of tokens of one class.
func (p *htmlPrinter) highlight(language, code string) {
	p.out = slices.Grow(p.out, 2*len(code))
	if lexer := lex.For(language, len(code)); lexer != nil {
		if next, err := lexer.Tokenise(nil, code); err == nil {
			code = p.tokens(next, code)
		}
	}
	p.text(code)
}

// tokens writes code for as long as the tokens spell it, and returns the rest. Some lexers add a
// line break, or drop what they cannot match.
func (p *htmlPrinter) tokens(next chroma.Iterator, code string) string {
	class, start, end := "", 0, 0 // the run that is not yet written
	flush := func() {
		if class == "" {
			p.text(code[start:end])
			return
		}
		p.write("<i class=", class, ">")
		p.text(code[start:end])
		p.write("</i>")
	}
	offset := 0
	for token := next(); token != chroma.EOF && offset < len(code); token = next() {
		value := token.Value[:min(len(token.Value), len(code)-offset)]
		if !strings.HasPrefix(code[offset:], value) {
			break
		}
		// Spaces look the same in any class, so they do not end a run.
		if strings.Trim(value, " ") != "" {
			if c := Class(token.Type); c != class {
				flush()
				p.text(code[end:offset])
				class, start = c, offset
			}
			end = offset + len(value)
		}
		offset += len(value)
	}
	flush()
	return code[end:]
}
