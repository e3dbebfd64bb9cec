package pyform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

// rewriter gathers the edits that make one form.
type rewriter struct {
	*example
	imports *imports
	edits   []edit
}

type edit struct {
	snippet.Span
	text string
}

func (e *example) rewrite(groups []*group, form lang.Form) string {
	if len(groups) == 0 {
		return e.code
	}
	r := &rewriter{example: e, imports: newImports(e)}
	for _, g := range groups {
		switch {
		case g.pinned:
		case form == lang.ClassForm && r.canBeClasses(g):
			r.writeClasses(g)
		case form == lang.DictForm && r.canBeDicts(g):
			r.writeDicts(g)
		}
	}
	r.edits = append(r.edits, r.imports.edits()...)
	return apply(e.code, r.edits)
}

func (r *rewriter) replace(span snippet.Span, text string) {
	r.edits = append(r.edits, edit{span, text})
}

// apply makes edits, which must not overlap.
func apply(code string, edits []edit) string {
	if len(edits) == 0 {
		return code
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		text.WriteString(code[done:e.Start])
		text.WriteString(e.text)
		done = e.End
	}
	text.WriteString(code[done:])
	return text.String()
}

// class is the class that a resource or a function takes for an object type. Its name is "" if there is none.
func (r *rewriter) class(object *model.Member, takenBy taker) class {
	sdk := r.sdkOf(object)
	return class{module: sdk.Module(object), name: sdk.InputClass(object, takenBy.kind)}
}

func (r *rewriter) typedDict(object *model.Member, takenBy taker) class {
	dict := r.class(object, takenBy)
	dict.name += dictSuffix
	return dict
}

func (r *rewriter) canBeClasses(g *group) bool {
	for _, object := range g.objects {
		if object.Node.Kind == snippet.Dict && !r.imports.canName(r.class(object.Member, g.takenBy)) {
			return false
		}
	}
	return true
}

func (r *rewriter) writeClasses(g *group) {
	for _, v := range g.variables {
		if v.Value.Kind == snippet.Dict {
			r.annotate(v, "")
		}
	}
	for _, object := range g.objects {
		if object.Node.Kind == snippet.Dict {
			r.respell(object, r.imports.name(r.class(object.Member, g.takenBy))+"(", classSpelling)
		}
	}
}

func (r *rewriter) canBeDicts(g *group) bool {
	if g.hasNoDicts || g.arguments != nil && !r.takesDicts(g.arguments.Member) {
		return false
	}
	for _, object := range g.objects {
		// An SDK takes no dicts for the types of other packages.
		isForeign := object.Member.Package != g.takenBy.pkg
		if isForeign || !r.takesDicts(object.Member) || !r.isTypedAsDict(object) {
			return false
		}
	}
	for _, v := range g.variables {
		if v.Value.Kind == snippet.Call && !r.imports.canName(r.typedDict(v.member, g.takenBy)) {
			return false
		}
	}
	return true
}

func (r *rewriter) takesDicts(m *model.Member) bool { return r.sdkOf(m).TakesDicts(m) }

// isTypedAsDict reports whether a class would still be told from the other variants of its union as a dict.
func (r *rewriter) isTypedAsDict(object *match.Value) bool {
	if object.Node.Kind == snippet.Dict || object.Type.Kind != model.Union {
		return true
	}
	dict := &snippet.Node{Kind: snippet.Dict}
	for _, item := range object.Items {
		if item.Key != nil {
			key := &snippet.Node{Kind: snippet.String, Text: item.Key.Text}
			dict.Items = append(dict.Items, snippet.Item{Key: key, Value: item.Value})
		}
	}
	variant := match.Variant(dict, object.Type, r.scope)
	return variant != nil && variant.Member == object.Member
}

func (r *rewriter) writeDicts(g *group) {
	if g.arguments != nil {
		r.unwrap(g.arguments)
	}
	for _, v := range g.variables {
		if v.Value.Kind == snippet.Call {
			r.annotate(v, r.imports.name(r.typedDict(v.member, g.takenBy)))
		}
	}
	for _, object := range g.objects {
		if object.Node.Kind == snippet.Call {
			r.imports.release(object.Node.Text)
			r.respell(object, "{", dictSpelling)
		}
	}
}

// spelling is the punctuation of one form.
type spelling struct{ quote, separator, padding, closing string }

var (
	classSpelling = spelling{separator: "=", closing: ")"}
	dictSpelling  = spelling{quote: `"`, separator: ":", padding: " ", closing: "}"}
)

// respell changes the brackets, the keys and the separators of one object.
func (r *rewriter) respell(object *match.Value, opening string, to spelling) {
	node := object.Node
	sdk := r.sdkOf(object.Member)
	r.replace(snippet.Span{Start: node.Start, End: node.Open + 1}, opening)
	for _, item := range object.Items {
		if item.Field == nil {
			continue // an elision
		}
		r.replace(item.Key.Span, to.quote+sdk.FieldName(item.Field)+to.quote)
		separator := snippet.Span{Start: item.Separator, End: item.Separator + 1}
		if isSpaces(r.code[item.Key.End:separator.Start]) {
			separator.Start = item.Key.End
		}
		if isSpaces(r.code[separator.End:item.Value.Start]) {
			separator.End = item.Value.Start
			r.replace(separator, to.separator+to.padding)
		} else {
			r.replace(separator, to.separator)
		}
	}
	r.replace(snippet.Span{Start: node.End - 1, End: node.End}, to.closing)
}

func isSpaces(text string) bool { return strings.Trim(text, " \t") == "" }
