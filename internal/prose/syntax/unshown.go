package syntax

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/tree"
)

// unshownElement is an element of a guide that holds code instead of words, and so is left out whole.
type unshownElement struct {
	end *regexp.Regexp
	// remedy is set if readers miss something without the element.
	remedy string
}

var unshownElements = map[string]unshownElement{
	"style":    {end: closingTag("style")},
	"template": {end: closingTag("template")},
	"script":   {end: closingTag("script"), remedy: "put the code in the theme's js folder"},
	"svg":      {end: closingTag("svg"), remedy: "save it as a file, and show that as an image"},
}

func closingTag(name string) *regexp.Regexp { return regexp.MustCompile(`(?i)</` + name + `>`) }

// opensUnshown returns the name of the unshown element that starts s, or "".
func (j *job) opensUnshown(s string) string {
	name, closing := tagName(s)
	if _, isUnshown := unshownElements[name]; !isUnshown || closing || !j.Guide || !j.has("</"+name+">") {
		return ""
	}
	return name
}

func (j *job) reportUnshown(name string, offset int) {
	if remedy := unshownElements[name].remedy; remedy != "" {
		message := fmt.Sprintf("a page cannot hold this %s element, so it is left out", name)
		j.report(tree.Problem{Kind: "element left out", Message: message, Hint: remedy, Line: j.lineAt(offset)})
	}
}

// skipUnshown leaves out an element that starts at an offset, if it ends in the same paragraph.
func (j *job) skipUnshown(name string, offset int, block text.Reader) ast.Node {
	for line, _ := block.PeekLine(); line != nil; line, _ = block.PeekLine() {
		if end := unshownElements[name].end.FindIndex(line); end != nil {
			block.Advance(end[1])
			j.reportUnshown(name, offset)
			return &carrier{}
		}
		block.AdvanceLine()
	}
	return nil // goldmark goes back to the start.
}

// unshownBlockParser leaves out an element that starts a line and ends on a later one, whatever lies between.
// Its block keeps only what follows the element on that last line.
type unshownBlockParser struct{}

func (unshownBlockParser) Trigger() []byte             { return []byte("<") }
func (unshownBlockParser) CanInterruptParagraph() bool { return true }
func (unshownBlockParser) CanAcceptIndentedLine() bool { return true }

func (unshownBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (unshownBlockParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	j := jobOf(pc)
	line, segment := j.peek(reader)
	name := j.opensUnshown(line)
	if name == "" || unshownElements[name].end.MatchString(line) || pc.BlockIndent() > 3 && j.isIndentedCode(parent, line) {
		return nil, parser.NoChildren
	}
	if !j.closesNext(name, segment.Start) {
		return nil, parser.NoChildren // This only speaks of the tag, and a later one has the closing tag.
	}
	j.unshown = name
	j.reportUnshown(name, segment.Start)
	reader.AdvanceToEOL()
	return ast.NewTextBlock(), parser.NoChildren
}

func (unshownBlockParser) Continue(block ast.Node, reader text.Reader, pc parser.Context) parser.State {
	j := jobOf(pc)
	if j.unshown == "" {
		return parser.Close
	}
	line, segment := j.peek(reader)
	if end := unshownElements[j.unshown].end.FindStringIndex(line); end != nil {
		j.unshown = ""
		if end[1] < len(line) {
			block.Lines().Append(segment.WithStart(segment.Start + end[1]))
		}
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// closesNext reports whether the next tag of a name, after the one at an offset, is a closing one.
func (j *job) closesNext(name string, offset int) bool {
	rest := j.source[offset:]
	for {
		at := strings.IndexByte(rest[1:], '<')
		if at < 0 {
			return false
		}
		rest = rest[1+at:]
		if found, closing := tagName(rest); found == name {
			return closing
		}
	}
}
