package pyform

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

// group is objects that must all have one form.
type group struct {
	takenBy   taker
	objects   []*match.Value // each is a class or a dict
	arguments *arguments     // the class of a resource's inputs, if the objects are in one
	variables []variable     // those that hold some of the objects

	pinned     bool // something in it is not understood, so it stays as written
	hasNoDicts bool // it cannot become dicts, though it can become classes

	mergedInto *group
}

// taker is what objects are passed to. A resource and a function may take different classes for one type.
type taker struct {
	kind model.Kind
	pkg  *model.Package
}

func takerOf(m *model.Member) taker { return taker{m.Kind, m.Package} }

// variable is a statement that assigns an object.
type variable struct {
	snippet.Statement
	member *model.Member
}

// reference is a variable's name where an object is expected.
type reference struct {
	expected *model.Type
	takenBy  taker
	group    *group // nil for an argument of a resource or a function, which takes both forms
}

// grouper finds the groups of one example.
type grouper struct {
	*example
	all        []*group
	references map[string][]reference // by variable, until its assignment is met
}

// groups reads the statements from last to first, so that a variable's uses are known at its assignment.
func (e *example) groups() []*group {
	g := &grouper{example: e, references: map[string][]reference{}}
	for _, statement := range slices.Backward(e.file.Statements) {
		if statement.Variable == nil || !g.addVariable(statement) {
			g.addCalls(match.Walk(statement.Value, nil, e.scope).Calls)
		}
	}
	for _, references := range g.references {
		for _, r := range references {
			if r.group != nil {
				r.group.pinned = true
			}
		}
	}
	return g.merged()
}

func (g *grouper) newGroup(takenBy taker) *group {
	g.all = append(g.all, &group{takenBy: takenBy})
	return g.all[len(g.all)-1]
}

func (g *grouper) addCalls(calls []*match.Value) {
	// A resource comes before the class of its inputs, among the calls as in the text.
	passed := map[*snippet.Node]*match.Value{}
	for _, call := range calls {
		switch call.Role {
		case match.Object:
			// What takes this object is unknown, and may not take a dict.
			loose := g.newGroup(g.likelyTaker(call.Member, call.Node.Text))
			loose.hasNoDicts = true
			g.addObject(call, loose)
		case match.Arguments:
			g.addArguments(call, passed[call.Node])
		default:
			for _, item := range call.Items {
				passed[item.Value] = call
				g.addValue(item.Typed, nil, takerOf(call.Member))
			}
		}
	}
}

// likelyTaker tells what takes an object from the name that the example gives its class.
func (g *grouper) likelyTaker(object *model.Member, written string) taker {
	class := g.sdkOf(object).InputClass(object, model.KindFunction)
	if class != "" && strings.HasSuffix("."+written, "."+class) {
		return taker{model.KindFunction, object.Package}
	}
	return taker{model.KindResource, object.Package}
}

// addValue adds the objects in a value to a group. With no group, each outermost object starts its own.
func (g *grouper) addValue(v *match.Value, to *group, takenBy taker) {
	switch {
	case v.Type == nil || !mayHoldObject(v.Type):
	case v.Member != nil && to == nil:
		g.addObject(v, g.newGroup(takenBy))
	case v.Member != nil:
		g.addObject(v, to)
	case v.Items != nil:
		for _, item := range v.Items {
			g.addValue(item.Typed, to, takenBy)
		}
	case v.Node.Kind == snippet.Name:
		g.references[v.Node.Text] = append(g.references[v.Node.Text], reference{v.Type, takenBy, to})
	case to != nil && !isFormless(v.Node):
		to.pinned = true
	}
}

func (g *grouper) addObject(v *match.Value, to *group) {
	to.objects = append(to.objects, v)
	g.addFields(v, to)
}

func (g *grouper) addFields(v *match.Value, to *group) {
	given := make(map[*model.Field]bool, len(v.Items))
	isElided := false
	for _, item := range v.Items {
		switch {
		case item.Key == nil && item.Value.Kind == snippet.Elision:
			isElided = true
		case item.Field == nil || given[item.Field]:
			to.pinned = true
		case item.Value.Kind == snippet.Null && v.Role == match.Object:
			to.hasNoDicts = true // Only the newest SDKs let a TypedDict hold None.
		}
		given[item.Field] = true
		g.addValue(item.Typed, to, to.takenBy)
	}
	// A class may have a default for a required field, but a TypedDict never has.
	isMissing := func(f *model.Field) bool { return f.Required && !given[f] }
	if v.Role == match.Object && !isElided && slices.ContainsFunc(v.Fields(), isMissing) {
		to.hasNoDicts = true
	}
}

func mayHoldObject(t *model.Type) bool {
	for named := range t.Named() {
		if named.Kind == model.Object || named.Kind == model.External && named.Ref.Kind == model.KindType {
			return true
		}
	}
	return false
}

// isFormless reports whether a value is plainly neither a class nor a dict.
func isFormless(node *snippet.Node) bool {
	switch node.Kind {
	case snippet.String, snippet.Template, snippet.Scalar, snippet.Null, snippet.Elision:
		return true
	}
	return false
}

// merged returns the groups that are left when each has joined the one that it was merged into.
func (g *grouper) merged() []*group {
	var roots []*group
	for _, part := range g.all {
		root := part.root()
		if root == part {
			roots = append(roots, root)
			continue
		}
		root.objects = append(root.objects, part.objects...)
		root.variables = append(root.variables, part.variables...)
		// Two classes of a resource's inputs that share a variable are too rare to follow.
		root.pinned = root.pinned || part.pinned || part.arguments != nil && root.arguments != nil
		root.hasNoDicts = root.hasNoDicts || part.hasNoDicts
		if part.arguments != nil {
			root.arguments = part.arguments
		}
	}
	return roots
}

func (g *group) root() *group {
	for g.mergedInto != nil {
		if above := g.mergedInto.mergedInto; above != nil {
			g.mergedInto = above
		}
		g = g.mergedInto
	}
	return g
}
