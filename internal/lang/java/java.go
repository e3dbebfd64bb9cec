// Package java describes Java SDKs.
package java

import "github.com/docgen/docgen/internal/lang"

// ID names the language.
const ID lang.ID = "java"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "Java",
	Section:       "java",
	Tags:          []string{"java"},
	Extensions:    []string{".java"},
	SpanAttribute: "pulumi-lang-java",
	AnchorSuffix:  "java",
}
