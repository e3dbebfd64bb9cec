package snippet

import (
	"slices"
	"strings"
)

// unnamedClass is the Text of a literal whose class is left to the compiler, as in C#'s new() { … }.
const unnamedClass = "new"

// skipPrefixes passes over what stands before a value and says nothing of it. It reports whether that ended
// in an empty pair of brackets. It always leaves a token for the value.
func (p *parser) skipPrefixes() (endsInBrackets bool) {
	for {
		rest := p.tokens[p.position:]
		switch {
		case len(rest) > 2 && slices.ContainsFunc(p.syntax.prefixes, rest[0].is) && startsValue(&rest[1]):
			p.position++
			endsInBrackets = false
		case len(rest) > 3 && p.syntax.hasClassLiterals && rest[0].kind == openToken && !rest[0].is("{") &&
			rest[1].kind == closeToken && (rest[2].is("{") || rest[0].is("[") && rest[2].kind == wordToken):
			p.position += 2
			endsInBrackets = true
		default:
			return endsInBrackets
		}
	}
}

func startsValue(t *token) bool { return t.kind == wordToken || t.kind == openToken }

// literalAfter reads the rest of an object or a list that starts with a name or a call, if it is one.
func (p *parser) literalAfter(node *Node) *Node {
	isCall := node.Kind == Call
	if p.syntax.hasClassLiterals && !isCall {
		p.skipElementType()
	}
	switch {
	case p.syntax.hasClassLiterals && p.peek().is("{") && (node.Kind == Name || isCall && len(node.Items) == 0):
		return p.brackets(node)
	case isCall && slices.Contains(p.syntax.listMakers, node.Text):
		node.Kind = List
	case isCall && p.syntax.hasBuilders && strings.HasSuffix(node.Text, ".builder"):
		return p.builder(node)
	}
	return node
}

// skipElementType passes over the rest of a collection's type in X[] { … } and List<X> { … }.
func (p *parser) skipElementType() {
	start := p.position
	if p.accept("<") && p.dottedName() != "" && p.accept(">") {
		p.acceptAll("(", ")")
	} else {
		p.position = start
		p.acceptAll("[", "]")
	}
	if !p.peek().is("{") {
		p.position = start
	}
}

// builder reads the calls that follow Class.builder() as the entries of a Dict.
func (p *parser) builder(start *Node) *Node {
	object := &Node{Span: start.Span, Kind: Dict, Text: strings.TrimSuffix(start.Text, ".builder"), Open: start.Open}
	isBuilt := false
	for !isBuilt && p.peek().is(".") && p.tokens[p.position+1].kind == wordToken && p.tokens[p.position+2].is("(") {
		p.next()
		name := p.next()
		arguments := p.brackets(&Node{Span: p.peek().Span, Kind: List})
		isBuilt = name.text == "build" && len(arguments.Items) == 0
		if len(arguments.Items) == 1 && arguments.Kind == List {
			arguments = arguments.Items[0].Value
		}
		if !isBuilt {
			object.Items = append(object.Items, Item{Key: &Node{Span: name.Span, Kind: Name, Text: name.text}, Value: arguments})
		}
	}
	object.End = p.end()
	if !isBuilt || len(start.Items) > 0 {
		object.Items = append(object.Items, Item{Value: &Node{Span: Span{object.End, object.End}, Kind: Elision}})
	}
	return object
}
