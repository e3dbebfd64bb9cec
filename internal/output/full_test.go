//go:build unix

package output

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

// A limit on the size of files makes writes fail part-way, as a full disk does.
func TestFailedWrites(t *testing.T) {
	dir := os.Getenv(childDir)
	if dir == "" {
		dir = t.TempDir()
		write(t, dir, first)
		if out, err := child(t, dir).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 2000, Max: limit.Max}))
	refused(t, dir, files{"index.html": "new", "big/index.html": strings.Repeat("x", 3000)}, "big/index.html", "too large")
	// Here each page fits, and the manifest does not.
	refused(t, dir, numbered(0, 40), "too large")
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
}
