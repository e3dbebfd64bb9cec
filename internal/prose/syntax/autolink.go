package syntax

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// autoLinkParser takes <https://…> for a link, but not the placeholders <namespace:name> and, in a
// description, <user@host>.
type autoLinkParser struct{ parser.InlineParser }

func (p autoLinkParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	link, ok := p.InlineParser.Parse(parent, block, pc).(*ast.AutoLink)
	if !ok {
		return nil
	}
	scheme, _, _ := bytes.Cut(link.Label(block.Source()), []byte(":"))
	if IsSafeScheme(string(scheme)) || link.AutoLinkType == ast.AutoLinkEmail && jobOf(pc).Guide {
		return link
	}
	return nil
}

func (j *job) autoLink(link *ast.AutoLink) *tree.Node {
	label := string(link.Label(util.StringToReadOnlyBytes(j.source)))
	n := &tree.Node{Kind: tree.Link, Href: label, Line: j.lineAt(link.Pos()), Children: []*tree.Node{tree.NewText(label)}}
	if link.AutoLinkType == ast.AutoLinkEmail {
		n.Href = "mailto:" + label
	}
	return n
}

// bareURLParser keeps the * and _ of a URL from being emphasis. linkURLs makes the link later,
// since most texts are too plain to be parsed at all.
type bareURLParser struct{}

func (bareURLParser) Trigger() []byte { return []byte(":") }

func (bareURLParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if !bytes.HasPrefix(line, []byte("://")) {
		return nil
	}
	size, _ := urlSize(line)
	return literal(block, max(size, 1))
}

// urlSize returns how much of s is a URL without trailing punctuation, and where the scan stopped.
func urlSize[T string | []byte](s T) (size, stop int) {
	depth := 0
	for ; stop < len(s); stop++ {
		c := s[stop]
		switch {
		case c <= ' ', ascii.OneOf(c, "<>\"`{}[]|\\^"), c == ')' && depth == 0, c == '(' && depth == maxParentheses,
			c == 0xe2 && ascii.At(s, stop+1) == 0x80, c == 0xe3 && ascii.At(s, stop+1) == 0x80, // dashes, quotes and CJK stops
			c == 0xc2 && ascii.At(s, stop+1) == 0xa0: // no-break space
			return size, stop
		case c == '(':
			depth++
		case c == ')':
			depth--
		}
		if depth == 0 && !ascii.OneOf(c, ".,:;!?'*_~") {
			size = stop + 1
		}
	}
	return size, stop
}

// SplitURLs returns a text node cut into text and links.
func SplitURLs(n *tree.Node) []*tree.Node {
	var out []*tree.Node
	for from := 0; ; {
		i := strings.Index(n.Text[from:], "://")
		if i < 0 {
			return append(out, n)
		}
		colon := from + i
		start := colon
		for start > from && ascii.IsLetter(n.Text[start-1]) {
			start--
		}
		size, stop := urlSize(n.Text[start:])
		address := n.Text[start : start+size]
		if !isAddress(address, n.Text[start+size:], stop-size) {
			from = max(start+stop, colon+1)
			continue
		}
		out = append(out, tree.NewText(n.Text[:start]))
		n.Skip(start + size)
		out = append(out, &tree.Node{Kind: tree.Link, Href: address, Line: n.Line, Children: []*tree.Node{tree.NewText(address)}})
		from = 0
	}
}

// isAddress tells a URL from the pattern of one, such as https://example.com/<name>. rest follows
// it, and starts with so many bytes of punctuation.
func isAddress(address, rest string, punctuation int) bool {
	scheme, host, _ := strings.Cut(address, "://")
	host, _, _ = strings.Cut(host, "/")
	isPattern := ascii.OneOf(ascii.At(rest, punctuation), "<{[") || ascii.At(rest, 0) == '*'
	return (scheme == "http" || scheme == "https") && !isPattern &&
		strings.Contains(host, ".") && !strings.ContainsAny(host, "*$(") && !strings.Contains(host, "..")
}

var safeSchemes = ascii.SetOf("http https mailto tel ftp")

// IsSafeScheme reports whether a page may link to URLs of a scheme.
func IsSafeScheme(scheme string) bool { return safeSchemes[scheme] }
