// Package languages is the one list of the languages that docgen shows.
package languages

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// All lists the languages in their default order.
var All = lang.All

// New describes a package in each of the languages, in their order.
func New(pkg *model.Package, ids []lang.ID, opts lang.Options) ([]lang.SDK, diag.List) {
	return lang.New(pkg, ids, opts)
}
