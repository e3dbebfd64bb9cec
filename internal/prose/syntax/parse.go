// Package syntax reads Markdown, with the HTML, shortcodes and name spans in it, into a tree.
//
// Name spans and refs are swapped for marks (tokens.go), goldmark parses the result, and its tree is
// converted (convert.go). Tags and shortcodes come out of that flat, and are then nested (fold.go).
package syntax

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// Options say how to read a text.
type Options struct {
	// Guide is set for text that was written for this site, and so is read as standard Markdown.
	Guide     bool
	FirstLine int
	// Language is the default one, in which names are spelled where they cannot follow the reader.
	Language string
	// RefNames returns the spellings of what a ref names, and whether it names anything.
	RefNames func(ref string) (names map[string]string, ok bool)
}

// job is the reading of one text.
type job struct {
	Options
	source      string // what goldmark reads: the text, with marks for tokens
	tokens      []token
	lineStarts  []int
	definitions map[string]int // from a link label to its offset
	occurs      map[string]bool
	budget      budget
	problems    []tree.Problem
}

// commonMark is CommonMark with tables and strikethrough. Where a parser is wrapped, its file says why.
var commonMark = parser.NewParser(
	parser.WithBlockParsers(inOrder(
		markerLineParser{},
		parser.NewSetextHeadingParser(),
		parser.NewThematicBreakParser(),
		limitedNesting{parser.NewListParser()},
		parser.NewListItemParser(),
		indentedCodeParser{parser.NewCodeBlockParser()},
		parser.NewATXHeadingParser(),
		fenceParser{parser.NewFencedCodeBlockParser()},
		limitedNesting{parser.NewBlockquoteParser()},
		verbatimParser{parser.NewHTMLBlockParser()},
		paragraphParser{parser.NewParagraphParser()},
	)...),
	parser.WithInlineParsers(inOrder(
		codeSpanParser{parser.NewCodeSpanParser()},
		linkParser{parser.NewLinkParser()},
		shortcodeParser{},
		autoLinkParser{parser.NewAutoLinkParser()},
		tagParser{parser.NewRawHTMLParser()},
		bareURLParser{},
		emphasisParser{},
	)...),
	parser.WithParagraphTransformers(inOrder(
		limitedTransformer{parser.LinkReferenceParagraphTransformer, hasFewLines},
		limitedTransformer{extension.NewTableParagraphTransformer(), isDenseTable},
	)...),
)

func inOrder(values ...any) (list []util.PrioritizedValue) {
	for i, value := range values {
		list = append(list, util.Prioritized(value, i))
	}
	return list
}

var jobKey = parser.NewContextKey()

func jobOf(pc parser.Context) *job { return pc.Get(jobKey).(*job) }

// Parse returns the blocks of a text. Links keep their destinations as written.
func Parse(input string, options Options) ([]*tree.Node, []tree.Problem) {
	input = hidePasswords(Clean(input))
	if isPlain(input) {
		return tree.AppendParagraph(nil, []*tree.Node{{Text: input, Line: options.FirstLine}}), nil
	}
	j := &job{Options: options}
	if !j.Guide {
		// Some versions of the Terraform bridge leave these beside the fences of an import command.
		input = strings.ReplaceAll(input, "<break>", "")
	}
	j.source = j.markTokens(input)
	pc := parser.NewContext()
	pc.Set(jobKey, j)
	root := commonMark.Parse(text.NewReader([]byte(j.source)), parser.WithContext(pc))
	j.findDefinitions(root)
	blocks, stray := j.blocks(root)
	j.reportStray(stray)
	return blocks, j.problems
}

// isPlain reports whether a text is certainly one line without markup, as most fields' are.
func isPlain(input string) bool {
	return input == "" || ascii.IsLetter(input[0]) && !strings.ContainsAny(strings.TrimRight(input, ascii.Spaces), "\n\\`*_~[<&{")
}

// lineAt returns the line of an offset in source.
func (j *job) lineAt(offset int) int {
	if j.lineStarts == nil {
		start := 0
		for line := range strings.Lines(j.source) {
			start += len(line)
			j.lineStarts = append(j.lineStarts, start)
		}
	}
	line, _ := slices.BinarySearch(j.lineStarts, offset+1)
	return j.FirstLine + line
}

// has reports whether source holds s in any case. Callers ask about a fixed set of strings.
func (j *job) has(s string) bool {
	found, known := j.occurs[s]
	if !known {
		if j.occurs == nil {
			j.occurs = map[string]bool{}
		}
		found = strings.Contains(j.source, s) || strings.Contains(strings.ToLower(j.source), s)
		j.occurs[s] = found
	}
	return found
}

func (j *job) report(p tree.Problem) {
	j.problems = append(j.problems, p)
}

// carrier takes a finished node through goldmark's tree.
type carrier struct {
	ast.BaseInline
	node *tree.Node
}

var kindCarrier = ast.NewNodeKind("Carrier")

func (c *carrier) Kind() ast.NodeKind { return kindCarrier }

func (c *carrier) Dump(source []byte, level int) { ast.DumpHelper(c, source, level, nil, nil) }

// literal consumes the next size bytes of the line as text.
func literal(block text.Reader, size int) ast.Node {
	_, segment := block.PeekLine()
	block.Advance(size)
	return ast.NewTextSegment(segment.WithStop(segment.Start + size))
}

// IsBare reports whether a text is one clean line with neither markup nor links, as most fields' are.
func IsBare(text string) bool {
	return isPlain(text) && !strings.Contains(text, "://") && Clean(text) == text
}
