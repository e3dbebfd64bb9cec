package syntax

import (
	"regexp"
	"strings"
)

// A custom element has a hyphen in its name, and means something only to another site's scripts.

var (
	// chooserElement matches the elements that Pulumi's site makes of the chooser and choosable shortcodes.
	// An opening one with no attributes is only being spoken of.
	chooserElement = regexp.MustCompile(`^<(?:/pulumi-(chooser|choosable)\s*|pulumi-(chooser|choosable)\s+([^<>=]+=[^<>]*))>`)
	customTag      = regexp.MustCompile(`^</?([a-z][a-z0-9]*-[a-z0-9-]*)[\s/>]`)
)

// scanChooserElement reads the tag that starts s as the shortcode that it stands for. Its size is 0 if there is none.
func scanChooserElement(s string) (code shortcode, size int) {
	if !strings.HasPrefix(s, "<pulumi-") && !strings.HasPrefix(s, "</pulumi-") {
		return code, 0
	}
	m := chooserElement.FindStringSubmatch(s[:min(len(s), maxShortcode)])
	if m == nil {
		return code, 0
	}
	arguments, empty := strings.CutSuffix(lineBreaksToSpaces.Replace(m[3]), "/")
	return shortcode{name: m[1] + m[2], arguments: arguments, closing: m[1] != "", empty: empty}, len(m[0])
}

// isCustomTag reports whether s starts with a tag of a guide's custom element. One that is never closed is a
// placeholder, as in "<your-org>".
func (j *job) isCustomTag(s string) bool {
	if !j.Guide {
		return false
	}
	tag := customTag.FindStringSubmatch(s[:min(len(s), maxShortcode)])
	return tag != nil && j.closes(tag[1])
}
