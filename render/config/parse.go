package config

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/diag"
)

// parse decodes and validates a config without looking at the paths in it. The error is for a file
// that cannot be read further; the report holds all other faults.
func parse(file string, data []byte) (*Config, *report, error) {
	root, err := source.ParseYAML(file, textfile.Decode(data))
	if err != nil {
		return nil, nil, err
	}
	if root == nil {
		return nil, nil, diag.Errorf(diag.Place{File: file}, "the config is empty; it can be as short as `sources: [schema.json]`")
	}
	r := &report{file: file, lines: keyLines{}, items: map[string][]int{}}
	c := &Config{File: file, lines: r.lines}
	markdownList := takeMarkdownList(root)
	if !r.checkNode(root, reflect.TypeFor[Config](), "") {
		return nil, nil, r.err()
	}
	if err := root.Decode(c); err != nil {
		r.add("", "", "%v", err)
	}
	if markdownList != nil && r.checkNode(markdownList, reflect.TypeFor[[]string](), "markdown") {
		if err := markdownList.Decode(&c.MarkdownLanguages); err != nil || len(c.MarkdownLanguages) == 0 {
			r.add("markdown", "write false for no Markdown pages", "markdown lists no language")
		}
	}
	c.validate(r)
	return c, r, nil
}

// takeMarkdownList returns the value of markdown if it is a list, and leaves true in its place.
func takeMarkdownList(root *yaml.Node) *yaml.Node {
	if root.Kind != yaml.MappingNode {
		return nil
	}
	for pair := range slices.Chunk(root.Content, 2) {
		list := cmp.Or(pair[1].Alias, pair[1])
		if pair[0].Value == "markdown" && list.Kind == yaml.SequenceNode {
			pair[1] = &yaml.Node{Kind: yaml.ScalarNode, Value: "true"}
			return list
		}
	}
	return nil
}

// UnmarshalYAML reads a mapping, or just the schema.
func (s *Source) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		return n.Decode(&s.Schema)
	}
	type mapping Source
	return n.Decode((*mapping)(s))
}

// checkNode reports whether n can be decoded as want. It reports and removes the parts that cannot,
// so that the rest is still validated, and it records the line of each key.
func (r *report) checkNode(n *yaml.Node, want reflect.Type, key string) bool {
	if r.lines[key] == 0 {
		r.lines[key] = n.Line
	}
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	if want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	expected := "text"
	switch kind := want.Kind(); {
	case n.ShortTag() == "!!null":
		if key == "accent" {
			r.add(key, `# starts a comment, so quote the colour: "#5b3cc4"`, "accent has no value")
		}
		return false
	case kind == reflect.Slice && n.Kind == yaml.SequenceNode:
		var kept []*yaml.Node
		for i, child := range n.Content {
			if r.checkNode(child, want.Elem(), item(key, i)) {
				kept = append(kept, child)
				r.items[key] = append(r.items[key], i)
			}
		}
		n.Content = kept
		return true
	case (kind == reflect.Struct || kind == reflect.Map) && n.Kind == yaml.MappingNode:
		r.checkMapping(n, want, key)
		return true
	case n.Kind == yaml.ScalarNode && n.Decode(reflect.New(want).Interface()) == nil:
		return true
	case want == reflect.TypeFor[Source]():
		expected = "text or a mapping"
	case kind == reflect.Struct || kind == reflect.Map:
		expected = "a mapping of keys to values"
	case kind == reflect.Slice:
		expected = "a list, such as [a, b]"
	case key == "markdown":
		expected = "true, false or a list of languages"
	case kind == reflect.Bool:
		expected = "true or false"
	case kind == reflect.Float64:
		expected = "a number, such as 80"
	}
	r.add(key, "", "%s must be %s", cmp.Or(key, "the config"), expected)
	return false
}

func (r *report) checkMapping(n *yaml.Node, want reflect.Type, parent string) {
	fields, seen := fieldsOf(want), map[string]int{}
	var kept []*yaml.Node
	for pair := range slices.Chunk(n.Content, 2) {
		name, line := pair[0].Value, pair[0].Line
		key, field := strings.TrimPrefix(parent+"."+name, "."), fields[name]
		if want.Kind() == reflect.Map {
			field = want.Elem()
		}
		switch {
		case seen[name] > 0:
			r.addAt(line, "", "%s is already set on line %d", key, seen[name])
			continue
		case pair[0].ShortTag() == "!!merge": // an anchor is checked where it is defined
			if pair[1].Kind == yaml.MappingNode {
				r.checkMapping(pair[1], want, parent)
			}
			kept = append(kept, pair...)
		case field == nil:
			names := slices.Sorted(maps.Keys(fields))
			r.addAt(line, cmp.Or(diag.DidYouMean(name, names), "the keys here are "+strings.Join(names, ", ")), "unknown key %q", name)
		default:
			r.lines[key] = line
			if r.checkNode(pair[1], field, key) {
				kept = append(kept, pair...)
			}
		}
		seen[name] = line
	}
	n.Content = kept
}

func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	if t.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(t) {
			if name := field.Tag.Get("yaml"); field.IsExported() && name != "-" {
				fields[name] = field.Type
			}
		}
	}
	return fields
}
