package config

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
)

// parse decodes and validates a config without looking at the paths in it. The error is for a file
// that cannot be read further; the report holds all other faults.
func parse(file string, data []byte) (*Config, *report, error) {
	root, err := source.ParseYAML(file, source.Text(data))
	if err != nil {
		return nil, nil, err
	}
	if root == nil {
		return nil, nil, diag.Errorf(diag.Place{File: file}, "the config is empty; it can be as short as `sources: [schema.json]`")
	}
	c, r := &Config{File: file}, &report{file: file, lines: map[string]int{}, items: map[string][]int{}}
	if !r.checkNode(root, reflect.TypeFor[Config](), "") {
		return nil, nil, r.err()
	}
	if err := root.Decode(c); err != nil {
		r.add("", "", "%v", err)
	}
	c.validate(r)
	return c, r, nil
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
	case kind == reflect.Bool:
		expected = "true or false"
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
			if r.lines[key] = line; r.checkNode(pair[1], field, key) {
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
			if name := field.Tag.Get("yaml"); name != "-" {
				fields[name] = field.Type
			}
		}
	}
	return fields
}
