package pyform

import (
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

// dictSuffix makes the name of a class into that of its TypedDict.
const dictSuffix = "Dict"

// addVariable makes a group of the object that a statement assigns, joined to the groups that use the
// variable. It does nothing and reports false unless every use of the variable expects that same object:
// code that reads conn.host would break if conn became a dict.
func (g *grouper) addVariable(statement snippet.Statement) bool {
	name := statement.Variable.Text
	references := g.references[name]
	if g.uses[name] != len(references)+1 {
		return false
	}
	member, takenBy := g.assignedObject(statement, references)
	if member == nil {
		return false
	}
	for _, r := range references {
		if r.expected.Kind != model.Object || r.expected.Member != member || r.takenBy != takenBy {
			return false
		}
	}
	walked := match.Walk(statement.Value, &model.Type{Kind: model.Object, Member: member}, g.scope)
	if walked.Value.Member == nil {
		return false
	}
	assigned := g.newGroup(takenBy)
	assigned.variables = []variable{{statement, member}}
	g.addValue(walked.Value, assigned, takenBy)
	g.addCalls(walked.Calls)
	for _, r := range references {
		if r.group != nil && r.group.root() != assigned {
			r.group.root().mergedInto = assigned
		}
	}
	delete(g.references, name)
	return true
}

// assignedObject returns the object type of a variable, from its annotation, its first use or its class.
func (g *grouper) assignedObject(statement snippet.Statement, references []reference) (*model.Member, taker) {
	class := ""
	switch {
	case statement.Annotation != nil && statement.Annotation.Kind == snippet.Name:
		class = strings.TrimSuffix(statement.Annotation.Text, dictSuffix)
	case statement.Annotation != nil:
	case len(references) > 0:
		return references[0].expected.Member, references[0].takenBy
	case statement.Value.Kind == snippet.Call:
		class = statement.Value.Text
	}
	callee := g.scope.Callee(class)
	if callee.Role != match.Object {
		return nil, taker{}
	}
	return callee.Member, g.likelyTaker(callee.Member, class)
}

// annotate gives a variable that now holds a dict the type that checkers need, and takes it from a class.
func (r *rewriter) annotate(v variable, class string) {
	annotation := snippet.Span{Start: v.Variable.End, End: v.Variable.End}
	if v.Annotation != nil {
		annotation.End = v.Annotation.End
		r.imports.release(v.Annotation.Text)
	}
	if class == "" {
		r.replace(annotation, "")
	} else {
		r.replace(annotation, ": "+class)
	}
}
