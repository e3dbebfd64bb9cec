// Package scope says what the names in written code mean: which package an import brings in, and which
// member, field or enum value a name stands for. The names themselves come from each package's lang.SDK.
//
// It writes every name of a package as a path: the package's root, its modules and the name, with dots
// between them. For Python that is the full name that a program could write.
package scope

import (
	"regexp"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/hcl"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

// dialect is how programs in one language reach a package's names.
type dialect struct {
	read snippet.Reader

	// importName is the What of the lang.Name under which programs import a package.
	importName string
	// rest returns what follows a package's import name in a path, with dots, if the path starts with that.
	rest func(path, importName string) (string, bool)
	// lookalike matches a path that is meant for the package NAME. Its first group stands for the import name.
	lookalike string
	// aliasOf is the word for a package where code imports it with no alias, or not at all. It may return "".
	aliasOf func(p *Package) string
	// fullPath is for languages that name members by tokens. It returns their path, or "" for another package's.
	fullPath func(p *Package, written string) string
	// needsImport keeps a package out of code that does not import it, which may be for another tool.
	needsImport bool

	// index adds a member's names.
	index func(x *index, m *model.Member)
	// indexesClasses reports whether index is given object types too. Elsewhere their place says what they are.
	indexesClasses bool
	// constructorPrefix goes before a resource's name in the name of its constructor.
	constructorPrefix string
	// looksLikeMember matches the last part of a name that is surely meant for a member.
	looksLikeMember *regexp.Regexp

	// inputsAt is the position of the literal with the inputs among a call's arguments. It is nil where
	// the inputs are keywords.
	inputsAt map[callKind]int
	// ownKeywords are those that a call takes beside the inputs.
	ownKeywords []string
	// keyKinds are the kinds of key that name a field in a literal.
	keyKinds []snippet.Kind
	// takesSchemaKeys reports whether an object's keys may also be spelled as the schema spells them.
	takesSchemaKeys bool
}

type callKind struct {
	kind model.Kind
	role match.Role
}

var (
	constructor = callKind{model.KindResource, match.Inputs}
	lookup      = callKind{model.KindResource, match.Lookup}
	function    = callKind{model.KindFunction, match.Inputs}
)

// dialects has the languages whose code can be read.
var dialects = map[lang.ID]*dialect{
	python.ID: pythonDialect, typescript.ID: typescriptDialect, golang.ID: goDialect, csharp.ID: csharpDialect,
	java.ID: javaDialect, yaml.ID: yamlDialect, hcl.ID: hclDialect,
}

// Reads reports whether code in a language can be read.
func Reads(id lang.ID) bool { return dialects[id] != nil }

// Parse reads code in a language for which Reads holds.
func Parse(id lang.ID, code string) *snippet.File { return dialects[id].read(code) }
