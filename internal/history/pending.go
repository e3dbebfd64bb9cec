package history

import (
	"regexp"
	"strings"
)

var markup = regexp.MustCompile(`\{\{% */?(?:notes|examples?)\b[^%]*%\}\}|<!--(?:Start|End) PulumiCodeChooser -->|<span pulumi-lang-(?s:.*?)">|</span>`)

// wording stands in for what prose is about to offer.
func wording(text string) string { return strings.TrimSpace(markup.ReplaceAllString(text, "")) }
