package syntax

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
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

// builtIn are the shortcodes that enclose blocks.
var builtIn = ascii.SetOf("notes chooser choosable")

var (
	lineBreaksToSpaces = strings.NewReplacer("\n", " ", "\t", " ")
	shortcodeName      = regexp.MustCompile(`^[A-Za-z][\w./-]*$`)
	// The bare form closes examples in some published schemas.
	bareExample    = regexp.MustCompile(`^\{\{ *(/)(examples?) *\}\}`)
	chooserComment = regexp.MustCompile(`^<!-- *(Start|End) ` + tree.CodeChooser + ` *-->`)
	argumentSyntax = regexp.MustCompile(`(?:([\w-]+)=)?(?:"((?:\\.|[^"\\])*)"|'([^']*)'|` + "`([^`]*)`" + `|(\S+))`)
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
	if !found || !ascii.OneOf(ascii.At(body, len(body)-1), "%>") || strings.Contains(body, "\n\n") || strings.Contains(body, "{{") {
		return code, 0
	}
	size = len(body) + len("{{%}}")
	body, code.closing = strings.CutPrefix(strings.TrimSpace(lineBreaksToSpaces.Replace(body[:len(body)-1])), "/")
	if end := len(body) - 1; ascii.At(body, end) == '/' && (ascii.OneOf(ascii.At(body, end-1), ` "`) || !strings.Contains(body, " ")) {
		body, code.empty = body[:end], true
	}
	code.name, code.arguments, _ = strings.Cut(strings.TrimSpace(body), " ")
	if !shortcodeName.MatchString(code.name) {
		return shortcode{}, 0
	}
	return code, size
}

// argument returns the value given by name, or else at a position among those without a name.
func (s shortcode) argument(name string, position int) (value string) {
	for _, m := range argumentSyntax.FindAllStringSubmatch(s.arguments, -1) {
		given := strings.ReplaceAll(m[2], `\"`, `"`) + strings.Join(m[3:], "")
		switch m[1] {
		case "":
			if position == 0 {
				value = given
			}
			position--
		case name:
			return given
		}
	}
	return value
}

// marksExample reports whether the shortcode is the edge of an example or of several.
func (s shortcode) marksExample() bool {
	return s.name == "examples" || s.name == "example" || s.name == tree.CodeChooser
}

// builtInBlock returns the node for one of the builtIn shortcodes.
func (j *job) builtInBlock(s shortcode, children []*tree.Node) *tree.Node {
	s.arguments = strings.ReplaceAll(j.unmark(s.arguments), ", ", ",")
	kind := strings.ToLower(s.argument("type", 0))
	switch s.name {
	case "notes":
		return tree.NewCallout(kind, children)
	case "chooser":
		return tree.Wrap(tree.Chooser, children...)
	}
	if languages := s.argument("language", -1); languages != "" {
		return choosable("language", languages, children)
	}
	return choosable(kind, cmp.Or(s.argument("values", 1), s.argument("value", 0)), children)
}

// choosable returns the block of {{% choosable TYPE VALUES %}}. Only languages follow the reader's
// choice; the blocks of any other chooser are all shown, each under its title.
func choosable(chooserType, values string, children []*tree.Node) *tree.Node {
	names := strings.FieldsFunc(strings.ToLower(values), func(r rune) bool { return r == ',' || r == ' ' })
	if chooserType != "language" || len(names) == 0 {
		return &tree.Node{Kind: tree.Choice, Title: tree.LabelAll(names), Children: children}
	}
	n := &tree.Node{Kind: tree.Variant, Children: children}
	for i, name := range names {
		names[i] = tree.Canonical(name)
		if tree.IsPulumi(names[i]) && !slices.Contains(n.Languages, names[i]) {
			n.Languages = append(n.Languages, names[i])
		}
	}
	n.Title, n.Tag = tree.LabelAll(names), names[0]
	if len(n.Languages) > 0 {
		n.Tag = n.Languages[0]
	}
	return n
}

// exampleMarkerParser reads the markers of examples. Any other shortcode that is still in the source
// stays as typed.
type exampleMarkerParser struct{}

func (exampleMarkerParser) Trigger() []byte { return []byte("{<") }

func (exampleMarkerParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	j := jobOf(pc)
	_, segment := block.PeekLine()
	code, size := scanShortcode(j.source[segment.Start:segment.Stop])
	if size == 0 {
		return nil
	}
	if code.marksExample() {
		block.Advance(size)
		return &carrier{node: &tree.Node{Kind: tree.Example, Tag: code.name, Closing: code.closing}}
	}
	if !code.closing {
		j.report(tree.Problem{
			Kind:    "unknown shortcode",
			Message: fmt.Sprintf("the %s shortcode has no meaning here, and is shown as typed", code.name),
			Hint:    "use chooser, choosable, notes or ref",
			Line:    j.lineAt(segment.Start),
		})
	}
	return literal(block, size)
}
