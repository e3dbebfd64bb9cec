//go:build conformance

package conformance

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"golang.org/x/tools/go/packages"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/model"
)

var goToolchain = toolchain{
	id:          golang.ID,
	publishedAs: "go",
	generate:    func(t *testing.T, s *subject) (files, error) { return gogen.GeneratePackage(generator, s.bind(t), nil) },
	install:     installGo,
	claims:      claimsBy(func(p *project) prover { return &goProver{p, map[string][]string{}} }),
	file:        fileWithExtension(".go"),
	compile:     compileGo,
}

// installGo puts each package of the SDK at the path by which its generator expects it to be imported.
func installGo(t *testing.T, s *subject, sdk files) files {
	pkg := s.bind(t)
	must(t, pkg.ImportLanguages(map[string]schema.Language{"go": gogen.Importer}))
	info, _ := pkg.Language["go"].(gogen.GoPackageInfo)
	root := ""
	for name := range sdk {
		if folder, ok := strings.CutSuffix(name, "pulumi-plugin.json"); ok {
			root = folder
		}
	}
	return sdk.moved(root, "sdk/"+cmp.Or(info.ImportBasePath, gogen.ExtractImportBasePath(pkg.Reference())), ".go")
}

// compileGo uses go/types. It reads only an SDK's declarations, which takes
// seconds where compiling one takes minutes.
func compileGo(t *testing.T, _ string, projects []*project) string {
	const runtimePath = "github.com/pulumi/pulumi/sdk/v3/go/"
	mode := packages.NeedName | packages.NeedTypes
	loaded, err := packages.Load(&packages.Config{Mode: mode, Context: t.Context()},
		runtimePath+"pulumi", runtimePath+"pulumix", "context", "reflect")
	must(t, err)
	runtime := map[string]*types.Package{}
	for _, pkg := range loaded {
		runtime[pkg.PkgPath] = pkg.Types
	}
	var faults strings.Builder
	for _, p := range projects {
		c := &goCompiler{t: t, sdk: filepath.Join(p.folder, "sdk"), files: token.NewFileSet(), imported: maps.Clone(runtime), faults: &faults}
		for i, program := range p.programs {
			c.checkProgram(filepath.Join(p.folder, "programs", fmt.Sprint("program", i, ".go")), program)
		}
	}
	return faults.String()
}

type goCompiler struct {
	t        *testing.T
	sdk      string
	files    *token.FileSet
	imported map[string]*types.Package
	faults   *strings.Builder
}

func (c *goCompiler) checkProgram(path string, p program) {
	isExample := p[0].kind != kindFrame
	config := types.Config{Importer: c, DisableUnusedImportCheck: !isExample, Error: c.report}
	c.check(config, "main", path)
	if formatted, _ := format.Source([]byte(p.text())); p[0].kind == kindExample && string(formatted) != p.text() {
		c.report(errors.New(path + ":1: gofmt would change it"))
	}
}

var errNoPackage = errors.New("neither the SDK nor the runtime has it")

// Import reads a package of the SDK.
func (c *goCompiler) Import(path string) (*types.Package, error) {
	pkg, seen := c.imported[path]
	if seen && pkg == nil {
		return nil, errors.New("import cycle")
	}
	if !seen {
		sources, _ := filepath.Glob(filepath.Join(c.sdk, path, "*.go"))
		if len(sources) == 0 {
			return nil, errNoPackage
		}
		config := types.Config{Importer: c, IgnoreFuncBodies: true, Error: func(err error) {
			// What else an SDK imports serves only the bodies of its functions.
			if !strings.Contains(err.Error(), errNoPackage.Error()) {
				c.report(err)
			}
		}}
		c.imported[path] = nil
		c.imported[path] = c.check(config, path, slices.DeleteFunc(sources, func(name string) bool { return strings.HasSuffix(name, "_test.go") })...)
	}
	return c.imported[path], nil
}

func (c *goCompiler) check(config types.Config, path string, sources ...string) *types.Package {
	var trees []*ast.File
	for _, source := range sources {
		tree, err := parser.ParseFile(c.files, source, nil, parser.SkipObjectResolution)
		if err != nil {
			c.report(err)
		}
		trees = append(trees, tree)
	}
	pkg, _ := config.Check(path, c.files, trees, nil) // config.Error has had each error.
	return pkg
}

func (c *goCompiler) report(err error) {
	fmt.Fprintln(c.faults, strings.ReplaceAll(err.Error(), "\n", " "))
}

// goProver writes a program for each member, which imports the packages that its types link to.
type goProver struct {
	*project
	imports map[string][]string // by scope
}

var goGrammar = grammar{
	regexp.MustCompile(`^func (?:\([^)]*\) )?(?P<name>[^ (]+)\((?P<parameters>[^()]*)\) (?P<result>.+)$`),
	regexp.MustCompile(`^(?P<name>\S+) (?P<marker>\.\.\.)?(?P<type>.+)$`),
}

func (*goProver) grammar() grammar                       { return goGrammar }
func (*goProver) wrongType() string                      { return "complex128" }
func (*goProver) scope(m *model.Member, _ string) string { return string(m.Kind) + " " + m.Token }

func (g *goProver) frame(scope string) (head, foot string) {
	imports := append(g.imports[scope], `import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"`)
	slices.Sort(imports)
	return "package claims\n" + strings.Join(slices.Compact(imports), "\n"), ""
}

// use imports the member's package, and those that some of its code links to.
func (g *goProver) use(m *model.Member, code lang.Code) {
	scope := g.scope(m, "")
	g.imports[scope] = append(g.imports[scope], g.sdk.Import(m).String())
	for _, token := range code {
		if target := g.linked(lang.Code{token}, token.Text); target != nil {
			g.imports[scope] = append(g.imports[scope], g.sdk.Import(target).String())
		}
	}
}

var goOutputSuffix = regexp.MustCompile(`(Ptr|Array|Map)*Output$`)

func (g *goProver) outputClass(m *model.Member, name string) string {
	if !slices.Contains(g.sdk.Names(m), name) {
		name = goOutputSuffix.ReplaceAllString(name, "")
	}
	return g.classIn(m, name)
}

func (g *goProver) classIn(m *model.Member, typ string) string {
	return replaceNames(typ, func(first, whole string) string {
		if isCapitalized(first) {
			return qualifier(g.sdk.QualifiedName(owner(m))) + "." + whole
		}
		return whole
	})
}

func (g *goProver) typeName(m *model.Member, name string) string {
	g.use(m, nil)
	return "var _ " + name
}

func (g *goProver) enumMember(m *model.Member, name string) string {
	return fmt.Sprintf("var _ %s = %s", g.sdk.QualifiedName(m), g.classIn(m, name))
}

// field goes through a pointer, which is assignable only between the very same types.
func (g *goProver) field(f shownField) string {
	g.use(f.Owner, f.typ)
	typ := g.classIn(f.Owner, f.typ.String())
	if f.Field == f.Owner.ID {
		return fmt.Sprintf("var _ func() %s = new(%s).%s", typ, f.class, strings.TrimSuffix(f.name, "()"))
	}
	return fmt.Sprintf("var _ *%s = &new(%s).%s", typ, f.class, f.name)
}

func (g *goProver) signature(m *model.Member, s signature, code lang.Code) string {
	g.use(m, code)
	callee := g.classIn(m, s.name)
	if m.Receiver != nil {
		callee = "new(" + g.sdk.QualifiedName(m.Receiver) + ")." + s.name
	}
	parameters := s.join(func(p parameter) string { return p.marker + g.classIn(m, p.typ) })
	return fmt.Sprintf("var _ func(%s) %s = %s", parameters, g.classIn(m, s.result), callee)
}
