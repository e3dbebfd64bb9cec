//go:build conformance

package conformance

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/blang/semver"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"golang.org/x/mod/modfile"

	"github.com/docgen/docgen/internal/testenv"
)

const generator = "docgen"

// boundPackages is a schema.Loader that never looks for a plugin.
type boundPackages map[string]*schema.Package

func (b boundPackages) LoadPackage(name string, _ *semver.Version) (*schema.Package, error) {
	if b[name] == nil {
		return nil, fmt.Errorf("the test has no package %q", name)
	}
	return b[name], nil
}

func (b boundPackages) LoadPackageV2(_ context.Context, d *schema.PackageDescriptor) (*schema.Package, error) {
	return b.LoadPackage(d.Name, d.Version)
}

func nodeModules(t *testing.T) string {
	t.Helper()
	testenv.Tool(t, "node")
	dir := testenv.Root("internal/conformance/node_modules")
	if _, err := os.Stat(dir); err != nil {
		t.Fatalf(`run "npm ci" in internal/conformance first: %v`, err)
	}
	return dir
}

// faultLine matches a checker's message about a program's file, which is named by its index.
var faultLine = regexp.MustCompile(`(?m)^.*\bprogram(\d+)\.(?:py|ts|go)[:(]\d.*(?:\n {2,}[^/\n].*)*`)

// run runs a checker and sorts its messages by program. Those about the SDK's own files do not count.
func run(t *testing.T, dir string, programs int, command ...string) (faults []string, passed bool) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if _, refused := errors.AsType[*exec.ExitError](err); err != nil && !refused {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%s said:\n%.1500s", filepath.Base(command[0]), out)
		}
	})
	faults = make([]string, programs)
	for _, match := range faultLine.FindAllStringSubmatch(string(out), -1) {
		i, _ := strconv.Atoi(match[1])
		faults[i] += match[0] + "\n"
	}
	return faults, err == nil
}

func writePrograms(t *testing.T, dir, extension string, programs []program) {
	for i, p := range programs {
		write(t, dir, map[string][]byte{fmt.Sprintf("programs/program%d.%s", i, extension): []byte(p.text)})
	}
}

func checkPython(t *testing.T, s *subject, programs []program) []string {
	pyright, dir := filepath.Join(nodeModules(t), ".bin", "pyright"), t.TempDir()
	for _, s := range append(s.needs, s) {
		files, err := python.GeneratePackage(generator, s.bind(t), nil, nil)
		must(t, err)
		write(t, dir, files)
	}
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "pulumi-stub"))))
	write(t, dir, map[string][]byte{"pyrightconfig.json": []byte(
		`{"include": ["programs"], "pythonVersion": "3.11", "reportMissingModuleSource": false}`)})
	writePrograms(t, dir, "py", programs)
	faults, _ := run(t, dir, len(programs), pyright)
	return faults
}

func checkTypeScript(t *testing.T, s *subject, programs []program) []string {
	modules, dir := nodeModules(t), t.TempDir()
	// The SDKs lie one folder further in, so that they and the programs both find @pulumi/pulumi.
	must(t, os.Symlink(modules, filepath.Join(dir, "node_modules")))
	dir = filepath.Join(dir, "project")
	for _, s := range append(s.needs, s) {
		files, err := nodejs.GeneratePackage(generator, s.bind(t), nil, nil, false, nil)
		must(t, err)
		write(t, filepath.Join(dir, "node_modules", npmName(t, files["package.json"])), files)
	}
	write(t, dir, map[string][]byte{"tsconfig.json": []byte(`{"include": ["programs"], "compilerOptions": {
		"strict": true, "noEmit": true, "skipLibCheck": true, "target": "es2022", "module": "commonjs", "types": []}}`)})
	writePrograms(t, dir, "ts", programs)
	faults, _ := run(t, dir, len(programs), filepath.Join(modules, ".bin", "tsc"), "--pretty", "false")
	return faults
}

func npmName(t *testing.T, packageJSON []byte) string {
	var manifest struct{ Name string }
	must(t, json.Unmarshal(packageJSON, &manifest))
	return manifest.Name
}

func checkGo(t *testing.T, s *subject, programs []program) []string {
	dir := t.TempDir()
	// docgen's own go.mod pins the Pulumi runtime that goes with the generator.
	ownMod, err := os.ReadFile(testenv.Root("go.mod"))
	must(t, err)
	ownSum, err := os.ReadFile(testenv.Root("go.sum"))
	must(t, err)
	mod, err := modfile.Parse("go.mod", ownMod, nil)
	must(t, err)
	must(t, mod.AddModuleStmt("programs"))
	vet := []string{testenv.Tool(t, "go"), "vet", "-mod=mod", "-trimpath"}
	for _, s := range append(s.needs, s) {
		base := writeGoSDK(t, s.bind(t), filepath.Join(dir, s.pkg.Name))
		must(t, mod.AddRequire(base, "v0.0.0"))
		must(t, mod.AddReplace(base, "", "./"+s.pkg.Name, ""))
		vet = append(vet, "-gcflags="+base+"/...=-N -l") // the SDK is never run, and optimizing it is slow
	}
	goMod, err := mod.Format()
	must(t, err)
	write(t, dir, map[string][]byte{"go.mod": goMod, "go.sum": ownSum})

	// vet stops at a package's first type error, so each spoiled program is a package. The others
	// share one, which saves loading the SDK for each.
	for i, p := range programs {
		folder, text := "right", strings.Replace(p.text, "func main()", "func _()", 1)
		if p.wrong {
			folder = "wrong/" + strconv.Itoa(i)
		}
		write(t, dir, map[string][]byte{fmt.Sprintf("programs/%s/program%d.go", folder, i): []byte(text)})
	}
	faults, passed := run(t, dir, len(programs), append(vet, "./programs/right")...)
	if !passed {
		t.Error("go vet refused the examples, or the SDK does not compile")
	}
	refusals, _ := run(t, dir, len(programs), append(vet, "./programs/wrong/...")...)
	for i, p := range programs {
		faults[i] += refusals[i]
		if formatted, _ := format.Source([]byte(p.text)); !p.wrong && string(formatted) != p.text {
			faults[i] += "gofmt would change it\n"
		}
	}
	return faults
}

// writeGoSDK writes the SDK as a module, and returns the path by which its generator expects it to be imported.
func writeGoSDK(t *testing.T, pkg *schema.Package, dir string) string {
	files, err := gogen.GeneratePackage(generator, pkg, nil)
	must(t, err)
	info, _ := pkg.Language["go"].(gogen.GoPackageInfo)
	base := cmp.Or(info.ImportBasePath, gogen.ExtractImportBasePath(pkg.Reference()))
	root := ""
	for name := range files {
		if folder, ok := strings.CutSuffix(name, "pulumi-plugin.json"); ok {
			root = folder
		}
	}
	module := map[string][]byte{"go.mod": []byte("module " + base + "\n\ngo 1.25\n")}
	for name, content := range files {
		if name, ok := strings.CutPrefix(name, root); ok && name != "go.mod" {
			module[name] = content
		}
	}
	write(t, dir, module)
	return base
}
