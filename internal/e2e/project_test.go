package e2e

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/docgen/docgen/internal/testenv"
)

// project is a user's folder, in which a test edits files and runs commands.
type project struct {
	testing.TB
	dir   string
	env   []string
	stdin string
}

// newProject returns a folder that holds the files of these archives in testdata.
func newProject(tb testing.TB, archives ...string) *project {
	tb.Helper()
	noteSources()
	p := &project{TB: tb, dir: tb.TempDir(), env: []string{"DOCGEN_CACHE_DIR=" + tb.TempDir(), "PULUMI_ACCESS_TOKEN="}}
	for _, name := range archives {
		archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
		must(tb, err)
		for _, file := range archive.Files {
			p.write(file.Name, string(file.Data))
		}
	}
	return p
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func caseFile(name string) string { return testenv.Root("testdata/cases/" + name + ".json") }

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	must(tb, err)
	return string(data)
}

// nodeModule returns the path of a file that npm ci installs.
func nodeModule(tb testing.TB, path string) string {
	tb.Helper()
	path = testenv.Root("node_modules/" + path)
	if _, err := os.Stat(path); err != nil {
		testenv.Missing(tb, path+" (make node_modules)")
	}
	return path
}

func (p *project) path(name string) string { return filepath.Join(p.dir, filepath.FromSlash(name)) }

func (p *project) read(name string) string {
	p.Helper()
	return readFile(p, p.path(name))
}

func (p *project) write(name, content string) {
	p.Helper()
	must(p, os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	must(p, os.WriteFile(p.path(name), []byte(content), 0o666))
}

// edit replaces text in a file, and saves it by renaming, as many editors do.
func (p *project) edit(name, from, to string) {
	p.Helper()
	content := p.read(name)
	contains(p, content, from)
	p.write(name+".tmp", strings.ReplaceAll(content, from, to))
	must(p, os.Rename(p.path(name+".tmp"), p.path(name)))
}

func (p *project) has(name string) bool {
	_, err := os.Stat(p.path(name))
	return err == nil
}

// files returns the content of every file below a folder.
func (p *project) files(dir string) map[string]string {
	p.Helper()
	files := map[string]string{}
	must(p, fs.WalkDir(os.DirFS(p.path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = p.read(dir + "/" + name)
		}
		return err
	}))
	return files
}

func (p *project) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdin = p.dir, strings.NewReader(p.stdin)
	cmd.Env = slices.Concat(cmd.Environ(), p.env)
	return cmd
}

type output struct{ stdout, stderr string }

// run runs a program, and ends the test unless it exits with this status.
func (p *project) run(status int, program string, args ...string) output {
	p.Helper()
	var stdout, stderr bytes.Buffer
	cmd := p.command(program, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status || strings.Contains(stderr.String(), "goroutine ") {
		p.Fatalf("%s: got %v, want exit status %d\n%s%s", cmd, err, status, &stdout, &stderr)
	}
	return output{stdout.String(), stderr.String()}
}

func (p *project) docgen(status int, args ...string) output {
	p.Helper()
	return p.run(status, binary, args...)
}

func contains(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Errorf("%q is not in:\n%.2000s", part, text)
		}
	}
}

func lacks(tb testing.TB, text, part string) {
	tb.Helper()
	if strings.Contains(text, part) {
		tb.Errorf("%q is in:\n%.2000s", part, text)
	}
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%.3000s", what, diff)
	}
}
