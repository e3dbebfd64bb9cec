// Package golang describes Go SDKs.
package golang

import "github.com/docgen/docgen/internal/lang"

// ID names the language.
const ID lang.ID = "go"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "Go",
	Section:       "go",
	Tags:          []string{"go", "golang"},
	Extensions:    []string{".go"},
	SpanAttribute: "pulumi-lang-go",
	AnchorSuffix:  "go",
}
