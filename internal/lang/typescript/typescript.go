// Package typescript describes Node.js SDKs, in TypeScript.
package typescript

import "github.com/docgen/docgen/internal/lang"

// ID names the language.
const ID lang.ID = "typescript"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "TypeScript",
	Section:       "nodejs",
	Tags:          []string{"typescript", "ts", "nodejs"},
	Extensions:    []string{".ts", ".mts", ".cts"},
	SpanAttribute: "pulumi-lang-nodejs",
	AnchorSuffix:  "nodejs",
	StandIns:      []string{"javascript", "js"},
}
