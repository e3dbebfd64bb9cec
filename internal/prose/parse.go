package prose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// job is the rendering of one text.
type job struct {
	*Parser
	page         Page
	needsPage    bool // the result depends on the Page
	guide        bool // written for this site, and so read as standard Markdown
	mentionWords bool
	asked        bool // the result depends on the Site
	firstLine    int

	source      string // what goldmark reads: the text, with marks for tokens
	tokens      []token
	lineStarts  []int
	definitions map[string]int // from a link label to its offset
	occurs      map[string]bool
	budget      budget

	ids        map[string]string // from a fragment as an author would write it to the id
	idList     []string
	code       []Code
	sibling    func(name string) (Target, bool)
	signatures map[string]*node
	links      []Link
	problems   []Problem
}

// commonMark is CommonMark with tables and strikethrough. Where a parser is wrapped, its file says why.
var commonMark = parser.NewParser(
	parser.WithBlockParsers(inOrder(
		markerLineParser{},
		parser.NewSetextHeadingParser(),
		parser.NewThematicBreakParser(),
		shallow{parser.NewListParser()},
		parser.NewListItemParser(),
		indentedCodeParser{parser.NewCodeBlockParser()},
		parser.NewATXHeadingParser(),
		fenceParser{parser.NewFencedCodeBlockParser()},
		shallow{parser.NewBlockquoteParser()},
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
		modest{parser.LinkReferenceParagraphTransformer, fewLines},
		modest{extension.NewTableParagraphTransformer(), denseTable},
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

// parse returns the blocks of a text, with all but their headings and links in final form.
func (j *job) parse(input string) []*node {
	input = hidePasswords(clean(input))
	var blocks []*node
	if isPlain(input) {
		blocks = appendParagraph(nil, []*node{{text: input, line: j.firstLine}})
	} else {
		if !j.guide {
			// Some versions of the Terraform bridge leave these beside the fences of an import command.
			input = strings.ReplaceAll(input, "<break>", "")
		}
		j.source = j.markTokens(input)
		pc := parser.NewContext()
		pc.Set(jobKey, j)
		var stray []*node
		root := commonMark.Parse(text.NewReader([]byte(j.source)), parser.WithContext(pc))
		j.findDefinitions(root)
		blocks, stray = j.blocks(root)
		j.reportStray(stray)
	}
	blocks = rewrite(blocks, j.callouts)
	if !j.guide {
		blocks = rewrite(blocks, unflattenLists)
	}
	if j.signatures != nil {
		blocks = rewrite(blocks, j.cutSignatures)
	}
	return j.chooseExamples(seeAlso(blocks), outside)
}

// isPlain reports whether a text is certainly one line without markup, as most fields' are.
func isPlain(input string) bool {
	return input == "" || isLetter(input[0]) && !strings.ContainsAny(strings.TrimRight(input, spaces), "\n\\`*_~[<&{")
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
	return j.firstLine + line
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

func (j *job) report(p Problem) {
	j.problems = append(j.problems, p)
}

func sortByLine(problems []Problem) {
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
}

// carrier takes a finished node through goldmark's tree.
type carrier struct {
	ast.BaseInline
	node *node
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
