package syntax

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// shortcode is one of Hugo's {{% name arguments %}} or {{< name arguments >}}.
type shortcode struct {
	name, arguments string
	closing, empty  bool // {{< /name >}}, {{< name />}}
}

const maxShortcode = 1024

var (
	// The bare form closes examples in some published schemas.
	bareExample    = regexp.MustCompile(`^\{\{ *(/)(examples?) *\}\}`)
	chooserComment = regexp.MustCompile(`^<!-- *(Start|End) ` + tree.CodeChooser + ` *-->`)
	argumentSyntax = regexp.MustCompile(`(?:([\w-]+)=)?(?:"([^"]*)"|'([^']*)'|` + "`([^`]*)`" + `|(\S+))`)
)

// scanShortcode reads the shortcode that starts s. Its size is 0 if there is none.
func scanShortcode(s string) (code shortcode, size int) {
	s = s[:min(len(s), maxShortcode)]
	if strings.HasPrefix(s, "<!--") {
		if m := chooserComment.FindStringSubmatch(s); m != nil {
			return shortcode{name: tree.CodeChooser, closing: m[1] == "End"}, len(m[0])
		}
	}
	if !strings.HasPrefix(s, "{{") {
		return code, 0
	}
	if !ascii.OneOf(ascii.At(s, 2), "%<") {
		if m := bareExample.FindStringSubmatch(s); m != nil {
			return shortcode{name: m[2], closing: true}, len(m[0])
		}
		return code, 0
	}
	body, _, found := strings.Cut(s[3:], "}}")
	if !found || !ascii.OneOf(ascii.At(body, len(body)-1), "%>") || strings.Contains(body, "\n") || strings.Contains(body, "{{") {
		return code, 0
	}
	size = len(body) + len("{{%}}")
	body, code.closing = strings.CutPrefix(strings.TrimSpace(body[:len(body)-1]), "/")
	if end := len(body) - 1; ascii.At(body, end) == '/' && ascii.OneOf(ascii.At(body, end-1), ` "`) {
		body, code.empty = body[:end], true
	}
	code.name, code.arguments, _ = strings.Cut(strings.TrimSpace(body), " ")
	if !ascii.IsLetter(ascii.At(code.name, 0)) {
		return shortcode{}, 0
	}
	return code, size
}

// argument returns the value given by name, or else at a position among those without a name.
func (s shortcode) argument(name string, position int) (value string) {
	for _, m := range argumentSyntax.FindAllStringSubmatch(strings.ReplaceAll(s.arguments, ", ", ","), -1) {
		if m[1] == name {
			return strings.Join(m[2:], "")
		}
		if m[1] == "" {
			if position == 0 {
				value = strings.Join(m[2:], "")
			}
			position--
		}
	}
	return value
}

// marker returns the node for a shortcode that is the edge of a block, or nil.
func (s shortcode) marker() *tree.Node {
	n := &tree.Node{Kind: tree.Marker, Tag: s.name, Closing: s.closing}
	switch s.name {
	case "examples", "example", tree.CodeChooser:
		n.Kind = tree.Example
	case "notes":
		n.Attrs = map[string]string{"type": s.argument("type", 0)}
	case "chooser", "choosable":
		n.Attrs = map[string]string{"type": s.argument("type", 0), "values": s.argument("values", 1)}
		if n.Attrs["values"] == "" {
			n.Attrs["values"] = s.argument("value", 0)
		}
	default:
		return nil
	}
	if s.empty {
		n.Tag = separator
	}
	return n
}

type shortcodeParser struct{}

func (shortcodeParser) Trigger() []byte { return []byte("{<") }

func (shortcodeParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	j := jobOf(pc)
	_, segment := block.PeekLine()
	rest := j.source[segment.Start:segment.Stop]
	code, size := scanShortcode(rest)
	if size == 0 {
		return nil
	}
	block.Advance(size)
	n := code.marker()
	if n == nil {
		n = tree.NewText(j.spell(rest[:size], j.Language))
		if !code.closing {
			j.report(tree.Problem{
				Kind:    "unknown shortcode",
				Message: fmt.Sprintf("%s is not a shortcode that docgen knows, and is shown as typed", n.Text),
				Hint:    "use chooser, choosable, notes, ref PATH or relref PATH",
				Line:    j.lineAt(segment.Start),
			})
		}
	}
	for name, value := range n.Attrs {
		n.Attrs[name] = j.spell(value, j.Language)
	}
	n.Line = j.lineAt(segment.Start)
	return &carrier{node: n}
}
