package tree

// calloutKinds maps the words that open a callout to its data-note.
var calloutKinds = map[string]string{
	"note": "info", "notes": "info", "info": "info", "tip": "info", "hint": "info", "notice": "info",
	"warning": "warning", "warn": "warning", "important": "warning", "caution": "warning",
	"danger": "warning", "attention": "warning", "deprecated": "warning",
}

// NewCallout returns a note or a warning, titled by the word that opened it.
func NewCallout(word string, children []*Node) *Node {
	n := &Node{Kind: Callout, Tag: calloutKinds[word], Title: Label(word), Children: children}
	if n.Tag == "" || word == "info" {
		n.Tag, n.Title = "info", "Note"
	}
	return n
}

// IsCalloutWord reports whether a word in lower case can open a callout.
func IsCalloutWord(word string) bool { return calloutKinds[word] != "" }
