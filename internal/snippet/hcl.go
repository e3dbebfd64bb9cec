package snippet

import (
	"slices"
	"strings"
)

// hclSyntax reads a block as an expression of its labels and its body.
var hclSyntax = &Syntax{
	hasHashComments:  true,
	hasSlashComments: true,
	quotes:           []quote{{mark: `"`}},
	entrySeparator:   "=",
	loopWord:         "for",
	constants:        map[string]Kind{"true": Scalar, "false": Scalar, "null": Null},
	linesEndItems:    true,
	readImport:       func(*parser) (Import, bool) { return Import{}, false },
}

// hclMetaArguments are the keys of a block that belong to the language, and not to the member.
var hclMetaArguments = []string{
	"count", "for_each", "depends_on", "provider", "providers", "pulumi", "lifecycle", "connection", "provisioner", "timeouts",
}

// ReadHCL reads a Pulumi HCL program. A resource block is a Call of its type, and a data block one of "data."
// and its type; the one argument is the body. The source of each required provider is an import.
func ReadHCL(code string) *File {
	file := &File{}
	// The scanner does not know where a heredoc ends, and would take its text for code.
	if strings.Contains(code, "<<") {
		return file
	}
	for _, statement := range Parse(code, hclSyntax).Statements {
		for node := range statement.Value.All() {
			if source := valueAt(node, "source"); source != nil && source.Kind == String {
				file.Imports = append(file.Imports, Import{Span: source.Span, Names: []ImportedName{{Span: source.Span, Name: source.Text}}})
			}
		}
		if call := hclCall(statement.Value); call != nil {
			file.Statements = append(file.Statements, Statement{Value: call})
		}
	}
	return file
}

// hclCall reads resource "TYPE" "NAME" { … }, or the same with data.
func hclCall(block *Node) *Node {
	if block.Kind != Expression || len(block.Items) != 4 {
		return nil
	}
	keyword, name, body := block.Items[0].Value, block.Items[1].Value, hclBody(block.Items[3].Value)
	prefix, isMember := map[string]string{"resource": "", "data": "data."}[keyword.Text]
	if !isMember || name.Kind != String {
		return nil
	}
	for i, item := range body.Items {
		// A member may have an input of that name too, so the block no longer proves that one is missing.
		if item.Key != nil && slices.Contains(hclMetaArguments, item.Key.Text) {
			body.Items[i] = Item{Value: &Node{Span: item.Key.Span, Kind: Elision}}
		}
	}
	return &Node{Span: name.Span, Kind: Call, Text: prefix + name.Text, Items: []Item{{Value: body}}}
}

// hclBody gives each nested block its name as a key.
func hclBody(body *Node) *Node {
	for i, item := range body.Items {
		parts := item.Value.Items
		isBlock := item.Key == nil && item.Value.Kind == Expression && len(parts) == 2 && parts[0].Value.Kind == Name
		if isBlock && parts[0].Value.Text != "_" {
			nested := hclBody(parts[1].Value)
			nested.Text = parts[0].Value.Text
			body.Items[i] = Item{Key: parts[0].Value, Value: nested}
		}
	}
	return body
}
