// Package snippet reads the imports, calls and literals of written code into one small tree, whatever
// the language. It is no compiler: examples have elisions and mistakes, so it accepts any text, and
// calls what it does not understand an Expression. Time is linear in the text, and depth is bounded.
package snippet

import "iter"

// MaxDepth is the number of brackets that may be open at once. What lies deeper is one Broken node.
const MaxDepth = 100

// Span is a range of bytes of the code.
type Span struct{ Start, End int }

// Reader reads code in one language.
type Reader func(code string) *File

// File is one piece of written code.
type File struct {
	Imports    []Import
	Statements []Statement // all but the imports
}

// Import is one import statement.
type Import struct {
	Span
	From  string // the module that the names are taken from; "" where they are modules themselves
	Names []ImportedName
}

// ImportedName is one entry of an import, such as "pulumi_aws as aws".
type ImportedName struct {
	Span
	Name  string // a module's path, or a name in From; "*" for all of that module's names
	Alias string // "" if there is none
}

// Statement is an expression, which may be assigned to a variable.
type Statement struct {
	Variable   *Node // a Name, or nil
	Annotation *Node // the variable's declared type, or nil
	Value      *Node
}

// Kind is what a node is.
type Kind uint8

// The kinds of node.
const (
	Expression Kind = iota // anything else; Items are its parts, among which calls may be found
	Name                   // Text is the dotted name
	String                 // Text is what stands between the quotes, with escapes as written
	Template               // a string with code in it; Text is as for String
	Scalar                 // a number or a boolean; Text is as written
	Null                   // the language's absent value
	Call                   // Text is the dotted name that is called; Items are the arguments
	List                   // Items have no keys
	Dict                   // keys and values: a literal, or a chain of builder calls; Text is its class, if it names one
	Elision                // "..."
	Broken                 // brackets or quotes that do not pair, or entries that run together
)

// Node is one value. A name that follows another expression, as in f().x, has a Text that starts with a dot.
type Node struct {
	Span
	Kind  Kind
	Text  string
	Open  int // the offset of the opening bracket of a Call, List or Dict; the closing one is at End-1
	Items []Item
}

// Item is an argument, an element or an entry. One that spreads another value is an Expression with no key.
type Item struct {
	Key       *Node // nil if it has none
	Separator int   // the offset of the one byte between the key and the value
	Value     *Node
}

// All yields the node and everything in it, keys included, in the order of the text.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.visit(yield) }
}

func (n *Node) visit(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, item := range n.Items {
		if item.Key != nil && !item.Key.visit(yield) {
			return false
		}
		if !item.Value.visit(yield) {
			return false
		}
	}
	return true
}
