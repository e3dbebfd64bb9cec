//go:build conformance

package conformance

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
)

var javaToolchain = toolchain{
	id:          java.ID,
	publishedAs: "java",
	generate:    func(t *testing.T, s *subject) (files, error) { return generateWithSdkgen(t, java.ID, s) },
	predates:    func(m *model.Member) bool { return m.Positional },
	install:     func(_ *testing.T, _ *subject, sdk files) files { return sdk.moved("src/main/java/", "sdk", ".java") },
	claims:      claimsBy(func(p *project) prover { return javaProver{p} }),
	// Every program's class is Main, so each gets a package.
	file: func(name string, p program) (string, string) {
		return name + "/Main.java", "package " + path.Base(name) + "; " + p.text()
	},
	compile: compileJava,
}

func compileJava(t *testing.T, root string, projects []*project) string {
	archive, err := txtar.ParseFile(testdata("java/runtime.txtar"))
	must(t, err)
	runtime, err := txtar.FS(archive)
	must(t, err)
	must(t, os.CopyFS(filepath.Join(root, "runtime"), runtime))
	command := []string{
		testenv.Tool(t, "java"), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
		"--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED", testdata("java/Check.java"), "runtime",
	}
	return run(t, root, append(command, folders(projects)...)...)
}

// javaProver finds the package of a simple name through the link that the page gives it.
type javaProver struct{ *project }

var javaGrammar = grammar{
	regexp.MustCompile(`^public (?:static )?(?:(?P<result>[^(]+) )?(?P<name>[^ (]+)\((?P<parameters>.*)\)$`),
	regexp.MustCompile(`^(?:@Nullable )?(?P<type>.+) (?P<name>\S+)$`),
}

func (javaProver) grammar() grammar                       { return javaGrammar }
func (javaProver) wrongType() string                      { return "java.net.URI" }
func (javaProver) scope(m *model.Member, _ string) string { return m.Module }

func (javaProver) frame(string) (head, foot string) {
	return `import com.google.gson.JsonElement; import com.pulumi.asset.*; import com.pulumi.core.*;
import com.pulumi.deployment.*; import com.pulumi.resources.*; import java.util.*; import java.util.concurrent.CompletableFuture;
abstract class Main {
interface Exactly<T> {}
abstract <T> Exactly<T> typeOf(T value);`, "}"
}

// module is the Java package of the member's module.
func (j javaProver) module(m *model.Member) string {
	module := qualifier(j.sdk.QualifiedName(m))
	if m.Kind == model.KindResource {
		return module
	}
	// A type is in inputs, outputs or enums, and a function is in a class.
	return qualifier(module)
}

// objectClass finds a class among the module's "inputs" or "outputs". A class that only
// configuration uses can lie in the one where a reader would not look first.
func (j javaProver) objectClass(m *model.Member, name, first, second string) string {
	class := j.module(m) + "." + first + "." + name
	if _, err := os.Stat(filepath.Join(j.folder, "sdk", strings.ReplaceAll(class, ".", "/")+".java")); err != nil {
		return j.module(m) + "." + second + "." + name
	}
	return class
}

func (j javaProver) outputClass(m *model.Member, name string) string {
	return j.objectClass(m, name, "outputs", "inputs")
}

func (j javaProver) classIn(m *model.Member, name string) string {
	switch {
	case name == "" || name == "InvokeArgs" || strings.Contains(name, "."):
		return name
	case m.Kind == model.KindResource && (name == j.sdk.Name(m) || strings.HasSuffix(name, "Args")):
		return j.module(m) + "." + name
	case strings.HasSuffix(name, "Args") || strings.HasSuffix(name, "State"):
		return j.module(m) + ".inputs." + name
	case resultClass.FindString(name) == name:
		return j.module(m) + ".outputs." + name
	}
	return name
}

// whole gives each simple name in a type its package. objects says whether they are "inputs" or "outputs".
func (j javaProver) whole(m *model.Member, typ string, code lang.Code, objects string) string {
	return replaceNames(typ, func(_, name string) string {
		target := j.linked(code, name)
		switch {
		case target == nil || strings.Contains(name, "."):
			return j.classIn(m, name)
		case target.Kind == model.KindResource || target.IsEnum():
			return qualifier(j.sdk.QualifiedName(target)) + "." + name
		case objects == "outputs":
			return j.outputClass(target, name)
		}
		return j.objectClass(target, name, "inputs", "outputs")
	})
}

var javaImport = regexp.MustCompile(`import (\S+);`)

// typeName also names the classes that the type's page says to import.
func (j javaProver) typeName(m *model.Member, name string) string {
	imported := javaImport.ReplaceAllString(j.sdk.Import(m).String(), "{ $1 imported; }")
	return fmt.Sprintf("void §(%s value) { %s }", name, imported)
}

func (j javaProver) enumMember(m *model.Member, name string) string {
	return fmt.Sprintf("%s § = %[1]s.%s;", j.sdk.QualifiedName(m), name)
}

func (j javaProver) field(f shownField) string {
	// No setter takes an Optional.
	if f.isOutput || strings.HasSuffix(qualifier(f.class), ".outputs") || strings.HasPrefix(f.typ.String(), "Optional<") {
		typ := j.whole(f.Owner, f.typ.String(), f.typ, "outputs")
		return fmt.Sprintf("Exactly<%s> §(%s holder) { var found = typeOf(holder.%s()); return found; }", typ, f.class, f.name)
	}
	return fmt.Sprintf("void §(%s value) { %s.builder().%s(value); }", j.whole(f.Owner, f.typ.String(), f.typ, "inputs"), f.class, f.name)
}

func (j javaProver) signature(m *model.Member, s signature, code lang.Code) string {
	declared := s.join(func(p parameter) string { return j.whole(m, p.typ, code, "inputs") + " " + p.name })
	arguments := s.join(parameterName)
	if s.result == "" {
		return fmt.Sprintf("void §(%s) { new %s.%s(%s); }", declared, j.module(m), s.name, arguments)
	}
	callee := j.module(m) + "." + s.name
	if m.Kind == model.KindResource {
		callee = j.sdk.QualifiedName(m) + "." + s.name
	}
	result := j.whole(m, s.result, code, "outputs")
	if strings.HasSuffix(result, "<?>") {
		result = "? extends " + result
	}
	return fmt.Sprintf("Exactly<%s> §(%s) { var found = typeOf(%s(%s)); return found; }", result, declared, callee, arguments)
}
