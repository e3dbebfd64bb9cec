// Package e2e tests docgen as people use it: the real binary, and its sites in a real browser.
package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

var (
	// scratch holds what tests share: the binary and the sites that they only read.
	scratch, binary string
	// atExit stops what tests share.
	atExit []func()
)

func TestMain(m *testing.M) {
	status, err := runTests(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

func runTests(m *testing.M) (status int, err error) {
	if scratch, err = os.MkdirTemp("", "docgen-e2e"); err != nil {
		return 1, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if binary = filepath.Join(scratch, "docgen"); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	build := exec.Command("go", "build", "-o", binary, "./cmd/docgen")
	build.Dir = testenv.Root("")
	if out, err := build.CombinedOutput(); err != nil {
		return 1, fmt.Errorf("building docgen: %w\n%s", err, out)
	}
	status = m.Run()
	for _, stop := range atExit {
		stop()
	}
	return status, nil
}

// noteSources lists the binary's sources. go test cannot see what a child process reads, and would
// otherwise repeat a cached result after they change.
var noteSources = sync.OnceFunc(func() {
	for _, dir := range []string{"cmd", "content", "internal", "render", "testdata", "themes"} {
		_ = filepath.WalkDir(testenv.Root(dir), func(_ string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			return err
		})
	}
	for _, name := range []string{"go.mod", "Makefile", "docgen.yaml", "kubernetes.yaml"} {
		_, _ = os.Stat(testenv.Root(name))
	}
})
