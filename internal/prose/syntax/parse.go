// Package syntax reads Markdown, with the HTML, shortcodes and name spans in it, into a tree.
//
// Name spans and refs are swapped for marks (tokens.go), and shortcodes are paired and expanded
// (pair.go, expand.go). goldmark parses the result, and its tree is converted (convert.go). HTML tags
// come out of that flat, and are then nested (fold.go).
package syntax

import (
	"strings"
	"text/template"

	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/docgen/docgen/internal/credential"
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
	// RefNames returns the spellings of what a ref names, by language, or nil if it names nothing. It may be nil.
	RefNames func(ref string) map[string]string
	// Include and Shortcodes are set only for a guide.
	Include    func(path string) (file, text string, err error)
	Shortcodes map[string]*template.Template
}

// job is the reading of one text.
type job struct {
	Options
	tokens       []token
	pieces       []*piece
	themedBytes  int  // written by the theme's shortcodes
	themeStopped bool // they went past a limit

	source   string // what goldmark reads: the pieces, with marks for tokens
	origins  []origin
	lineEnds []int
	occurs   map[string]bool
	budget   budget

	firstBlocks      []ast.Node     // of each piece
	definitions      map[string]int // from a link label to its offset
	usedLabels       map[string]bool
	footnotes        *extast.FootnoteList
	footnoteCount    int
	footnotesByLabel map[string]*extast.Footnote // both as written and in folded case

	unshownEnd int // the offset after the element that is being left out
	pairedTags *pairedTags

	problems []tree.Problem
}

// Both parsers read CommonMark with tables, strikethrough and task lists. A guide also has footnotes.
// A description was seldom written as Markdown, so more of it reads as typed (astyped.go).
var (
	guideParser = newParser(
		[]any{footnoteParser{extension.NewFootnoteBlockParser()}, withinPiece{parser.NewFencedCodeBlockParser()}, withinPiece{unshownBlockParser{}}},
		[]any{footnoteLinkParser{extension.NewFootnoteParser()}, limited{parser.NewEmphasisParser()}, limited{extension.NewStrikethroughParser()}},
	)
	descriptionParser = newParser(
		[]any{withinPiece{withinExample{parser.NewFencedCodeBlockParser()}}},
		[]any{characterClassParser{}, limited{wordEmphasisParser{}}},
	)
)

// newParser returns a parser with the given block and inline parsers ahead of the common ones.
func newParser(blocks, inlines []any) parser.Parser {
	blocks = append(blocks,
		markerLineParser{},
		parser.NewSetextHeadingParser(),
		parser.NewThematicBreakParser(),
		limitedNesting{parser.NewListParser()},
		parser.NewListItemParser(),
		indentedCodeParser{parser.NewCodeBlockParser()},
		parser.NewATXHeadingParser(),
		limitedNesting{parser.NewBlockquoteParser()},
		withinPiece{verbatimParser{parser.NewHTMLBlockParser()}},
		paragraphParser{parser.NewParagraphParser()},
	)
	inlines = append(inlines,
		limited{parser.NewCodeSpanParser()},
		limited{parser.NewLinkParser()},
		exampleMarkerParser{},
		autoLinkParser{parser.NewAutoLinkParser()},
		limited{tagParser{parser.NewRawHTMLParser()}},
		bareURLParser{},
	)
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(blocks...)...),
		parser.WithInlineParsers(inOrder(inlines...)...),
		parser.WithParagraphTransformers(inOrder(
			limitedDefinitions{parser.LinkReferenceParagraphTransformer},
			tableTransformer{extension.NewTableParagraphTransformer()},
		)...),
	)
}

func inOrder(values ...any) (list []util.PrioritizedValue) {
	for i, value := range values {
		list = append(list, util.Prioritized(value, i))
	}
	return list
}

// Parse returns the blocks of a text. Links keep their destinations as written.
func Parse(input string, options Options) ([]*tree.Node, []tree.Problem) {
	input = credential.Mask(Clean(input))
	if isPlain(input) {
		return tree.AppendParagraph(nil, []*tree.Node{{Text: input, Line: options.FirstLine}}), nil
	}
	markdown := guideParser
	if !options.Guide {
		markdown = descriptionParser
		// Some versions of the Terraform bridge leave these beside the fences of an import command.
		input = strings.ReplaceAll(input, "<break>", "")
	}
	j := &job{Options: options, definitions: map[string]int{}, usedLabels: map[string]bool{}, occurs: map[string]bool{}}
	j.expandShortcodes(j.markTokens(input))
	root := markdown.Parse(text.NewReader([]byte(j.source)), parser.WithContext(parseContext{parser.NewContext(), j}))
	j.findPieces(root)
	j.findDefinitions(root)
	blocks := j.appendFootnotes(j.pieceBlocks(0))
	return blocks, j.problems
}

// isPlain reports whether a text is certainly one line without markup, as most fields' are.
func isPlain(input string) bool {
	return input == "" || ascii.IsLetter(input[0]) && !strings.ContainsAny(strings.TrimRight(input, ascii.Spaces), "\n\\`*_~[<&{")
}

// has reports whether source holds s in any case. Callers ask about a fixed set of strings.
func (j *job) has(s string) bool {
	found, known := j.occurs[s]
	if !known {
		found = strings.Contains(j.source, s) || strings.Contains(strings.ToLower(j.source), s)
		j.occurs[s] = found
	}
	return found
}

func (j *job) report(p tree.Problem) {
	p.Message = j.unmark(p.Message)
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
