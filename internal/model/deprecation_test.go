package model

import (
	"regexp"
	"strings"
	"testing"
)

var (
	aField    = subject{"count", fieldNouns}
	aResource = subject{"Pot", memberNouns}
)

func TestDeprecationInProse(t *testing.T) {
	for _, c := range []struct {
		about         subject
		text, message string
		want          Doc
	}{
		{aField, "An alias. Deprecated: Use name instead.", "", Doc{"An alias. ", true, "Deprecated: Use name instead."}},
		{aField, "An alias\nDeprecated: use name.", "", Doc{"An alias\n", true, "Deprecated: use name."}},
		{aResource, "A list of Roles Deprecated in v1.17 in favor of B.", "", Doc{"A list of Roles ", true, "Deprecated in v1.17 in favor of B."}},
		{aField, "DEPRECATED. The old config.", "", Doc{"The old config.", true, ""}},
		{aResource, "A role. Deprecated in v1.17.\n\nMore.", "", Doc{"A role. \n\nMore.", true, "Deprecated in v1.17."}},
		{aResource, "!> **Warning:** This data source is deprecated.\n\nFinds keys.", "", Doc{"\n\nFinds keys.", true, "This data source is deprecated."}},
		{aField, "count is the deprecated field for old clients.", "", Doc{"count is the deprecated field for old clients.", true, ""}},
		{aResource, "This resource is deprecated. Use Urn instead. Provides a pot.", "", Doc{"Provides a pot.", true, "This resource is deprecated. Use Urn instead."}},
		{aField, "[DEPRECATED] The least size.", "", Doc{"The least size.", true, ""}},
		{aField, "(Optional, Deprecated) The size.", "", Doc{"(Optional, Deprecated) The size.", true, ""}},
		{aField, "A wick. Not trimmed.\n", "Not trimmed.", Doc{"A wick. \n", true, "Not trimmed."}},
		{aField, "Do not use x here.", "use x", Doc{"Do not use x here.", true, "use x"}},
	} {
		if got := newDoc(c.about, c.text, c.message); got != c.want {
			t.Errorf("%q gives %#v", c.text, got)
		}
	}
}

func TestProseThatDeprecatesNothing(t *testing.T) {
	check := func(about subject, text string) {
		t.Helper()
		if got := newDoc(about, text, ""); got != (Doc{Description: text}) {
			t.Errorf("%q gives %#v", text, got)
		}
	}
	for _, text := range []string{
		"Copies a schema. Deprecated fields are left out of the copy.",
		"Deprecated field names are rejected.",
		"**Deprecated** images are hidden.",
		"The ciphers. Deprecated 3DES suites are refused.",
		"A filter. Deprecated in this sense means unsupported.",
		"deprecated indicates this version is deprecated.",
		"The state. One of Active, Deprecated.",
		"The state, which is Active or\nDeprecated.",
		"Lists what is in State Deprecated.",
		"A state, e.g. Deprecated.",
		"Possible values: Active: in use. Deprecated: no longer in use.",
		"The states are:\nActive: in use.\nDeprecated: on its way out.",
		"Whether to list images marked **Deprecated** by the vendor.",
		"The value `legacy` is DEPRECATED: use `new`.",
		"Retain, or Recycle (deprecated).",
		"The `is_read_only` field is deprecated.",
		"total is a deprecated alias for this field.",
		"This field is deprecated for log rules.",
		"This field is deprecated when mode is auto.",
		"The ID of a legacy network. This resource is deprecated.",
		"One of:\n* `old` - Deprecated.\n* `new`",
		"* `old` - The old way.\n  Deprecated: use `new`.",
		"Prints `Deprecated: x`.",
		"Runs.\n\n```go\n// Deprecated: no\n```",
	} {
		check(aField, text)
	}
	check(aResource, "Set `size` to resize it. This argument is deprecated.")
	check(subject{"isDeprecated", fieldNouns}, "Deprecated.")
	check(subject{name: "DEPRECATED"}, "Deprecated: the image should not be used.")
}

// A label, such as a callout's "Warning" or a bare "Deprecated.", is all that a page may lose.
func FuzzDeprecationLosesNoWords(f *testing.F) {
	f.Add("!> **Warning:** This resource is deprecated. Use B. Makes A.\n\nMore. Deprecated in v1.\n{{% x %}}")
	f.Add("**Deprecated**: gone. Text `Deprecated: no` (Deprecated.)")
	f.Add("A pot. Deprecated: use Urn.\n\nIt brews.")
	f.Add("[DEPRECATED] The least size.")
	letter := regexp.MustCompile(`\w`)
	label := regexp.MustCompile(`(?m)^(?i:\W*deprecated)|^\W*\*\*\w+`)
	f.Fuzz(func(t *testing.T, text string) {
		count := func(text string) int { return len(letter.FindAllString(text, -1)) }
		doc := newDoc(aResource, text, "")
		longestLabel := 0
		for _, found := range label.FindAllString(text, -1) {
			longestLabel = max(longestLabel, count(found))
		}
		lost := count(text) - count(doc.Description+doc.Deprecation)
		if lost < 0 || lost > longestLabel || !strings.Contains(text, doc.Deprecation) {
			t.Errorf("%q gives %#v", text, doc)
		}
	})
}
