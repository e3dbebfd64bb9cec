// Package languages is the one list of the languages that docgen shows.
package languages

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/hcl"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// List has the languages in their default order. A new language is a package beside this one, and a line here.
var List = [...]*lang.Language{
	python.Language,
	typescript.Language,
	golang.Language,
	csharp.Language,
	java.Language,
	yaml.Language,
	hcl.Language,
}

// All has the IDs of the languages in List.
var All = listIDs()

func listIDs() []lang.ID {
	ids := make([]lang.ID, len(List))
	for i, language := range List {
		ids[i] = language.ID
	}
	return ids
}

// ByID finds a language. It returns nil if there is none.
func ByID(id lang.ID) *lang.Language {
	if i := slices.Index(All, id); i >= 0 {
		return List[i]
	}
	return nil
}

// ByTag finds the language that a code fence or a chooser names, in any case. It returns nil if there is none.
func ByTag(tag string) *lang.Language {
	tag = strings.ToLower(tag)
	for _, language := range List {
		if slices.Contains(language.Tags, tag) {
			return language
		}
	}
	return nil
}

// New describes a package in each of the languages, in their order. A malformed language section is
// a warning, and an unknown language is an error.
func New(pkg *model.Package, ids []lang.ID, opts lang.Options) ([]lang.SDK, diag.List) {
	sdks := make([]lang.SDK, len(ids))
	var problems diag.List
	for i, id := range ids {
		language := ByID(id)
		if language == nil {
			return nil, diag.Errorf(diag.Place{}, "unknown language %q", id)
		}
		sdk, found := language.Describe(pkg, opts)
		sdks[i] = sdk
		problems = append(problems, found...)
	}
	return sdks, problems
}
