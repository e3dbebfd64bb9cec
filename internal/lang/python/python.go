// Package python describes Python SDKs.
package python

import "github.com/docgen/docgen/internal/lang"

// ID names the language.
const ID lang.ID = "python"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "Python",
	Section:       "python",
	Tags:          []string{"python", "py", "python3"},
	Extensions:    []string{".py", ".pyi"},
	SpanAttribute: "pulumi-lang-python",
	AnchorSuffix:  "python",
	HasForms:      true,
}
