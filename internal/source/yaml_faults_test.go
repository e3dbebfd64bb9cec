package source

import (
	"strings"
	"testing"
)

func TestHardToSeeFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n\t- b\n":             "line 2 is indented with a tab",
		"a: 1\nb:\u00a02\nc: 3\n": "line 2 has a no-break space",
		"```yaml\na: 1\n```\n":    "line 1 is a Markdown fence",
		"a: 1\nb: caf\xe9\n":      "f.yaml:2: this is not UTF-8",
	} {
		if _, err := ParseYAML("f.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
	if _, err := toJSON("", []byte("{\n\"name\": \"caf\xe9\", \"types\": {}}")); err == nil || !strings.Contains(err.Error(), "2: this is not UTF-8") {
		t.Errorf("JSON in Windows-1252 gives %v", err)
	}
}
