//go:build conformance

package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
)

var typescriptToolchain = toolchain{
	id:          typescript.ID,
	publishedAs: "nodejs",
	generate: func(t *testing.T, s *subject) (files, error) {
		const localSDK = false
		return nodejs.GeneratePackage(generator, s.bind(t), nil, nil, localSDK, nil)
	},
	install: installTypeScript,
	claims:  claimsBy(newTypescriptProver),
	file:    fileWithExtension(".ts"),
	compile: compileTypeScript,
}

func installTypeScript(t *testing.T, _ *subject, sdk files) files {
	var manifest struct{ Name string }
	must(t, json.Unmarshal(sdk["package.json"], &manifest))
	installed := sdk.moved("", "node_modules/"+manifest.Name, ".ts")
	// An SDK's own code may need a newer @pulumi/pulumi, and checking it is slow.
	for name, content := range installed {
		installed[name] = append([]byte("// @ts-nocheck\n"), content...)
	}
	return installed
}

func compileTypeScript(t *testing.T, root string, _ []*project) string {
	modules := built(t, "internal/conformance/node_modules")
	must(t, os.Symlink(modules, filepath.Join(root, "node_modules")))
	return run(t, root, testenv.Tool(t, "node"), testdata("typescript/check.mjs"))
}

type typescriptProver struct {
	*project
	imports []string
	// aliases are the names that the imports declare. The package's own is first.
	aliases []string
}

func newTypescriptProver(p *project) prover {
	imports := p.rootImports()
	return typescriptProver{p, imports, importAliases(imports)}
}

var typescriptGrammar = grammar{
	regexp.MustCompile(`^(?:new |function |static )?(?P<name>[^ (]+)\((?P<parameters>.*)\)(?:: (?P<result>.+))?$`),
	regexp.MustCompile(`^(?P<name>[^:?]+)(?P<optional>\?)?: (?P<type>.+)$`),
}

func (typescriptProver) grammar() grammar                       { return typescriptGrammar }
func (typescriptProver) wrongType() string                      { return "symbol" }
func (typescriptProver) scope(m *model.Member, _ string) string { return m.Module }

func (ts typescriptProver) frame(string) (head, foot string) {
	// Two types are the same if each is assignable to the other, and both or neither are any.
	// An optional input is Input<T> | undefined or Input<T | undefined>, by the generator's version.
	return `import * as pulumi from "@pulumi/pulumi";` + "\n" + strings.Join(ts.imports, "\n") + `
interface Invariant<in out T> { value: T }
type Exactly<T> = Invariant<0 extends 1 & T ? "any" : T>;
declare function exactly<T>(): Exactly<T>;
type Defined<T> = 0 extends 1 & T ? any : T extends Promise<infer U> ? Promise<Exclude<U, undefined>>
  : T extends pulumi.OutputInstance<infer U> ? pulumi.OutputInstance<Exclude<U, undefined>> : Exclude<T, undefined>;
type AllDefined<List> = { [I in keyof List]: Defined<List[I]> };`, ""
}

func (ts typescriptProver) outputClass(m *model.Member, name string) string {
	return strings.Replace(qualifier(ts.sdk.QualifiedName(m)), ".types.input", ".types.output", 1) + "." + name
}

func (ts typescriptProver) classIn(m *model.Member, typ string) string {
	namespaces := map[string]string{"inputs": ".types.input", "outputs": ".types.output", "enums": ".types.enums"}
	return replaceNames(typ, func(first, whole string) string {
		switch {
		case first == "pulumi" || first == "Promise" || slices.Contains(ts.aliases, first):
			return whole
		case namespaces[first] != "":
			return ts.aliases[0] + namespaces[first] + whole[len(first):]
		case isCapitalized(first) && m.Kind != model.KindType && (first == whole || first == ts.sdk.Name(owner(m))):
			return qualifier(ts.sdk.QualifiedName(owner(m))) + "." + whole
		case isCapitalized(first) || first != whole:
			return ts.aliases[0] + "." + whole
		}
		return whole
	})
}

// withWholeResources follows the links of resources, as one of the root module has no qualifier anywhere.
func (ts typescriptProver) withWholeResources(code lang.Code) string {
	return replaceNames(code.String(), func(first, whole string) string {
		if target := ts.linked(code, whole); first == whole && target != nil && target.Kind == model.KindResource {
			return ts.sdk.QualifiedName(target)
		}
		return whole
	})
}

func (typescriptProver) typeName(_ *model.Member, name string) string {
	return "type § = " + name + ";"
}

func (ts typescriptProver) enumMember(m *model.Member, name string) string {
	return fmt.Sprintf("const §: %s = %[1]s.%s;", ts.sdk.QualifiedName(m), name)
}

// field leaves undefined aside, since a page says in words whether a field may be absent.
func (ts typescriptProver) field(f shownField) string {
	claim := `const §: Exactly<Defined<%s>> = exactly<Defined<%s["%s"]>>();`
	if f.isOutput {
		claim = `const §: Exactly<%s | undefined> = exactly<%s["%s"] | undefined>();`
	}
	return fmt.Sprintf(claim, ts.classIn(f.Owner, ts.withWholeResources(f.typ)), f.class, strings.Trim(f.name, `"`))
}

func (ts typescriptProver) signature(m *model.Member, s signature, _ lang.Code) string {
	parameters := s.join(func(p parameter) string {
		if p.optional {
			return p.name + "?: " + ts.classIn(m, p.typ)
		}
		return p.name + ": " + ts.classIn(m, p.typ)
	})
	name := ts.sdk.QualifiedName(owner(m))
	if s.result == "" {
		return fmt.Sprintf("const §: Exactly<[%s]> = exactly<ConstructorParameters<typeof %s.%s>>();", parameters, qualifier(name), s.name)
	}
	callee := "typeof " + qualifier(name) + "." + s.name
	switch {
	case m.Receiver != nil:
		callee = name + `["` + s.name + `"]`
	case m.Kind == model.KindResource:
		callee = "typeof " + name + "." + s.name
	}
	return fmt.Sprintf("const §: Exactly<[AllDefined<[%s]>, %s]> = exactly<[AllDefined<Parameters<%s>>, ReturnType<%[3]s>]>();", parameters, ts.classIn(m, s.result), callee)
}
