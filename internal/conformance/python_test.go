//go:build conformance

package conformance

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
)

var pythonToolchain = toolchain{
	id:          python.ID,
	publishedAs: "python",
	generate: func(t *testing.T, s *subject) (files, error) {
		return pygen.GeneratePackage(generator, s.bind(t), nil, nil)
	},
	install: installPython,
	claims:  claimsBy(newPythonProver),
	file:    fileWithExtension(".py"),
	compile: compilePython,
}

var literalType = regexp.MustCompile(`Literal\['[^']*'\]`)

func installPython(_ *testing.T, s *subject, sdk files) files {
	installed := sdk.moved("", "sdk", ".py")
	// In this mode pages follow the published SDKs, whose generator wrote str for a constant.
	if s.pkg.Compatibility["python"] == model.Kubernetes20 {
		for name, content := range installed {
			installed[name] = literalType.ReplaceAll(content, []byte("str"))
		}
	}
	// A config module gains this attribute when it loads its vars.py, which pyright cannot know.
	for name := range installed {
		if module, ok := strings.CutSuffix(name, "/config/outputs.py"); ok {
			installed[module+"/config/__init__.py"] = append(installed[module+"/config/__init__.py"], "\nfrom . import outputs\n"...)
		}
	}
	return installed
}

func compilePython(t *testing.T, root string, projects []*project) string {
	var include, environments []any
	for _, folder := range folders(projects) {
		programs := filepath.Base(folder) + "/programs"
		include = append(include, programs)
		environments = append(environments, map[string]any{"root": filepath.Base(folder), "extraPaths": []string{filepath.Join(folder, "sdk"), testdata("pulumi-stub")}})
	}
	config, err := json.Marshal(map[string]any{
		"include": include, "executionEnvironments": environments, "pythonVersion": "3.11",
		"reportMissingModuleSource": false, "reportUnusedExpression": false,
	})
	must(t, err)
	files{"pyrightconfig.json": config}.write(t, root)
	return run(t, root, testenv.Tool(t, "node"), built(t, "internal/conformance/node_modules/pyright/index.js"), "--level", "error")
}

type pythonProver struct {
	*project
	imports []string
	// aliases are the names that the imports declare. The package's own is first.
	aliases []string
}

func newPythonProver(p *project) prover {
	imports := p.rootImports()
	// Types name another package in full.
	for _, line := range imports[min(1, len(imports)):] {
		unaliased, _, _ := strings.Cut(line, " as ")
		imports = append(imports, unaliased)
	}
	return pythonProver{p, imports, importAliases(imports)}
}

var pythonGrammar = grammar{
	regexp.MustCompile(`^def (?P<name>[^ (]+)\((?: ?self,?)?(?P<parameters>.*)\)(?: -> (?P<result>.+))?: \.\.\.$`),
	regexp.MustCompile(`^(?:(?P<marker>\*)|(?P<name>[^:]+): (?P<type>.+?)(?P<optional> = [^\]]*)?)$`),
}

var typingNames = []string{"Any", "Awaitable", "Literal", "Mapping", "Optional", "Sequence", "Union"}

func (pythonProver) grammar() grammar                       { return pythonGrammar }
func (pythonProver) wrongType() string                      { return "memoryview" }
func (pythonProver) scope(m *model.Member, _ string) string { return m.Module }

func (py pythonProver) frame(string) (head, foot string) {
	return "from typing import assert_type, " + strings.Join(typingNames, ", ") + "\nimport pulumi\n" + strings.Join(py.imports, "\n"), ""
}

func (py pythonProver) module(m *model.Member) string {
	return strings.TrimSuffix(qualifier(py.sdk.QualifiedName(owner(m))), ".outputs")
}

func (py pythonProver) outputClass(m *model.Member, name string) string {
	return py.module(m) + ".outputs." + name
}

func (py pythonProver) classIn(m *model.Member, typ string) string {
	return replaceNames(typ, func(first, whole string) string {
		switch {
		case first == "pulumi" || slices.Contains(py.aliases, first) && first != whole:
			return whole
		case slices.Contains(typingNames, whole) || slices.Contains([]string{"None", "True", "False"}, whole):
			return whole
		case first == "outputs" || isCapitalized(first):
			return py.module(m) + "." + whole
		case first != whole:
			return py.aliases[0] + "." + whole
		}
		return whole
	})
}

func (py pythonProver) typeName(m *model.Member, name string) string {
	return fmt.Sprintf("def §(value: %s): %s", name, strings.ReplaceAll(py.sdk.Import(m).String(), "\n", "; "))
}

func (py pythonProver) enumMember(m *model.Member, name string) string {
	return fmt.Sprintf("§: %s = %[1]s.%s", py.sdk.QualifiedName(m), name)
}

var classOrDict = regexp.MustCompile(`Union\[([\w.]+), [\w.]+Dict\]`)

// field reads an output. It passes an input by keyword, and any others that are required as **rest.
func (py pythonProver) field(f shownField) string {
	m := f.Owner
	typ := py.classIn(m, f.typ.String())
	if f.isOutput || strings.HasSuffix(qualifier(f.class), ".outputs") {
		return fmt.Sprintf("def §(holder: %s): assert_type(holder.%s, %s)", f.class, f.name, typ)
	}
	callee := py.sdk.QualifiedName(m)
	switch {
	case f.Side == model.SideField:
		// An input class holds classes. That a dict holds dicts is claimed with the definitions.
		typ = classOrDict.ReplaceAllString(typ, "$1")
	case f.Side == model.SideState:
		callee += ".get"
	case m.Receiver != nil:
		callee = py.sdk.QualifiedName(m.Receiver) + "(**rest)." + py.sdk.Name(m)
	case m.Kind == model.KindFunction:
		names := py.sdk.Names(m)
		callee = py.module(m) + "." + names[len(names)-1]
	}
	return fmt.Sprintf("def §(value: %s, rest: Any): %s(%s=value, **rest)", typ, callee, f.name)
}

// signature calls by the parameters' names, by their positions, and without the optional ones.
func (py pythonProver) signature(m *model.Member, s signature, _ lang.Code) string {
	callee := py.module(m) + "." + s.name
	switch {
	case m.Receiver != nil:
		callee = py.sdk.QualifiedName(m.Receiver) + "(**§_rest)." + s.name
	case m.Kind == model.KindResource && s.result != "":
		callee = py.sdk.QualifiedName(m) + "." + s.name
	}
	return py.calls(m, callee, s)
}

func (py pythonProver) calls(m *model.Member, callee string, s signature) string {
	// The variables have a suffix, so that a parameter cannot hide the name of a package.
	declared := s.join(func(p parameter) string {
		if p.marker != "" {
			return ""
		}
		return p.name + "_shown: " + py.classIn(m, p.typ)
	})
	byName := func(p parameter) string {
		if p.marker != "" {
			return ""
		}
		return p.name + "=" + p.name + "_shown"
	}
	first := fmt.Sprintf("%s(%s)", callee, s.join(byName))
	if s.result != "" {
		first = fmt.Sprintf("assert_type(%s, %s)", first, py.classIn(m, s.result))
	}
	calls := []string{first, fmt.Sprintf("%s(%s)", callee, s.required().join(byName))}
	if !slices.ContainsFunc(s.parameters, func(p parameter) bool { return p.marker != "" }) {
		calls = append(calls, fmt.Sprintf("%s(%s)", callee, s.join(func(p parameter) string { return p.name + "_shown" })))
	}
	return fmt.Sprintf("def §(§_rest: Any, %s): %s", declared, strings.Join(calls, "; "))
}

var (
	classLine     = regexp.MustCompile(`class (\w+)(\(TypedDict\)|\(dict\))?`)
	attributeLine = regexp.MustCompile(`(?m)^    (\w+): (?:NotRequired\[(.+)\]|(.+))$`)
)

// definitions claims what a type's page shows of its input class, its dict or its output class.
func (py pythonProver) definitions(m *model.Member, block lang.Block) (claims []string) {
	text := trailingComment.ReplaceAllString(block.Code.String(), "")
	class := classLine.FindStringSubmatch(text)
	if class == nil {
		return nil
	}
	name := py.module(m) + "." + class[1]
	for _, s := range pythonGrammar.signatures(block.Code) {
		claims = append(claims, py.calls(m, name, s))
	}
	for _, attribute := range attributeLine.FindAllStringSubmatch(text, -1) {
		typ := py.classIn(m, attribute[2]+attribute[3])
		switch class[2] {
		case "(TypedDict)":
			claims = append(claims, fmt.Sprintf(`def §(holder: %s, value: %s): holder["%s"] = value`, name, typ, attribute[1]))
		case "(dict)":
			claims = append(claims, fmt.Sprintf("def §(holder: %s): assert_type(holder.%s, %s)", py.outputClass(m, class[1]), attribute[1], typ))
		}
	}
	return claims
}
