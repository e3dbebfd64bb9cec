package source

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
)

// What Load accepts is JSON by the standard library's reading.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		small, gzipped(small), `{"name":"p","meta":{"a\\":["\"[",-1.5e3,null,"\u00e9"]}}`,
		"name: p\nmeta: &a {x: [1, .nan, !!binary aa]}\ntypes: {<<: *a, default: 0x1, secret: no}\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := (&Loader{Stdin: bytes.NewReader(data)}).Load(t.Context(), "-")
		if err != nil {
			return
		}
		if !json.Valid(s.JSON) {
			t.Fatalf("accepted %q", s.JSON)
		}
	})
}

// The scan for nesting must see strings as a decoder does, or brackets could hide from it.
func FuzzNesting(f *testing.F) {
	f.Add(`["\\", "\"]]", {"a": 1}]`)
	f.Fuzz(func(t *testing.T, value string) {
		deep := "[" + value + "," + strings.Repeat("[", maxDepth)
		if at := tooDeep([]byte(deep)); json.Valid([]byte(value)) && len(value) < maxDepth && at != len(deep)-1 {
			t.Fatalf("after %q, too deep at %d of %d", value, at, len(deep))
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("https://me:pw@h.test/a@b?sig=x@1.0.0")
	f.Add("a/b@v1.0.0-rc.1")
	f.Fuzz(func(t *testing.T, source string) {
		ref := Parse(source)
		if ref.String() != source {
			t.Fatalf("%q became %q", source, ref)
		}
		if u := httpURL(ref.Name()); ref.isURL() && u != nil && (u.User != nil || u.RawQuery != "") {
			t.Fatalf("%q is named %q", source, ref.Name())
		}
	})
}

// No text makes the search panic, or name a line far past its end.
func FuzzLines(f *testing.F) {
	f.Add("{\"a\": [[], {\"b\":\n\"c\"}, 1], \"a/1\": {}}", "#/a/1/b")
	f.Add("x: &x {b: c}\na: [*x, {b: \"c\n  d\"}]", "#/a/1/b")
	f.Fuzz(func(t *testing.T, text, path string) {
		line := linesInText("s", []byte(text), []Spot{{path, "d"}})[0]
		lineEnds := strings.Count(text, "\n") + strings.Count(text, "\r")
		if isASCII := len(text) == len([]rune(text)); isASCII && line > lineEnds+2 { // YAML has other line ends, outside ASCII.
			t.Fatalf("%s is on line %d", path, line)
		}
	})
}
