// Package tree is the form in which a text goes from its parser, through the guesses, to the printers.
package tree

// Kind is the type of a node.
type Kind uint8

// The comments name the fields of Node that each kind uses besides Children.
const (
	Text     Kind = iota // Text
	Name                 // Spelling, and Text in the default language
	Code                 // its children are Text and Name nodes
	Style                // Tag: em, strong, del, sub and so on
	Link                 // Href, IsRef, Title
	Image                // as Link, with Attrs, and Text as its alternative
	DeadLink             // Href as written; for a file that could not be included, Title says why
	Checkbox             // Checked
	Break
	Anchor    // ID
	InlineTag // Tag, Closing, Attrs; none is left after parsing

	Marker  // as InlineTag, for a block's HTML tag
	Example // Tag, Closing: the edge of an examples block or a code chooser
	Paragraph
	Heading // Number as its level, ID
	Fence   // Text, Info, Tag as its language, Languages, Missing, Href as the file that it is from
	List    // Tag, Number as its start, Tight
	Item
	Quote
	Callout // Tag as its data-note, Title
	Table
	Row
	Cell // Tag, Attrs
	Rule
	Element   // Tag: dl, dt, dd, or details with its Title
	Chooser   // its children are mostly Variant or Choice nodes
	Variant   // text for some languages: Languages, Missing, Tag as the language that it is written in
	Choice    // text for an operating system or the like: Title
	OtherCode // an example in a language that readers cannot choose: Title
)

// Node is a block or a piece of text. goldmark's own nodes point into the source, which makes them
// awkward to cut and join.
type Node struct {
	Kind                    Kind
	Closing, Tight, Checked bool
	HasID                   bool // ID is final, and unique in the page
	IsRef                   bool // Href is the argument of a ref or relref
	Number                  int
	Line                    int
	Tag, Text, ID           string
	Href, Title             string
	Info                    string
	Attrs                   map[string]string
	Spelling                *Spelling
	// Languages are those whose readers see the node; nil is all. Missing are the ones among them
	// that see it for want of their own.
	Languages, Missing []string
	Children           []*Node
}

// NewText returns a node of plain text.
func NewText(text string) *Node { return &Node{Kind: Text, Text: text} }

// Wrap returns a node that has nothing but its children.
func Wrap(k Kind, children ...*Node) *Node { return &Node{Kind: k, Children: children} }

// Styled returns children inside an inline element, such as em.
func Styled(tag string, children ...*Node) *Node {
	return &Node{Kind: Style, Tag: tag, Children: children}
}

// IsBlock reports whether the node stands outside of paragraphs.
func (n *Node) IsBlock() bool { return n.Kind >= Marker }

// HoldsInlines reports whether the node is a block whose children are text.
func (n *Node) HoldsInlines() bool { return n.Kind == Paragraph || n.Kind == Heading }

// Walk visits nodes in reading order, and skips the children of those for which visit is false.
func Walk(nodes []*Node, visit func(*Node) bool) {
	for _, n := range nodes {
		if visit(n) {
			Walk(n.Children, visit)
		}
	}
}

// Rewrite applies a change to every run of sibling blocks, innermost first.
func Rewrite(blocks []*Node, transform func([]*Node) []*Node) []*Node {
	for _, n := range blocks {
		if len(n.Children) > 0 && !n.HoldsInlines() {
			n.Children = Rewrite(n.Children, transform)
		}
	}
	return transform(blocks)
}

// Contains reports whether a node of the kind is among nodes or below them.
func Contains(nodes []*Node, k Kind) bool {
	found := false
	Walk(nodes, func(n *Node) bool {
		found = found || n.Kind == k
		return !found
	})
	return found
}

// CodeChooser is the Tag of the Example nodes for <!--Start PulumiCodeChooser --> and its end.
const CodeChooser = "PulumiCodeChooser"

// Problem is a warning about a text. The caller knows which text, and makes it a diagnostic.
type Problem struct {
	Kind, Message, Hint string
	Link                string // the destination as written, if a link was turned into text
	Line                int
}
