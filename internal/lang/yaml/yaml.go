// Package yaml describes Pulumi YAML.
package yaml

import "github.com/docgen/docgen/internal/lang"

// ID names the language.
const ID lang.ID = "yaml"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "YAML",
	Section:       "yaml",
	Tags:          []string{"yaml", "yml"},
	Extensions:    []string{".yaml", ".yml"},
	SpanAttribute: "pulumi-lang-yaml",
	AnchorSuffix:  "yaml",
}
