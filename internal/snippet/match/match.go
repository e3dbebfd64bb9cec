// Package match holds written code against schemas: a call against the member that it names, and a
// literal against the type that is expected there. It changes nothing and reports nothing. It gives a
// tree from which one caller rewrites code and another finds mistakes.
package match

import (
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
)

// Names says what the names in one piece of code mean, given its language and its imports.
type Names interface {
	// Callee returns what a dotted name calls. Its Member is nil if that is unknown.
	Callee(name string) Callee
	// Inputs returns the node whose items are a call's inputs: the call itself, or a literal among its
	// arguments. It returns nil if there is none to read.
	Inputs(call *snippet.Node, callee Callee) *snippet.Node
	// Key returns the name that an item of a node spells out. It reports false if the name is computed.
	Key(node *snippet.Node, item snippet.Item) (string, bool)
	// Field returns the field that a keyword or a key names, or nil.
	Field(of Callee, key string) *model.Field
	// External returns the member of another package that a reference names, or nil.
	External(ref *model.Ref) *model.Member
}

// Role is the way in which code uses a member.
type Role uint8

// The roles.
const (
	Inputs    Role = iota // calls a resource's constructor or a function
	Lookup                // calls a resource's static get
	Arguments             // builds the class that holds a resource's inputs
	Object                // builds an object type, as a class or as a literal
)

// Callee is a member in one role.
type Callee struct {
	Member *model.Member
	Role   Role
}

// Fields lists the fields that code may set.
func (c Callee) Fields() []*model.Field {
	switch c.Role {
	case Lookup:
		return c.Member.State
	case Object:
		return c.Member.Fields
	}
	return c.Member.Inputs
}

// Value is a node with what the schema says of it.
type Value struct {
	Node *snippet.Node
	// Type is what is expected here. It is nil for an outermost call, and for an item with no field.
	Type *model.Type
	// Callee is set where the node is a call or a literal of a member.
	Callee
	// Holder is the node that has the member's fields as its items. It may be nil.
	Holder *snippet.Node
	// Items has one entry for each item of Holder, or of a list or a map that fits Type. Elsewhere it is nil.
	Items []Item
}

// Item is an item of a node with what the schema says of it.
type Item struct {
	snippet.Item
	Field *model.Field // nil in a list or a map, for an item with no key, and for a key that names no field
	Typed *Value
}

// Result is what one walk finds.
type Result struct {
	// Value is the node that the walk began at.
	Value *Value
	// Calls are the calls of members that stand where no type is expected, such as at the top or inside
	// an expression. They include Value if it is one.
	Calls []*Value
}

// Walk matches a node, and all that is in it. The type that is expected of the node may be nil.
func Walk(node *snippet.Node, expected *model.Type, names Names) Result {
	w := &walker{names: names}
	value := w.value(node, expected)
	return Result{Value: value, Calls: w.calls}
}

type walker struct {
	names Names
	calls []*Value
}

func (w *walker) value(node *snippet.Node, expected *model.Type) *Value {
	v := &Value{Node: node, Type: expected}
	variant := w.variant(node, expected)
	switch {
	case variant == nil:
		w.untyped(v)
	case variant.Kind == model.Object:
		v.Callee, v.Holder = Callee{Member: variant.Member, Role: Object}, node
		w.fields(v)
	default:
		v.Items = make([]Item, len(node.Items))
		for i, item := range node.Items {
			v.Items[i] = Item{Item: item, Typed: w.value(item.Value, variant.Elem)}
		}
	}
	return v
}

// untyped looks for calls of members in a value of which the schema says nothing.
func (w *walker) untyped(v *Value) {
	var holder *snippet.Node
	if v.Node.Kind == snippet.Call {
		holder = w.call(v)
	}
	if holder == v.Node {
		return
	}
	for _, item := range v.Node.Items {
		if item.Key != nil && len(item.Key.Items) > 0 {
			w.value(item.Key, nil)
		}
		if item.Value != holder {
			w.value(item.Value, nil)
		}
	}
}

// call adds a call of a member to the calls, and returns the node that it has walked for the inputs, if any.
func (w *walker) call(v *Value) *snippet.Node {
	callee := w.names.Callee(v.Node.Text)
	if callee.Member == nil {
		return nil
	}
	// Where a class of the wrong type stands, the call speaks for itself, and the value stays untyped.
	if v.Type != nil {
		v = &Value{Node: v.Node}
	}
	v.Callee, v.Holder = callee, w.names.Inputs(v.Node, callee)
	w.calls = append(w.calls, v)
	if v.Holder != nil {
		w.fields(v)
	}
	return v.Holder
}

func (w *walker) fields(v *Value) {
	v.Items = make([]Item, len(v.Holder.Items))
	for i, item := range v.Holder.Items {
		field := w.field(v.Callee, v.Holder, item)
		var expected *model.Type
		if field != nil {
			expected = field.Type
		}
		v.Items[i] = Item{Item: item, Field: field, Typed: w.value(item.Value, expected)}
	}
}

func (w *walker) field(of Callee, node *snippet.Node, item snippet.Item) *model.Field {
	key, ok := w.names.Key(node, item)
	if !ok {
		return nil
	}
	return w.names.Field(of, key)
}
