package syntax

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

// markRefs swaps each ref, relref and escaped shortcode for a mark.
func (j *job) markRefs(text string) string {
	var b strings.Builder
	for searched := 0; ; {
		i := strings.Index(text[searched:], "{{")
		if i < 0 {
			return b.String() + text
		}
		i += searched
		if t, ok := scanRef(text[i:]); ok {
			b.WriteString(text[:i])
			b.WriteString(j.mark(t))
			text, searched = text[i+len(t.typed):], 0
		} else {
			searched = i + 1
		}
	}
}

func scanRef(s string) (token, bool) {
	if strings.HasPrefix(s, "{{</*") || strings.HasPrefix(s, "{{%/*") {
		return scanEscaped(s[:min(len(s), maxShortcode)])
	}
	code, size := scanShortcode(s)
	if code.name != "ref" && code.name != "relref" {
		return token{}, false
	}
	argument := code.argument("path", 0)
	return token{typed: s[:size], argument: argument}, argument != ""
}

// scanEscaped reads Hugo's way to show a shortcode: {{</* name */>}}.
func scanEscaped(s string) (token, bool) {
	opening, closing := "{{%", "%}}"
	if s[2] == '<' {
		opening, closing = "{{<", ">}}"
	}
	body, _, closed := strings.Cut(s[len(opening+"/*"):], "*/"+closing)
	return token{typed: opening + "/*" + body + "*/" + closing, escaped: opening + body + closing}, closed
}

// NamesSchemaPart tells the argument of Pulumi's ref from that of Hugo's, which names a page.
func NamesSchemaPart(argument string) bool { return strings.Contains(argument, "#/") }

// refNode returns the link that a ref in running text stands for.
func (j *job) refNode(t *token, line int) *tree.Node {
	text := tree.NewText(t.argument)
	if NamesSchemaPart(t.argument) {
		text = tree.Wrap(tree.Code, j.refName(t.argument))
	}
	return &tree.Node{Kind: tree.Link, Href: t.argument, IsRef: true, Line: line, Children: []*tree.Node{text}}
}

// refName returns the name of what a ref leads to. One that leads nowhere reads as the name that it ends with.
func (j *job) refName(ref string) *tree.Node {
	name := ref
	if decoded, err := url.PathUnescape(name); err == nil {
		name = Clean(decoded)
	}
	s := &tree.Spelling{Names: map[string]string{"": name[strings.LastIndexAny(name, "/:")+1:]}}
	if j.RefNames != nil {
		maps.Copy(s.Names, j.RefNames(ref))
	}
	return j.nameNode(s)
}

// checkRefInCode reports a ref that leads nowhere and, being no link, would not be checked later.
func (j *job) checkRefInCode(ref string, line int) {
	if j.RefNames != nil && j.RefNames(ref) == nil {
		j.report(UnknownRef(ref, line))
	}
}

// UnknownRef returns the problem of a ref that names nothing, with the forms that suit its kind of member.
func UnknownRef(ref string, line int) tree.Problem {
	const form = "write it as #/%s/TOKEN, with %s after it for a field, and %%2F for a slash in TOKEN"
	hint := "write it as #/resources/TOKEN, #/functions/TOKEN or #/types/TOKEN"
	switch {
	case strings.Contains(ref, "#/resources/"):
		hint = fmt.Sprintf(form, "resources", "/inputProperties/NAME or /properties/NAME")
	case strings.Contains(ref, "#/functions/"):
		hint = fmt.Sprintf(form, "functions", "/inputs/properties/NAME or /outputs/properties/NAME")
	case strings.Contains(ref, "#/types/"):
		hint = fmt.Sprintf(form, "types", "/properties/NAME")
	}
	return tree.Problem{Kind: "unknown ref", Message: fmt.Sprintf("ref %s names nothing in this site", ref), Hint: hint, Line: line}
}

// setDestination gives a link or an image its destination as written, with each ref as its argument.
func (j *job) setDestination(n *tree.Node, marked string) {
	before, t, _ := j.cutToken(marked)
	n.IsRef = before == "" && t != nil && t.argument != ""
	n.Href = tree.Plain(j.expand(nil, marked, 0, func(t *token, _ int) []*tree.Node {
		return []*tree.Node{tree.NewText(cmp.Or(t.argument, j.unmark(t.typed)))}
	}))
}
