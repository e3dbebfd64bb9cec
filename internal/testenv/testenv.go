// Package testenv finds what some tests need from outside the repository. Where it is missing they
// skip for users and fail in CI.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Root returns a path below the repository's root.
func Root(path string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", filepath.FromSlash(path))
}

// Shared returns a path below ../shared, which holds published schemas and facts about their SDKs.
func Shared(tb testing.TB, path string) string {
	tb.Helper()
	path = Root("../shared/" + path)
	if _, err := os.Stat(path); err != nil {
		Missing(tb, path)
	}
	return path
}

// Tool returns the path of a program on PATH.
func Tool(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(tb, name+" on PATH")
	}
	return path
}

// Missing ends a test that lacks what it needs.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("CI") == "true" {
		tb.Fatalf("CI must provide %s", what)
	}
	tb.Skipf("needs %s", what)
}
