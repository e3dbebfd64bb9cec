package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
	"github.com/docgen/docgen/internal/snippet/scope"
)

// checkValue checks a call or a literal, and all that the schema types inside it.
func (e *example) checkValue(v *match.Value) {
	if v.Holder != nil {
		e.checkFields(v)
	}
	if v.Type != nil && v.Type.Kind == model.Enum && v.Node.Kind == snippet.String {
		e.checkEnumString(v.Node, v.Type.Member)
	}
	for _, item := range v.Items {
		// A call with no type is among the walk's calls, and is checked from there.
		if item.Typed.Type != nil {
			e.checkValue(item.Typed)
		}
	}
}

func (e *example) checkEnumString(node *snippet.Node, enum *model.Member) {
	var values []string
	for _, v := range enum.Values {
		values = append(values, fmt.Sprint(v.Value))
	}
	isPlaceholder := node.Text == "" || strings.ContainsAny(node.Text, `<{$\|…`) || strings.Contains(node.Text, "...")
	if !isPlaceholder && !slices.Contains(values, node.Text) {
		e.reportValue(node, enum, `"`+node.Text+`"`, scope.Nearest(node.Text, values))
	}
}

func (e *example) checkFields(v *match.Value) {
	p := e.scope.PackageOf(v.Member)
	// The schema does not prove the fields of an overlay, and an object type with none stands for any data.
	if !p.SDK.NamesFields(v.Member) || v.Role == match.Object && len(v.Fields()) == 0 {
		return
	}
	given := map[*model.Field]bool{}
	isComplete := true
	for i, item := range v.Items {
		key, isSpelled := e.scope.Key(v.Holder, item.Item)
		isOwn := v.Holder.Kind == snippet.Call && v.Role != match.Object
		switch {
		case item.Field != nil:
			given[item.Field] = true
			e.checkDeprecation(item.Key, item.Field.Doc, v.Member.Name+"."+item.Field.Name)
		case isOwn && isSpelled && e.scope.IsOwnKeyword(key):
			isComplete = isComplete && key != "args"
		case isSpelled:
			// The misspelled name may be the required one.
			isComplete = false
			e.reportField(v, item.Key, p)
		case !isOwn || !isResourceName(v, i):
			isComplete = false
		}
	}
	// A provider's inputs may come from the stack's config or from the environment.
	if isComplete && v.Role != match.Lookup && !v.Member.IsProvider {
		e.checkRequired(v, given, p)
	}
}

func isResourceName(v *match.Value, position int) bool {
	value := v.Items[position].Value
	isSpread := value.Kind == snippet.Expression && len(value.Items) > 0 && value.Items[0].Value.Text == "*"
	return position == 0 && v.Role == match.Inputs && v.Member.Kind == model.KindResource && value.Kind != snippet.Elision && !isSpread
}

func (e *example) reportField(v *match.Value, key *snippet.Node, p *scope.Package) {
	var names []string
	for _, f := range v.Fields() {
		names = append(names, p.Key(f))
	}
	noun := "input"
	if v.Role == match.Object {
		noun = "field"
	}
	e.report(key.Start, Finding{
		Rule: UnknownField, Subject: v.Member.Name + "." + key.Text,
		Message: fmt.Sprintf("%s has no %s %q", v.Member.Name, noun, key.Text),
		Hint:    hintOf(scope.Nearest(key.Text, names), "remove it, or use one of its "+noun+"s"),
	})
}

func (e *example) checkRequired(v *match.Value, given map[*model.Field]bool, p *scope.Package) {
	for _, f := range v.Fields() {
		isFilledIn := f.HasDefault() || f.Const != nil || len(f.Env) > 0
		if given[f] || isFilledIn || !f.Required || !p.SDK.IsRequired(f) || e.isAbridged() {
			continue
		}
		e.report(v.Node.Start, Finding{
			Rule: MissingInput, Subject: v.Member.Name + "." + f.Name,
			Message: fmt.Sprintf("%s lacks the required %q", v.Member.Name, p.Key(f)),
			Hint:    `add it, or a comment with "..." if the example is not meant to be complete`,
		})
	}
}
