// Package csharp describes .NET SDKs, in C#.
package csharp

import "github.com/docgen/docgen/internal/lang"

// ID names the language.
const ID lang.ID = "csharp"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "C#",
	Section:       "csharp",
	Tags:          []string{"csharp", "dotnet", "cs", "c#"},
	Extensions:    []string{".cs"},
	SpanAttribute: "pulumi-lang-dotnet",
	AnchorSuffix:  "csharp",
}
