//go:build conformance

package conformance

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
)

var csharpToolchain = toolchain{
	id:          csharp.ID,
	publishedAs: "dotnet",
	generate:    func(t *testing.T, s *subject) (files, error) { return generateWithSdkgen(t, csharp.ID, s) },
	install:     installCSharp,
	claims:      claimsBy(func(p *project) prover { return csharpProver{p} }),
	file:        fileWithExtension(".cs"),
	compile:     compileCSharp,
}

func installCSharp(_ *testing.T, s *subject, sdk files) files {
	// In this mode the generator derives resources from a class that the provider writes by hand.
	if s.pkg.Compatibility["csharp"] == model.Kubernetes20 && s.published == "" {
		sdk["KubernetesResource.cs"] = []byte("namespace Pulumi.Kubernetes; public abstract class KubernetesResource : CustomResource { }")
	}
	return sdk.moved("", "sdk/"+s.pkg.Name, ".cs")
}

// compileCSharp builds and runs testdata/csharp/Check.cs with the compiler and the libraries that
// come in the .NET SDK, so nothing is asked of NuGet.
func compileCSharp(t *testing.T, root string, projects []*project) string {
	dotnet, err := filepath.EvalSymlinks(testenv.Tool(t, "dotnet"))
	must(t, err)
	find := func(pattern string) string {
		matches, err := filepath.Glob(filepath.Join(filepath.Dir(dotnet), pattern))
		if err != nil || len(matches) == 0 {
			t.Fatalf("the .NET SDK of %s has no %s", dotnet, pattern)
		}
		// Of several versions the newest is taken, and 10 sorts after 9 by its length.
		return slices.MaxFunc(matches, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	}
	roslyn, framework := find("sdk/*/Roslyn/bincore"), find("packs/Microsoft.NETCore.App.Ref/*/ref/net*")
	references, err := filepath.Glob(filepath.Join(framework, "*.dll"))
	must(t, err)
	for _, name := range []string{"Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"} {
		must(t, os.Symlink(filepath.Join(roslyn, name), filepath.Join(root, name)))
		references = append(references, filepath.Join(roslyn, name))
	}
	files{"Check.runtimeconfig.json": []byte(`{"runtimeOptions": {
		"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}, "rollForward": "LatestMajor",
		"configProperties": {"System.GC.Concurrent": false, "System.Runtime.TieredPGO": false}}}`)}.write(t, root)
	output := run(t, root, dotnet, filepath.Join(roslyn, "csc.dll"), "-nologo", "-out:Check.dll",
		"-reference:"+strings.Join(references, ","), testdata("csharp/Check.cs"))
	command := []string{dotnet, "Check.dll", testdata("csharp/Runtime.cs"), framework}
	return output + run(t, root, append(command, folders(projects)...)...)
}

// csharpProver writes each claim inside the namespace of its class, so the compiler makes names whole.
type csharpProver struct{ *project }

var csharpGrammar = grammar{
	regexp.MustCompile(`^public (?:static )?(?:(?P<result>[^(]+) )?(?P<name>[^ (]+)\((?P<parameters>.*)\)$`),
	regexp.MustCompile(`^(?P<type>[^=]+) (?P<name>[^ =]+)(?P<optional> = .*)?$`),
}

func (csharpProver) grammar() grammar  { return csharpGrammar }
func (csharpProver) wrongType() string { return "global::System.Uri" }

var usingAlias = regexp.MustCompile(`using (\S+) = (\S+);`)

// whole undoes the alias by which pages name the package's namespace.
func (c csharpProver) whole(m *model.Member, name string) string {
	if alias := usingAlias.FindStringSubmatch(c.sdk.Import(m).String()); alias != nil {
		if rest, ok := strings.CutPrefix(name, alias[1]+"."); ok {
			return "global::" + alias[2] + "." + rest
		}
	}
	return name
}

func (c csharpProver) scope(m *model.Member, class string) string {
	if m.Kind != model.KindType {
		class = c.sdk.QualifiedName(owner(m))
	}
	namespace := qualifier(strings.TrimPrefix(c.whole(m, class), "global::"))
	// The classes of configuration are nested in the class Config, which a namespace cannot be.
	if parent, ok := strings.CutSuffix(namespace, ".Config.Types"); ok {
		return parent + " with Config"
	}
	return namespace
}

func (csharpProver) frame(scope string) (head, foot string) {
	head = "using System.Collections.Generic; using System.Collections.Immutable; using System.Text.Json; using System.Threading.Tasks; using Pulumi;\n"
	namespace, withConfig := strings.CutSuffix(scope, " with Config")
	if withConfig {
		head += "using static " + namespace + ".Config;\n"
	}
	return head + "namespace " + namespace + ";\nclass Exactly<T> { }\nstatic class Claims {\nstatic Exactly<T> TypeOf<T>(T value) => new();", "}"
}

func (c csharpProver) outputClass(m *model.Member, name string) string {
	return strings.Replace(qualifier(c.sdk.QualifiedName(m))+".", ".Inputs.", ".Outputs.", 1) + name
}

func (csharpProver) classIn(_ *model.Member, name string) string { return name }

func (c csharpProver) typeName(m *model.Member, name string) string {
	return fmt.Sprintf("static void §(%s value) { }", c.whole(m, name))
}

func (c csharpProver) enumMember(m *model.Member, name string) string {
	return fmt.Sprintf("static %s §() => %[1]s.%s;", c.whole(m, c.sdk.QualifiedName(m)), name)
}

func (c csharpProver) field(f shownField) string {
	return fmt.Sprintf("static Exactly<%s> §(%s holder) { var found = TypeOf(holder.%s); return found; }", f.typ, c.whole(f.Owner, f.class), f.name)
}

// signature calls by the parameters' names, and then without the optional ones. A delegate
// takes no implicit conversions, so it holds a method to the very types.
func (c csharpProver) signature(m *model.Member, s signature, _ lang.Code) string {
	class := c.whole(m, c.sdk.QualifiedName(owner(m)))
	callee := class + "." + lastName(s.name)
	switch {
	case s.result == "":
		callee = "new " + s.name
	case m.Receiver != nil:
		callee = "((" + class + ")null!)." + s.name
	}
	declared := s.join(func(p parameter) string { return p.typ + " " + p.name })
	named := s.join(func(p parameter) string { return p.name + ": " + p.name })
	body := fmt.Sprintf("%s(%s); %[1]s(%[3]s); %[1]s(%[4]s);", callee, named, s.join(parameterName), s.required().join(parameterName))
	if s.result == "" {
		return fmt.Sprintf("static void §(%s) { %s }", declared, body)
	}
	return fmt.Sprintf("delegate %s §Type(%s); static §Type §(%[2]s) { %s return %s; }", s.result, declared, body, callee)
}
