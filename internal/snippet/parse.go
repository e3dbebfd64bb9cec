package snippet

import (
	"slices"
	"strings"
)

// Parse reads code. It never fails: what it cannot read becomes Expression and Broken nodes.
func Parse(code string, syntax *Syntax) *File {
	p := &parser{code: code, syntax: syntax, tokens: scan(code, syntax)}
	file := &File{}
	for p.peek().kind != endToken {
		if p.accept(";") {
			continue
		}
		if statement, ok := syntax.readImport(p); ok {
			file.Imports = append(file.Imports, statement)
		} else {
			file.Statements = append(file.Statements, p.statement())
		}
	}
	return file
}

type parser struct {
	code     string
	syntax   *Syntax
	tokens   []token
	position int // of the next token
	depth    int // the number of open brackets
}

func (p *parser) peek() *token { return &p.tokens[p.position] }

// next takes a token. Callers have seen that it is not the endToken.
func (p *parser) next() *token {
	p.position++
	return &p.tokens[p.position-1]
}

func (p *parser) accept(text string) bool {
	if !p.peek().is(text) {
		return false
	}
	p.position++
	return true
}

// acceptAll takes a run of tokens, or takes nothing.
func (p *parser) acceptAll(texts ...string) bool {
	start := p.position
	for _, text := range texts {
		if !p.accept(text) {
			p.position = start
			return false
		}
	}
	return true
}

// importedName takes a dotted name, and an alias after one of the marks.
func (p *parser) importedName(marks ...string) ImportedName {
	name := ImportedName{Span: p.peek().Span}
	name.Name = p.dottedName()
	if slices.ContainsFunc(marks, p.accept) {
		name.Alias = p.dottedName()
	}
	name.End = p.end()
	return name
}

// end is the offset after the last token that was taken.
func (p *parser) end() int { return p.tokens[p.position-1].End }

// dottedName takes a name such as a.b.c, or takes nothing and returns "".
func (p *parser) dottedName() string {
	if p.peek().kind != wordToken {
		return ""
	}
	start := p.next().Start
	for p.peek().is(".") {
		word := &p.tokens[p.position+1]
		if word.kind != wordToken || word.Start != p.end()+1 {
			break
		}
		p.position += 2
	}
	return p.code[start:p.end()]
}

// statement reads up to the end of a line that is outside all brackets.
func (p *parser) statement() Statement {
	endsStatement := func(t *token) bool { return t.startsLine || t.is(";") }
	endsPart := func(t *token) bool { return endsStatement(t) || t.is("=") || t.is(":") }
	parts := []*Node{p.expression(endsPart)}
	var marks []string
	for p.peek().kind != endToken && !endsStatement(p.peek()) {
		marks = append(marks, p.next().text)
		if !endsStatement(p.peek()) {
			parts = append(parts, p.expression(endsPart))
		}
	}
	if parts[0].Kind == Name && len(parts) == len(marks)+1 {
		switch strings.Join(marks, " ") {
		case "=":
			return Statement{Variable: parts[0], Value: parts[1]}
		case ": =":
			return Statement{Variable: parts[0], Annotation: parts[1], Value: parts[2]}
		}
	}
	if len(marks) == 0 {
		return Statement{Value: parts[0]}
	}
	whole := &Node{Span: Span{parts[0].Start, p.end()}}
	for _, part := range parts {
		whole.Items = append(whole.Items, Item{Value: part})
	}
	return Statement{Value: whole}
}

// expression reads one term, and then more up to a token that ends it.
func (p *parser) expression(ends func(*token) bool) *Node {
	first := p.term()
	if p.peek().kind == endToken || ends(p.peek()) {
		return first
	}
	whole := &Node{Span: first.Span, Items: []Item{{Value: first}}}
	for p.peek().kind != endToken && !ends(p.peek()) {
		whole.Items = append(whole.Items, Item{Value: p.term()})
	}
	whole.End = p.end()
	return whole
}

var leafKinds = [...]Kind{
	numberToken: Scalar, stringToken: String, templateToken: Template, unclosedToken: Broken,
	elisionToken: Elision, closeToken: Broken, markToken: Expression,
}

// term takes at least one token.
func (p *parser) term() *Node {
	isNew := p.skipPrefixes()
	first := p.peek()
	switch {
	case isNew && first.is("{"):
		return p.brackets(&Node{Span: first.Span, Text: unnamedClass})
	case first.kind == openToken:
		return p.brackets(&Node{Span: first.Span})
	case first.kind == wordToken, first.is(".") && p.tokens[p.position+1].kind == wordToken:
		return p.nameOrCall()
	}
	p.next()
	return &Node{Span: first.Span, Kind: leafKinds[first.kind], Text: first.text}
}

func (p *parser) nameOrCall() *Node {
	node := &Node{Span: p.peek().Span, Kind: Name}
	p.accept(".")
	p.dottedName()
	node.End = p.end()
	node.Text = p.code[node.Start:node.End]
	if kind, ok := p.syntax.constants[node.Text]; ok {
		node.Kind = kind
		return node
	}
	isCalled := p.peek().is("(") && !strings.Contains(p.code[node.End:p.peek().Start], "\n")
	if isCalled && node.Text != p.syntax.loopWord {
		node.Kind = Call
		p.brackets(node)
	}
	return p.literalAfter(node)
}

// brackets reads from an opening bracket to its partner, into node.
func (p *parser) brackets(node *Node) *Node {
	open := p.next()
	node.Open = open.Start
	if p.depth == MaxDepth {
		p.skipBrackets()
		node.Kind, node.End = Broken, p.end()
		return node
	}
	separator := p.syntax.keywordSeparator
	switch open.text {
	case "[":
		node.Kind = List
	case "{":
		node.Kind, separator = Dict, p.syntax.entrySeparator
	}
	p.depth++
	for p.peek().kind != closeToken && p.peek().kind != endToken {
		if !p.accept(",") {
			node.Items = append(node.Items, p.item(separator))
		}
	}
	p.depth--
	hasNoKeys := len(node.Items) > 0 && !slices.ContainsFunc(node.Items, func(item Item) bool { return item.Key != nil })
	if node.Kind == Dict && p.syntax.hasClassLiterals && hasNoKeys {
		node.Kind = List
	}
	p.demote(node, separator)
	partner := strings.Index(openingBrackets, open.text)
	if p.peek().kind == endToken || p.next().text[0] != closingBrackets[partner] {
		node.Kind = Broken
	}
	node.End = p.end()
	return node
}

func (p *parser) skipBrackets() {
	for open := 1; open > 0 && p.peek().kind != endToken; {
		switch p.next().kind {
		case openToken:
			open++
		case closeToken:
			open--
		}
	}
}

// endsItem holds for an elision on a line of its own too, as authors put no commas around those.
func (p *parser) endsItem(t *token) bool {
	return t.kind == closeToken || t.kind == endToken || t.is(",") || t.startsLine && (t.kind == elisionToken || p.syntax.linesEndItems)
}

func (p *parser) item(separator string) Item {
	if p.peek().kind == elisionToken {
		return Item{Value: p.term()}
	}
	first := p.expression(func(t *token) bool { return p.endsItem(t) || t.is(separator) })
	if !p.peek().is(separator) {
		return Item{Value: first}
	}
	mark := p.next()
	item := Item{Key: first, Separator: mark.Start}
	if p.endsItem(p.peek()) {
		item.Value = &Node{Span: Span{mark.End, mark.End}, Kind: Broken}
	} else {
		item.Value = p.expression(p.endsItem)
	}
	return item
}

// demote changes the kind of brackets whose items are not what they seem: those of a comprehension,
// and those that run together for want of a comma, a quote or a value.
func (p *parser) demote(node *Node, separator string) {
	for _, item := range node.Items {
		if item.Value.Kind == Broken && item.Value.Open == 0 {
			node.Kind = Broken
			return
		}
		if item.Value.Kind != Expression || item.Value.Open != 0 {
			continue
		}
		hasQuestion := false // The colon of a ? b : c separates no key.
		for _, part := range item.Value.Items {
			switch {
			case part.Value.Text == "?":
				hasQuestion = true
			case part.Value.Kind == Name && part.Value.Text == p.syntax.loopWord:
				node.Kind = Expression
			case part.Value.Kind == Expression && part.Value.Text == separator && separator != "" && !hasQuestion:
				node.Kind = Broken
				return
			}
		}
	}
}
