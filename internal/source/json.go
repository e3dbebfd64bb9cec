package source

import (
	"bytes"
	stdjson "encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/segmentio/encoding/json"

	"github.com/docgen/docgen/internal/textfile"
)

// toJSON checks that text is a Pulumi schema, and converts it if it is YAML. The file's name may be empty.
func toJSON(file string, text []byte) ([]byte, error) {
	if err := checkText(bytes.TrimLeft(text, " \t\r\n")); err != nil {
		return nil, err
	}
	if err := textfile.CheckUTF8("", text); err != nil {
		return nil, err
	}
	if isYAML(file, text) {
		var err error
		text, err = fromYAML(text)
		if err != nil {
			return nil, err
		}
	}
	top, err := topLevel(text)
	if err != nil {
		return nil, err
	}
	if err := checkKeys(baseName(file), top); err != nil {
		return nil, err
	}
	return text, nil
}

// packageNameOf returns the name in what toJSON returned, or "" if there is none.
func packageNameOf(schema []byte) string {
	var top struct{ Name string }
	_ = json.Unmarshal(schema, &top)
	return top.Name
}

func baseName(path string) string {
	return strings.TrimSuffix(strings.ToLower(filepath.Base(path)), ".gz")
}

// isYAML goes by a file's name, and then by whether its text starts as JSON does.
func isYAML(name string, text []byte) bool {
	if extension := filepath.Ext(baseName(name)); extension == ".yaml" || extension == ".yml" {
		return true
	}
	start := bytes.TrimLeft(text, " \t\r\n")
	return !bytes.HasPrefix(start, []byte("{")) && !bytes.HasPrefix(start, []byte("[")) && !bytes.HasPrefix(start, []byte("//"))
}

// topLevel checks all of a JSON text and returns the parts of its outermost object, uncopied.
func topLevel(text []byte) (map[string]json.RawMessage, error) {
	// The decoders recurse with no limit of their own.
	if at := tooDeep(text); at >= 0 {
		line, _ := position(text, at)
		return nil, tooDeepAt(line)
	}
	var top map[string]json.RawMessage
	if rest, err := json.Parse(text, &top, json.DontCopyRawMessage); err == nil && len(rest) == 0 && top != nil {
		return top, nil
	}
	// The standard decoder is slower, but says where.
	syntax, ok := errors.AsType[*stdjson.SyntaxError](stdjson.Unmarshal(text, new(struct{})))
	if !ok {
		return nil, notSchema("a list or a single value", "a schema is an object with a name and resources, functions or types")
	}
	if strings.HasPrefix(syntax.Error(), "unexpected end") {
		line, _ := position(text, len(bytes.TrimRight(text, " \t\r\n")))
		return nil, faultAt(line, "the JSON ends too soon: it is cut short, or lacks a closing bracket")
	}
	line, column := position(text, max(int(syntax.Offset)-1, 0))
	return nil, faultAt(line, "invalid JSON at column %d: %v", column, syntax)
}

func tooDeepAt(line int) error {
	return faultAt(line, "nested deeper than the limit of %d levels", maxDepth)
}

// tooDeep returns the offset of the first bracket past maxDepth, or -1.
func tooDeep(text []byte) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		for i < len(text) && text[i] == ' ' { // indentation is much of a schema
			i++
		}
		if i == len(text) {
			break
		}
		switch text[i] {
		case '{', '[':
			depth++
			if depth > maxDepth {
				return i
			}
		case '}', ']':
			depth--
		case '"':
			i = closingQuote(text, i)
		}
	}
	return -1
}

func closingQuote(text []byte, at int) int {
	for {
		next := bytes.IndexByte(text[at+1:], '"')
		if next < 0 {
			return len(text)
		}
		at += next + 1
		slashes := 0
		for text[at-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			return at
		}
	}
}

func position(text []byte, offset int) (line, column int) {
	before := text[:offset]
	return bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
}
