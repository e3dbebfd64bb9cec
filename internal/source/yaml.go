package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/segmentio/encoding/json"
	"go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/diag"
)

var (
	numberInJSON = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)
	yamlLine     = regexp.MustCompile(`^line (\d+): `)

	// What an unquoted scalar means depends on the schema key that holds it.
	valueKeys = []string{"default", "const", "value"}
	textKeys  = []string{"", "name", "displayName", "description", "deprecationMessage"} // "" is a list's item
	flagKeys  = []string{"secret", "plain", "isComponent", "isOverlay", "replaceOnChanges", "willReplaceOnChanges"}
)

// ParseYAML returns the root of a YAML file's one document, or nil if it has none. An error is a diag.List.
func ParseYAML(name string, text []byte) (*yaml.Node, error) {
	if err := textfile.CheckUTF8(name, text); err != nil {
		return nil, err
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			place, message := diag.Place{File: name}, strings.TrimPrefix(err.Error(), "yaml: ")
			if match := yamlLine.FindStringSubmatch(message); match != nil {
				place.Line, _ = strconv.Atoi(match[1])
				message = message[len(match[0]):]
			}
			return nil, diag.List{{Severity: diag.Error, Place: place, Message: "invalid YAML: " + message, Hint: yamlHint(text, place.Line)}}
		case document.Content[0].ShortTag() == "!!null":
		case root != nil:
			return nil, diag.Errorf(diag.Place{File: name, Line: document.Line}, "a second YAML document starts here; a file holds one")
		default:
			root = document.Content[0]
		}
	}
}

// yamlHint names a cause that is hard to see, on the line of a syntax error or beside it.
func yamlHint(text []byte, line int) string {
	lines := strings.SplitN(string(text), "\n", line+2)
	for n := max(line-1, 1); n <= min(line+1, len(lines)); n++ {
		switch near := lines[n-1]; {
		case strings.HasPrefix(strings.TrimLeft(near, " "), "\t"):
			return fmt.Sprintf("line %d is indented with a tab, but YAML needs spaces", n)
		case strings.Contains(near, "\u00a0"):
			return fmt.Sprintf("line %d has a no-break space; type a plain one", n)
		case strings.HasPrefix(near, "```"):
			return fmt.Sprintf("line %d is a Markdown fence; remove it", n)
		}
	}
	return ""
}

// converter writes a YAML schema as JSON. It works on nodes, which keep 1.10 apart from 1.1.
type converter struct {
	out    []byte
	spent  int // on keys, which merging can multiply without output
	budget int
	faults diag.List
	seen   map[*yaml.Node]bool // reported already, perhaps through another alias
}

type mappingEntry struct {
	key   string
	value *yaml.Node
}

func fromYAML(text []byte) ([]byte, error) {
	if len(text) > maxYAMLSize {
		return nil, fault(fmt.Sprintf("not JSON, and larger than YAML's limit of %d MiB", maxYAMLSize>>20), "")
	}
	root, err := ParseYAML("", text)
	switch {
	case err != nil:
		return nil, err
	case root == nil:
		return nil, checkText(nil)
	case root.Kind == yaml.ScalarNode:
		return nil, notSchema("plain text", "")
	}
	c := &converter{budget: min(freeExpansion+maxAliasRatio*len(text), maxSize), seen: map[*yaml.Node]bool{}}
	if err := c.write(root, slot{depth: 1}); err != nil {
		return nil, err
	}
	return c.out, c.faults.Sorted().Err()
}

// follow resolves an alias, and holds the conversion to its limits.
func (c *converter) follow(n *yaml.Node, depth int) (*yaml.Node, error) {
	c.spent++
	if c.spent+len(c.out) > c.budget {
		return nil, faultAt(n.Line, "YAML aliases expand the file more than %d times, which no schema needs", maxAliasRatio)
	}
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	if depth > maxDepth && n.Kind != yaml.ScalarNode {
		return nil, tooDeepAt(n.Line)
	}
	return n, nil
}

// slot describes where a value stands, which decides what an unquoted scalar means.
type slot struct {
	key       string // "" for a list's item
	valueType string // the nearest "type" around it
	depth     int
}

func (c *converter) write(n *yaml.Node, at slot) error {
	n, err := c.follow(n, at.depth)
	if err != nil {
		return err
	}
	switch n.Kind {
	case yaml.MappingNode:
		entries, err := c.entries(n, at.depth)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(entries, func(e mappingEntry) bool { return e.key == "type" }); i >= 0 {
			at.valueType = entries[i].value.Value
		}
		c.out = append(c.out, '{')
		for _, e := range entries {
			c.out = append(json.AppendEscape(c.out, e.key, 0), ':')
			if err := c.write(e.value, slot{e.key, at.valueType, at.depth + 1}); err != nil {
				return err
			}
			c.out = append(c.out, ',')
		}
		c.close('}')
	case yaml.SequenceNode:
		c.out = append(c.out, '[')
		for _, item := range n.Content {
			if err := c.write(item, slot{"", at.valueType, at.depth + 1}); err != nil {
				return err
			}
			c.out = append(c.out, ',')
		}
		c.close(']')
	default:
		c.out = appendScalar(c.out, n, at)
	}
	return nil
}

func (c *converter) close(bracket byte) {
	c.out = append(bytes.TrimSuffix(c.out, []byte(",")), bracket)
}

// entries lists a mapping's own keys, then those that it merges and does not override.
func (c *converter) entries(n *yaml.Node, depth int) ([]mappingEntry, error) {
	var list []mappingEntry
	var merges []*yaml.Node
	lines := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		key, err := c.follow(pair[0], depth)
		if err != nil {
			return nil, err
		}
		c.spent += len(key.Value)
		switch first, repeated := lines[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			c.report(pair[0], "a key must be text; quote a value that starts with {{")
		case key.ShortTag() == "!!merge" && pair[1].Kind == yaml.SequenceNode:
			merges = append(merges, pair[1].Content...)
		case key.ShortTag() == "!!merge":
			merges = append(merges, pair[1])
		case repeated:
			c.report(pair[0], "the key %q is already on line %d", key.Value, first)
		default:
			lines[key.Value] = pair[0].Line
			list = append(list, mappingEntry{key.Value, pair[1]})
		}
	}
	for _, merge := range merges {
		target, err := c.follow(merge, depth+1)
		if err != nil {
			return nil, err
		}
		if target.Kind != yaml.MappingNode {
			c.report(merge, "only a mapping can be merged with <<")
			continue
		}
		merged, err := c.entries(target, depth+1)
		if err != nil {
			return nil, err
		}
		c.spent += 16 * (len(merged) + 1)
		for _, e := range merged {
			if _, taken := lines[e.key]; !taken {
				lines[e.key] = merge.Line
				list = append(list, e)
			}
		}
	}
	return list, nil
}

func (c *converter) report(n *yaml.Node, format string, args ...any) {
	if !c.seen[n] {
		c.seen[n] = true
		c.faults = append(c.faults, faultAt(n.Line, format, args...)...)
	}
}

// appendScalar keeps a scalar as text, unless a schema has a number or a boolean in its place.
func appendScalar(out []byte, n *yaml.Node, at slot) []byte {
	tag, isValue := n.ShortTag(), slices.Contains(valueKeys, at.key)
	switch {
	case tag == "!!null":
		return append(out, "null"...)
	case isValue && at.valueType == "string", slices.Contains(textKeys, at.key):
	case tag == "!!bool", slices.Contains(flagKeys, at.key): // A flag may be yes or no, as Pulumi reads it.
		var flag bool
		if n.Decode(&flag) == nil {
			return strconv.AppendBool(out, flag)
		}
	case isValue && (tag == "!!int" || tag == "!!float"):
		if number := jsonNumber(n); number != nil {
			return append(out, number...)
		}
	}
	return json.AppendEscape(out, n.Value, 0)
}

// jsonNumber keeps a number's digits, and converts only forms that JSON lacks, such as 0x10 and .5. It
// returns nil for .inf and .nan.
func jsonNumber(n *yaml.Node) []byte {
	if digits := []byte(strings.TrimPrefix(n.Value, "+")); numberInJSON.Match(digits) {
		return digits
	}
	var value any
	if n.Decode(&value) != nil {
		return nil
	}
	number, err := json.Marshal(value)
	if err != nil {
		return nil
	}
	return number
}
