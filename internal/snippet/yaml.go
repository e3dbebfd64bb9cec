package snippet

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// ReadYAML reads a Pulumi YAML program. Each resource and each invoke is a Call of its token, whose one
// argument is its properties. A node's span is only the start of its line. Text that is no YAML gives nothing.
func ReadYAML(code string) *File {
	var document yaml.Node
	if yaml.Unmarshal([]byte(code), &document) != nil || len(document.Content) == 0 {
		return &File{}
	}
	r := &yamlReader{lineStarts: []int{0}}
	for line := range strings.Lines(code) {
		r.lineStarts = append(r.lineStarts, r.lineStarts[len(r.lineStarts)-1]+len(line))
	}
	program := r.node(document.Content[0], 0)
	file := &File{}
	for _, section := range program.Items {
		for _, entry := range section.Value.Items {
			switch {
			case section.Key == nil:
			case section.Key.Text == "resources":
				file.Statements = append(file.Statements, Statement{Value: yamlResource(entry.Value)})
			case section.Key.Text == "variables" || section.Key.Text == "outputs":
				file.Statements = append(file.Statements, Statement{Value: entry.Value})
			}
		}
	}
	return file
}

type yamlReader struct{ lineStarts []int }

func (r *yamlReader) node(n *yaml.Node, depth int) *Node {
	start := r.lineStarts[min(max(n.Line-1, 0), len(r.lineStarts)-1)]
	node := &Node{Span: Span{start, start}, Text: n.Value}
	switch {
	case depth == MaxDepth:
		node.Kind = Broken
	case n.Kind == yaml.SequenceNode:
		node.Kind = List
		for _, element := range n.Content {
			node.Items = append(node.Items, Item{Value: r.node(element, depth+1)})
		}
	case n.Kind == yaml.MappingNode:
		node.Kind = Dict
		for i := 0; i+1 < len(n.Content); i += 2 {
			node.Items = append(node.Items, Item{Key: r.node(n.Content[i], depth+1), Value: r.node(n.Content[i+1], depth+1)})
		}
		return yamlFunction(node)
	case n.Kind == yaml.AliasNode || n.Tag == "!!merge":
		node.Kind = Expression
	case n.Value == "..." || n.Value == "…":
		node.Kind = Elision
	case strings.Contains(n.Value, "${"):
		node.Kind = Template
	case n.Tag == "!!str":
		node.Kind = String
	default:
		node.Kind = Scalar
	}
	return node
}

// yamlFunction returns what a mapping stands for if its one key starts with fn::, and otherwise the mapping.
func yamlFunction(mapping *Node) *Node {
	if len(mapping.Items) != 1 || !strings.HasPrefix(strings.ToLower(mapping.Items[0].Key.Text), "fn::") {
		return mapping
	}
	key, body := mapping.Items[0].Key, mapping.Items[0].Value
	name := key.Text[len("fn::"):]
	if strings.EqualFold(name, "invoke") {
		if function := valueAt(body, "function"); function != nil {
			return yamlCall(function, valueAt(body, "arguments"))
		}
	} else if strings.Contains(name, ":") {
		return yamlCall(&Node{Span: key.Span, Text: name}, body)
	}
	mapping.Kind = Expression
	return mapping
}

func yamlResource(declaration *Node) *Node {
	token := valueAt(declaration, "type")
	switch {
	case token == nil || token.Kind != String:
		return declaration
	case valueAt(declaration, "get") != nil:
		return yamlCall(token, &Node{Span: token.Span})
	}
	return yamlCall(token, valueAt(declaration, "properties"))
}

func yamlCall(token, inputs *Node) *Node {
	if inputs == nil {
		inputs = &Node{Span: token.Span, Kind: Dict}
	}
	return &Node{Span: token.Span, Kind: Call, Text: token.Text, Items: []Item{{Value: inputs}}}
}

func valueAt(dict *Node, key string) *Node {
	for _, item := range dict.Items {
		if item.Key != nil && strings.EqualFold(item.Key.Text, key) {
			return item.Value
		}
	}
	return nil
}
