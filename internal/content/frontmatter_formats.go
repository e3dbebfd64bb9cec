package content

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"go.yaml.in/yaml/v3"
)

// entry is a key of front matter, in any format.
type entry struct {
	// key has a dot, as in "params.draft", if it is in a mapping.
	key string
	// text is the value as written. It is empty for a null, a list or a mapping.
	text     string
	isScalar bool
	line     int
}

// holdsPageKeys reports whether a key is one of Hugo's mappings in which people write "draft".
func holdsPageKeys(key string) bool {
	return strings.EqualFold(key, "params") || strings.EqualFold(key, "cascade")
}

// syntaxFault says why front matter cannot be read. Its line counts from the opening one.
type syntaxFault struct {
	line          int
	message, hint string
}

var yamlError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)

func readYAML(source string) ([]entry, *syntaxFault) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(source), &document); err != nil {
		line, _ := strconv.Atoi(yamlError.ReplaceAllString(err.Error(), "$1"))
		message := "the front matter is not YAML: " + yamlError.ReplaceAllString(err.Error(), "$2")
		return nil, &syntaxFault{max(line, 1), message, "quote a value that holds a colon or starts with a sign"}
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return nil, nil
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, &syntaxFault{root.Line, "the front matter has no keys", `write lines such as "title: Getting started", with a space after the colon`}
	}
	entries := yamlEntries("", root)
	for pair := range slices.Chunk(root.Content, 2) {
		key, value := pair[0].Value, pair[1]
		if key == "<<" {
			entries = append(yamlEntries("", value), entries...)
		} else if holdsPageKeys(key) {
			entries = append(entries, yamlEntries(key+".", value)...)
		}
	}
	return entries, nil
}

// yamlEntries lists the keys of a mapping, each after a prefix. Any other node has none.
func yamlEntries(prefix string, node *yaml.Node) (entries []entry) {
	mapping := cmp.Or(node.Alias, node)
	if mapping.Kind != yaml.MappingNode {
		return nil
	}
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], cmp.Or(pair[1].Alias, pair[1])
		e := entry{key: prefix + key.Value, text: value.Value, isScalar: value.Kind == yaml.ScalarNode, line: key.Line}
		if value.Tag == "!!null" {
			e.text = ""
		}
		entries = append(entries, e)
	}
	return entries
}

func readTOML(source string) ([]entry, *syntaxFault) {
	var values map[string]any
	if _, err := toml.Decode(source, &values); err != nil {
		fault := &syntaxFault{1, err.Error(), `write lines such as title = "Getting started"`}
		if parse, ok := errors.AsType[toml.ParseError](err); ok {
			fault.line, fault.message = parse.Position.Line, "the front matter is not TOML: "+parse.Message
		}
		return nil, fault
	}
	return entriesOf("", values, source), nil
}

// readJSON reads the object that text starts with, and returns its size.
func readJSON(text string) ([]entry, int, *syntaxFault) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var values map[string]any
	if err := decoder.Decode(&values); err != nil {
		fault := &syntaxFault{1, "the front matter is not JSON: " + err.Error(), `write an object such as {"title": "Getting started"}`}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			fault.line = lineAt(text, int(syntax.Offset)-1)
		}
		return nil, 0, fault
	}
	size := int(decoder.InputOffset())
	return entriesOf("", values, text[:size]), size, nil
}

// entriesOf lists decoded keys. The decoders give no lines, so each key gets the first that names it.
func entriesOf(prefix string, values map[string]any, source string) []entry {
	var entries []entry
	for _, key := range slices.Sorted(maps.Keys(values)) {
		e := entry{key: prefix + key, isScalar: true, line: lineAt(source, strings.Index(source, key))}
		switch value := values[key].(type) {
		case nil:
		case []any, []map[string]any:
			e.isScalar = false
		case map[string]any:
			e.isScalar = false
			if prefix == "" && holdsPageKeys(key) {
				entries = append(entries, entriesOf(key+".", value, source)...)
			}
		default:
			e.text = fmt.Sprint(value)
		}
		entries = append(entries, e)
	}
	return entries
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(max(offset, 0), len(text))], "\n")
}
