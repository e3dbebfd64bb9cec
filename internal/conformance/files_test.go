//go:build conformance

package conformance

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/testenv"
)

// files holds the contents of files by their paths, with forward slashes.
type files map[string][]byte

func readFiles(folder string) (files, error) {
	read, root := files{}, os.DirFS(folder)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			read[name], err = fs.ReadFile(root, name)
		}
		return err
	})
	return read, err
}

// moved returns the files below one folder that have an extension, as if they were below another.
func (f files) moved(from, to, extension string) files {
	moved := files{}
	for name, content := range f {
		if rest, ok := strings.CutPrefix(name, from); ok && path.Ext(name) == extension {
			moved[path.Join(to, rest)] = content
		}
	}
	return moved
}

func (f files) write(t *testing.T, folder string) {
	t.Helper()
	for name, content := range f {
		path := filepath.Join(folder, filepath.FromSlash(name))
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, content, 0o644))
	}
}

// words returns every identifier that the files hold.
func (f files) words() map[string]bool {
	words := map[string]bool{}
	for _, content := range f {
		for word := range strings.FieldsFuncSeq(string(content), isNotInIdentifier) {
			words[word] = true
		}
	}
	return words
}

func isNotInIdentifier(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// run returns what a program prints. Its exit status says nothing, as a checker always meets spoiled programs.
func run(t *testing.T, folder string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = folder
	output, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		must(t, err)
	}
	return string(output)
}

// built returns the path of something that the Makefile's conformance target provides.
func built(t *testing.T, name string) string {
	t.Helper()
	path := testenv.Root(name)
	if _, err := os.Stat(path); err != nil {
		t.Fatalf(`run "make conformance", which provides %s`, name)
	}
	return path
}

func testdata(name string) string { return testenv.Root("internal/conformance/testdata/" + name) }

// generateWithSdkgen runs a generator that cannot be linked into this module.
func generateWithSdkgen(t *testing.T, id lang.ID, s *subject) (files, error) {
	folder := t.TempDir()
	arguments := []string{string(id), filepath.Join(folder, "sdk")}
	for _, s := range s.withNeeds() {
		files{s.pkg.Name + ".json": s.json}.write(t, folder)
		arguments = append(arguments, filepath.Join(folder, s.pkg.Name+".json"))
	}
	output, err := exec.CommandContext(t.Context(), built(t, "bin/sdkgen"), arguments...).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%w: %.500s", err, output)
	}
	return readFiles(filepath.Join(folder, "sdk"))
}
