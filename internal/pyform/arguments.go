package pyform

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

// arguments is the class of a resource's own inputs, as in Release("r", ReleaseArgs(chart="c")). It has
// no TypedDict, so the dict form passes its keywords to the resource: Release("r", chart="c").
type arguments struct {
	*match.Value
	start int // of the argument, with "args=" if it has that
}

// addArguments makes a group of the class of a resource's inputs. The resource is nil if the class is
// not passed straight to a call.
func (g *grouper) addArguments(class, resource *match.Value) {
	added := g.newGroup(takerOf(class.Member))
	g.addFields(class, added)
	if resource != nil && resource.Callee == (match.Callee{Member: class.Member, Role: match.Inputs}) {
		added.arguments = g.unwrappable(class, resource)
	}
	added.hasNoDicts = added.hasNoDicts || added.arguments == nil
}

// unwrappable returns nil where the keywords cannot be lifted out with no loss.
func (g *grouper) unwrappable(class, resource *match.Value) *arguments {
	// The class is the second argument at the latest where it has no keyword, and the third with one.
	first := resource.Items[:min(len(resource.Items), 3)]
	at := slices.IndexFunc(first, func(item match.Item) bool { return item.Value == class.Node })
	isPositional := func(item match.Item) bool { return item.Key == nil }
	if at < 0 || len(class.Items) == 0 || slices.ContainsFunc(class.Items, isPositional) ||
		slices.ContainsFunc(resource.Items[at+1:], isPositional) {
		return nil
	}
	start := class.Node.Start
	if key := resource.Items[at].Key; key != nil {
		if key.Kind != snippet.Name || key.Text != "args" {
			return nil
		}
		start = key.Start
	}
	opening, closing := wrapping(class.Node, start)
	if strings.Contains(g.code[opening.Start:opening.End]+g.code[closing.Start:closing.End], "#") {
		return nil
	}
	for node := range class.Node.All() {
		// The lines lose an indent, which must change neither a string nor another such class.
		isText := node.Kind == snippet.String || node.Kind == snippet.Template
		if isText && strings.Contains(node.Text, "\n") ||
			node != class.Node && node.Kind == snippet.Call && g.scope.Callee(node.Text).Role == match.Arguments {
			return nil
		}
	}
	return &arguments{class, start}
}

// wrapping returns what stands before the first keyword of a call, and after its last value.
func wrapping(call *snippet.Node, start int) (opening, closing snippet.Span) {
	return snippet.Span{Start: start, End: call.Items[0].Key.Start},
		snippet.Span{Start: call.Items[len(call.Items)-1].Value.End, End: call.End}
}

func (r *rewriter) unwrap(a *arguments) {
	r.imports.release(a.Node.Text)
	opening, closing := wrapping(a.Node, a.start)
	r.replace(closing, "")
	classIndent, classStartsLine := indentAt(r.code, opening.Start)
	keywordIndent, keywordStartsLine := indentAt(r.code, opening.End)
	if keywordStartsLine && !classStartsLine {
		// The keywords stay on the lines below the resource's name.
		r.replace(snippet.Span{Start: opening.Start - len(classIndent), End: a.Node.Open + 1}, "")
		return
	}
	r.replace(opening, "")
	extra, isDeeper := strings.CutPrefix(keywordIndent, classIndent)
	if !keywordStartsLine || !isDeeper || extra == "" {
		return
	}
	at := opening.End
	for line := range strings.Lines(r.code[opening.End:closing.Start]) {
		if strings.HasPrefix(line, keywordIndent) {
			r.replace(snippet.Span{Start: at, End: at + len(extra)}, "")
		}
		at += len(line)
	}
}

// indentAt returns the spaces before an offset, and reports whether they start a line.
func indentAt(code string, offset int) (string, bool) {
	before := strings.TrimRight(code[:offset], " \t")
	return code[len(before):offset], before == "" || strings.HasSuffix(before, "\n")
}
