package syntax

import (
	"regexp"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// Raw HTML is never copied to the output. An allowed tag passes the sanitizer and becomes a node
// like any other; every other tag is text.
var (
	blockTags = ascii.SetOf("p div center section article main para figure figcaption caption thead tbody tfoot hr " +
		"ul ol li dl dt dd table tr th td blockquote details summary h1 h2 h3 h4 h5 h6 note important")
	inlineTags = ascii.SetOf("a img br span b strong i em code tt kbd samp var sub sup u s strike del ins mark small q cite abbr")
	// mediaTags are read only in guides.
	mediaTags = ascii.SetOf("iframe video audio source picture embed object")
	// layoutTags are left out of guides, and what they enclose stays.
	layoutTags = ascii.SetOf("font big nobr wbr time label button header footer nav aside colgroup col track " +
		"html head body meta link noscript address hgroup menu dialog canvas map area param " +
		"form fieldset legend select optgroup option textarea meter progress acronym dfn bdi bdo ruby rt rp")
	// loneTags are markup even without their other half.
	loneTags = ascii.SetOf("br wbr hr img p li dt dd tr th td")
)

// sanitizer decides on attributes. Addresses are checked with those of Markdown's links.
var sanitizer = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowAttrs("href", "title").OnElements("a")
	p.AllowAttrs("id", "name").Matching(tree.AnchorID).OnElements("a", "span", "div", "p", "h1", "h2", "h3", "h4", "h5", "h6")
	p.AllowAttrs("src", "alt", "title").OnElements("img")
	p.AllowAttrs("width", "height").Matching(bluemonday.NumberOrPercent).OnElements("img")
	p.AllowAttrs("src", "title").OnElements("iframe", "video", "audio", "source", "embed")
	p.AllowAttrs("data", "title").OnElements("object")
	p.AllowAttrs("checked").OnElements("input")
	p.AllowAttrs("title").OnElements("abbr")
	p.AllowAttrs("start").Matching(bluemonday.Integer).OnElements("ol")
	p.AllowAttrs("colspan", "rowspan").Matching(bluemonday.Integer).OnElements("td", "th")
	p.AllowAttrs("align").Matching(bluemonday.CellAlign).OnElements("td", "th")
	p.AllowAttrs("open").OnElements("details")
	return p
})

// tagName returns the lower-case name of the tag that starts s, if any.
func tagName(s string) (name string, closing bool) {
	if ascii.At(s, 0) != '<' {
		return "", false
	}
	s, closing = strings.CutPrefix(s[1:], "/")
	end := 0
	for end < 12 && ascii.IsAlnum(ascii.At(s, end)) {
		end++
	}
	if !ascii.OneOf(ascii.At(s, end), ascii.Spaces+"/>") {
		return "", false
	}
	return strings.ToLower(s[:end]), closing
}

// isTag tells markup from a placeholder with the same name, as in "schema.<table>".
func (j *job) isTag(name string, closing bool, s string) bool {
	switch {
	case name == "input":
		tag, _, _ := strings.Cut(s[:min(len(s), maxShortcode)], ">")
		return strings.Contains(tag, `type="checkbox"`)
	case mediaTags[name] || layoutTags[name]:
		if !j.Guide {
			return false
		}
	case !blockTags[name] && !inlineTags[name]:
		return false
	}
	switch {
	case loneTags[name]:
		return true
	case closing:
		return name == "span" || j.has("<"+name)
	}
	tag, _, _ := strings.Cut(s[:min(len(s), 64)], ">")
	return strings.Contains(tag, "=") || j.closes(name)
}

type tagParser struct{ parser.InlineParser }

func (p tagParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	j := jobOf(pc)
	_, segment := block.PeekLine()
	rest := j.source[segment.Start:segment.Stop]
	if name, end := j.unshownAt(segment.Start); name != "" {
		return j.skipUnshown(name, end, parent, block)
	}
	name, closing := tagName(rest)
	isLeftOut := strings.HasPrefix(rest, "<!--") || j.isCustomTag(rest)
	if !isLeftOut && !j.isTag(name, closing, rest) {
		return nil
	}
	raw, ok := p.InlineParser.Parse(parent, block, pc).(*ast.RawHTML)
	if !ok {
		return nil
	}
	if isLeftOut || layoutTags[name] {
		return &carrier{}
	}
	n := &tree.Node{Kind: tree.InlineTag, Tag: name, Closing: closing, Line: j.lineAt(segment.Start)}
	if blockTags[name] {
		n.Kind = tree.Marker
	}
	tag := string(raw.Segments.Value(block.Source()))
	if !closing && strings.ContainsAny(tag, ascii.Spaces) {
		n.Attrs = j.attributes(tag)
		hasOnlyWords := n.Attrs == nil && !strings.Contains(tag, "=") && !strings.HasSuffix(tag, " >")
		if hasOnlyWords && !loneTags[name] && !mediaTags[name] {
			return nil // "<a number>" is a placeholder.
		}
	}
	j.setDestination(n, n.Attrs["href"]+n.Attrs["src"]+n.Attrs["data"])
	return &carrier{node: n}
}

// attributes returns those of an opening tag that the sanitizer lets through.
func (j *job) attributes(tag string) (attrs map[string]string) {
	tokenizer := html.NewTokenizer(strings.NewReader(sanitizer().Sanitize(tag)))
	tokenizer.Next()
	for _, a := range tokenizer.Token().Attr {
		if strings.Contains(tag, "&#") {
			a.Val = Clean(a.Val) // an entity can spell one of this package's marks
		}
		if a.Key != "href" && a.Key != "src" && a.Key != "data" {
			a.Val = j.spell(a.Val, j.Language)
		}
		if attrs == nil {
			attrs = map[string]string{}
		}
		attrs[a.Key] = a.Val
	}
	return attrs
}

// verbatimParser opens the kinds of HTML block that hold no Markdown: pre and comments.
type verbatimParser struct{ parser.BlockParser }

func (p verbatimParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	j := jobOf(pc)
	line, _ := j.peek(reader)
	name, closing := tagName(line)
	isElement := name == "pre" && !closing && j.has("</pre>")
	isComment := strings.HasPrefix(line, "<!--") && !strings.Contains(line, "-->") && j.has("-->")
	if isElement || isComment {
		return p.BlockParser.Open(parent, reader, pc)
	}
	return nil, parser.NoChildren
}

var preMarkup = regexp.MustCompile(`(?i)</?(?:pre|code|span|b|i|em|strong)(?:\s[^<>]*)?>`)

func (j *job) appendVerbatim(out []*tree.Node, block *ast.HTMLBlock) []*tree.Node {
	raw := j.lines(block)
	if block.HasClosure() {
		raw += j.segment(block.ClosureLine)
	}
	if block.HTMLBlockType != ast.HTMLBlockType2 {
		code, after, _ := strings.Cut(raw, "</pre>")
		code = resolveEscapes(preMarkup.ReplaceAllString(code, ""), "")
		out, raw = j.appendFence(out, "", code, j.lineAt(block.Pos())), after
	} else if _, after, closed := strings.Cut(raw, "-->"); closed {
		raw = after
	}
	return appendInlines(out, j.appendTokens(nil, raw, j.lineAt(block.Pos())))
}
