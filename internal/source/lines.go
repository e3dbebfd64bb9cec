package source

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/segmentio/encoding/json"
	"go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/render/diag"
)

// Spot is something to find in a schema file.
type Spot struct {
	// Path is a JSON path, as in diag.Place.
	Path string
	// Text, if set, is part of one line of the string at Path, or of the description or deprecation message
	// there. The spot is then on that line.
	Text string
}

// AddLines sets the line of each problem whose place is a path in a local schema file.
func AddLines(problems diag.List) {
	byFile := map[string][]int{}
	for i, problem := range problems {
		if problem.Place.Path != "" && problem.Place.Line == 0 {
			byFile[problem.Place.File] = append(byFile[problem.Place.File], i)
		}
	}
	for file, indexes := range byFile {
		spots := make([]Spot, len(indexes))
		for i, index := range indexes {
			spots[i] = Spot{problems[index].Place.Path, problems[index].Link}
		}
		for i, line := range Lines(file, spots) {
			problems[indexes[i]].Place.Line = line
		}
	}
}

// Lines returns the line of each spot in a schema file, which it reads once. A path that the file lacks
// gets the line of the nearest key around it. Every line is 0 if file is not a schema on disk.
func Lines(file string, spots []Spot) []int {
	if regularFileExists(file) {
		if text, err := readFile(file); err == nil {
			return linesInText(file, text, spots)
		}
	}
	return make([]int, len(spots))
}

func linesInText(file string, text []byte, spots []Spot) []int {
	lines := make([]int, len(spots))
	keys := keysLeadingTo(spots)
	var yamlLines []string
	if isYAML(file, text) {
		if root, err := ParseYAML(file, text); err == nil && root != nil {
			keys.findInYAML(root, "#")
		}
		yamlLines = strings.Split(string(text), "\n")
	} else {
		keys.findInJSON(text)
	}
	for i, spot := range spots {
		lines[i] = keys.line(spot, yamlLines)
	}
	return lines
}

// wantedKeys holds, by path, the keys to find. A token may hold slashes, so a path cannot be split into
// keys. Each prefix that ends at a slash is wanted instead, and those that are no key stay unfound.
type wantedKeys map[string]foundKey

type foundKey struct {
	line int
	// text is the key's value, if that is a string.
	text string
}

// textKeysAt returns the paths at which a spot's text may be.
func textKeysAt(path string) []string {
	return []string{path, path + "/description", path + "/deprecationMessage"}
}

func keysLeadingTo(spots []Spot) wantedKeys {
	keys := wantedKeys{}
	for _, spot := range spots {
		for _, path := range textKeysAt(spot.Path) {
			for ; path != ""; path = parentPath(path) {
				keys[path] = foundKey{}
			}
		}
	}
	return keys
}

func parentPath(path string) string { return path[:max(strings.LastIndexByte(path, '/'), 0)] }

func (w wantedKeys) wants(path string) bool {
	_, ok := w[path]
	return ok
}

// line is given the file's lines if it is YAML, where a string can span several.
func (w wantedKeys) line(spot Spot, yamlLines []string) int {
	for _, path := range textKeysAt(spot.Path) {
		key := w[path]
		if spot.Text == "" || !strings.Contains(key.text, spot.Text) {
			continue
		}
		// A line of the file holds at least a character of the string, or a line end.
		covered := yamlLines[min(key.line-1, len(yamlLines)):min(key.line+len(key.text), len(yamlLines))]
		offset := slices.IndexFunc(covered, func(line string) bool { return strings.Contains(line, spot.Text) })
		return key.line + max(offset, 0)
	}
	if description := w[spot.Path+"/description"]; spot.Text != "" && description.line > 0 {
		return description.line // Markdown may spell a link otherwise than its destination.
	}
	path := spot.Path
	for path != "" && w[path].line == 0 {
		path = parentPath(path)
	}
	return w[path].line
}

func (w wantedKeys) findInYAML(n *yaml.Node, parent string) {
	visit := func(path string, line int, value *yaml.Node) {
		if !w.wants(path) || w[path].line > 0 {
			return
		}
		w[path] = foundKey{line, value.Value}
		w.findInYAML(value, path)
	}
	switch n.Kind {
	case yaml.AliasNode:
		w.findInYAML(n.Alias, parent)
	case yaml.SequenceNode:
		for i, item := range n.Content {
			visit(parent+"/"+strconv.Itoa(i), item.Line, item)
		}
	case yaml.MappingNode:
		for pair := range slices.Chunk(n.Content, 2) {
			visit(parent+"/"+pair[0].Value, pair[0].Line, pair[1])
		}
	}
}

func (w wantedKeys) findInJSON(text []byte) {
	line, counted := 1, 0
	open := []string{"#"} // The path at each depth, or "" inside a value that is not wanted.
	for token := json.NewTokenizer(text); token.Next(); {
		if token.Delim == ':' || token.Delim == ',' || token.Delim == '}' || token.Delim == ']' || token.Depth == 0 {
			continue
		}
		isNewEntry := token.IsKey || !endsWithColon(text[:len(text)-token.Remaining()-len(token.Value)])
		if token.Depth > len(open) || token.Depth == len(open) && !isNewEntry {
			return // This is no JSON, so the file has changed since it was loaded.
		}
		if !isNewEntry {
			if path := open[token.Depth]; path != "" && token.Kind().Class() == json.String {
				w[path] = foundKey{w[path].line, string(token.String())}
			}
			continue
		}
		open = append(open[:token.Depth], "")
		parent := open[token.Depth-1]
		if parent == "" {
			continue
		}
		path := parent + "/" + strconv.Itoa(token.Index)
		if token.IsKey {
			path = parent + "/" + string(token.String())
		}
		if w.wants(path) {
			offset := len(text) - token.Remaining()
			line += bytes.Count(text[counted:offset], []byte("\n"))
			counted = offset
			open[token.Depth] = path
			w[path] = foundKey{line: line}
		}
	}
}

func endsWithColon(text []byte) bool {
	return bytes.HasSuffix(bytes.TrimRight(text, " \t\r\n"), []byte(":"))
}
