// Package pyform rewrites a written Python example in each of the two forms that SDKs take for nested
// inputs: FooArgs(a=1) and {"a": 1}. It edits only the bytes that differ, so comments and layout stay.
//
// The annotations of an SDK let a resource or a function take either form, but a class holds only
// classes and a TypedDict only dicts. So an object changes together with all that is nested in it, and
// with the variables that it uses, or not at all.
package pyform

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/scope"
)

// Package is the Python names of one package. It is safe for concurrent use.
type Package = scope.Package

// NewPackage takes a package and its Python SDK. The names are indexed when an example first needs them.
func NewPackage(schema *model.Package, sdk lang.SDK) *Package { return scope.NewPackage(schema, sdk) }

// Forms is one example in both forms. Where nothing can be converted, both are the example as written.
type Forms struct{ Class, Dict string }

// Convert rewrites code. If several packages have one import name, the first counts.
func Convert(code string, packages []*Package) Forms {
	file := snippet.Parse(code, snippet.Python)
	e := &example{code: code, file: file, uses: countUses(file)}
	e.scope = scope.New(python.ID, file, packages)
	groups := e.groups()
	return Forms{Class: e.rewrite(groups, lang.ClassForm), Dict: e.rewrite(groups, lang.DictForm)}
}

// example is one piece of code, read once for both forms.
type example struct {
	code  string
	file  *snippet.File
	scope *scope.Scope
	uses  map[string]int // how often each word stands for a value, outside the imports
}

func (e *example) sdkOf(m *model.Member) python.SDK { return python.SDKOf(e.scope.PackageOf(m).SDK) }
