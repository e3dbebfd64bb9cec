//go:build unix

package portaltest

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/docgen/docgen/internal/testenv"
)

var programs string // the folder that docgen and the provider are built into

func TestMain(m *testing.M) {
	var err error
	programs, err = os.MkdirTemp("", "portaltest")
	if err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(programs)
}

var buildPrograms = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-ldflags=-w", "-o", programs, "../../cmd/docgen", "./provider").CombinedOutput()
})

// machine is an empty folder on a computer that has the Pulumi CLI, the test provider and no network.
type machine struct {
	*testing.T
	dir     string
	env     []string
	pidFile string // where the provider of a package called slow writes its process ID
}

func newMachine(t *testing.T) *machine {
	t.Parallel()
	cli := testenv.Tool(t, "pulumi")
	if out, err := buildPrograms(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	home := t.TempDir()
	m := &machine{T: t, dir: home, pidFile: filepath.Join(home, "pid")}
	provider := filepath.Join(programs, "provider")
	for link, target := range map[string]string{
		"bin/pulumi": cli, "bin/docgen": filepath.Join(programs, "docgen"),
		"bin/pulumi-language-nodejs": provider,
		".pulumi/plugins/resource-terraform-provider-v1.1.3/pulumi-resource-terraform-provider": provider,
	} {
		m.must(os.MkdirAll(filepath.Dir(m.path(link)), 0o777))
		m.must(os.Symlink(target, m.path(link)))
	}
	// The Registry and the proxy for every other host are a server that has nothing.
	nothing := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(nothing.Close)
	m.env = []string{
		"HOME=" + home, "PULUMI_HOME=" + m.path(".pulumi"), "PATH=" + m.path("bin") + ":/usr/bin:/bin", "PULUMI_BACKEND_URL=file://" + home,
		"PULUMI_API=" + nothing.URL, "HTTPS_PROXY=" + nothing.URL, "HTTP_PROXY=" + nothing.URL,
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true", "PORTALTEST_PID_FILE=" + m.pidFile,
	}
	m.dir = t.TempDir()
	return m
}

func (m *machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *machine) path(name string) string { return filepath.Join(m.dir, name) }

func (m *machine) write(name, content string) {
	m.must(os.MkdirAll(filepath.Dir(m.path(name)), 0o777))
	m.must(os.WriteFile(m.path(name), []byte(content), 0o666))
}

func (m *machine) read(name string) string {
	m.Helper()
	data, err := os.ReadFile(m.path(name))
	m.must(err)
	return string(data)
}

func (m *machine) command(script string) *exec.Cmd {
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Env = m.dir, m.env
	return cmd
}

// run returns what a script printed, which must end with the given status.
func (m *machine) run(status int, script string) string {
	m.Helper()
	cmd := m.command(script)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		m.Fatalf("%s: %v, want status %d\n%s", script, err, status, out)
	}
	return string(out)
}

// serve runs a docgen serve command until the test ends, and returns its address.
func (m *machine) serve(script string) string {
	cmd := m.command("exec " + script)
	stdout, err := cmd.StdoutPipe()
	m.must(err)
	m.must(cmd.Start())
	m.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	m.must(err)
	return regexp.MustCompile(`http://[^/\s]+`).FindString(line)
}

func (m *machine) eventually(what string, isTrue func() bool) {
	m.Helper()
	for deadline := time.Now().Add(20 * time.Second); !isTrue(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			m.Fatalf("waited in vain for %s", what)
		}
	}
}

func (m *machine) waitForPage(url, text string) {
	m.Helper()
	m.eventually(text+" at "+url, func() bool {
		response, err := http.Get(url)
		m.must(err)
		defer response.Body.Close()
		page, err := io.ReadAll(response.Body)
		return err == nil && response.StatusCode == http.StatusOK && strings.Contains(string(page), text)
	})
}

func (m *machine) contains(text string, parts ...string) {
	m.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			m.Errorf("there is no %q in:\n%s", part, text)
		}
	}
}

func TestTheCommandsOfTheManual(t *testing.T) {
	m := newMachine(t)
	page, err := os.ReadFile(testenv.Root("docs/portal.md"))
	m.must(err)
	var blocks []string
	for _, match := range regexp.MustCompile("(?ms)^```sh\n(.*?)^```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, match[1])
	}
	last := len(blocks) - 1
	out := m.run(0, strings.Join(blocks[:last], ""))
	if runs := strings.Count(out, "Asking the Pulumi CLI"); runs != 1 {
		t.Errorf("the CLI ran %d times:\n%s", runs, out)
	}
	m.dir = m.path("platform")
	m.contains(m.read("public/random/index.md"), "pulumi package add terraform-provider@1.1.3 hashicorp/random 3.7.2")
	m.waitForPage(m.serve(blocks[last])+"/random/api-docs/thing/", "random:index:Thing")
}

func component(name, inputs string) string {
	return fmt.Sprintf(`{"name": %[1]q, "version": "1.0.0", "resources": {"%[1]s:index:Site": {"isComponent": true, "inputProperties": {%s}}}}`, name, inputs)
}

func TestAProjectOfEveryKindOfPackage(t *testing.T) {
	m := newMachine(t)
	m.write("Pulumi.yaml", `name: app
runtime: nodejs
packages:
  web: ./web
  binary: ./binary
  tfe: {source: terraform-provider, version: 1.1.3, parameters: [hashicorp/tfe, 0.68.2, --flag, "a b"]}
  certs: {source: terraform-provider, version: 1.1.3, extensions: [crds/certs, 1.0.0, "it's two"]}
`)
	m.write("web/PulumiPlugin.yaml", "runtime: nodejs\n")
	m.write("web/README.md", "# Web\n\nServes our sites.\n")
	m.write("web/source.json", component("web", `"team": {"$ref": "/tfe/v0.68.2/schema.json#/resources/tfe:index:Thing"}`))
	m.write("binary/source.json", component("binary", ""))
	m.must(os.Symlink(filepath.Join(programs, "provider"), m.path("binary/pulumi-resource-binary")))

	m.run(0, "docgen build binary/pulumi-resource-binary -o alone && test -d alone/binary/api-docs/site")
	m.run(0, "docgen build Pulumi.yaml --strict && docgen check public")
	m.contains(m.read("public/web/index.md"), "Serves our sites.", "pulumi package add ./web")
	m.contains(m.read("public/web/api-docs/site/index.html"), `tfe/api-docs/thing/"`)
	m.contains(m.read("public/binary/api-docs/site/index.md"), "binary:index:Site")
	m.contains(m.read("public/tfe/index.md"), "Made from hashicorp/tfe, 0.68.2, --flag, a b.", "@1.1.3 -- hashicorp/tfe 0.68.2 --flag 'a b'")
	m.contains(m.read("public/certs/index.md"), "Made from crds/certs, 1.0.0, it's two.", "--extension")

	// The pinned and unchanged packages need no CLI now.
	m.run(0, "docgen=$(command -v docgen); PATH=/nowhere; $docgen build Pulumi.yaml")

	before := m.read("public/web/api-docs/site/index.html")
	m.must(os.Remove(m.path("web/source.json")))
	m.contains(m.run(1, "docgen build Pulumi.yaml"), "Pulumi.yaml:4: package web:", "source.json: no such file")
	if m.read("public/web/api-docs/site/index.html") != before {
		t.Error("a failed build changed the site")
	}
}

// The CLI refuses to run in such a project's folder.
func TestAProjectWithPackagesThatAreFiles(t *testing.T) {
	m := newMachine(t)
	m.write("Pulumi.yaml", `name: app
runtime: yaml
packages:
  file: ./file.json
  vpc: {source: ./bin/pulumi-resource-bridge, parameters: [./modules/vpc, 1.0.0]}
`)
	m.write("file.json", component("file", ""))
	m.write("modules/vpc/README.md", "Our network.\n")
	m.must(os.MkdirAll(m.path("bin"), 0o777))
	m.must(os.Symlink(filepath.Join(programs, "provider"), m.path("bin/pulumi-resource-bridge")))
	m.run(0, "docgen build Pulumi.yaml")
	m.contains(m.read("public/file/api-docs/site/index.md"), "file:index:Site")
	m.contains(m.read("public/vpc/index.md"), "Our network.", "pulumi package add ./bin/pulumi-resource-bridge ./modules/vpc 1.0.0")
}

func TestServeFollowsAComponentsSource(t *testing.T) {
	m := newMachine(t)
	m.write("PulumiPlugin.yaml", "runtime: nodejs\n")
	m.write("source.json", component("web", `"before": {"type": "string"}`))
	m.contains(m.run(0, "docgen init && cat docgen.yaml"), "plugin: .")
	page := m.serve("docgen serve --addr 127.0.0.1:0") + "/web/api-docs/site/"
	m.waitForPage(page, `id="before"`)
	m.write("source.json", component("web", `"after": {"type": "string"}`))
	m.waitForPage(page, `id="after"`)
}

func TestAnInterruptEndsThePlugin(t *testing.T) {
	m := newMachine(t)
	m.write("Pulumi.yaml", "name: a\nruntime: yaml\npackages:\n  slow: {source: terraform-provider, version: 1.1.3, parameters: [a/slow, 1.0.0]}\n")
	build := m.command("exec docgen build Pulumi.yaml")
	m.must(build.Start())
	m.Cleanup(func() { _ = build.Process.Kill() })
	var pid int
	m.eventually("the plugin to start", func() bool {
		text, _ := os.ReadFile(m.pidFile)
		pid, _ = strconv.Atoi(string(text))
		return pid > 0
	})
	m.must(build.Process.Signal(os.Interrupt))
	if err := build.Wait(); err == nil {
		t.Error("an interrupted build succeeded")
	}
	m.eventually("the plugin to end", func() bool {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		return syscall.Kill(pid, 0) != nil || strings.Contains(string(status), ") Z ") // A container may reap no orphans.
	})
}
