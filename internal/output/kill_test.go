package output

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"
)

// childDir holds the folder to build into when a test runs as its own child process.
const childDir = "DOCGEN_OUTPUT_TEST_DIR"

func child(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), childDir+"="+dir)
	return cmd
}

func TestKilledBuilds(t *testing.T) {
	const pages = 24
	if dir := os.Getenv(childDir); dir != "" {
		for range 1000 {
			_, err := Write(t.Context(), dir, numbered(rand.IntN(8), pages), Options{Progress: func(done, total int) {
				if done == total {
					fmt.Println("staged")
				}
			}})
			must(t, err)
		}
		return
	}
	foreign := files{"CNAME": "docs", "pkg/m1/mine.txt": "mine"}
	want := fresh(t, numbered(3, pages), foreign)
	dir := t.TempDir()
	plant(t, dir, foreign)
	for round := range 40 {
		cmd := child(t, dir)
		out, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		if line, _ := bufio.NewReader(out).ReadString('\n'); line != "staged\n" {
			t.Fatalf("the build after a kill said %q", line)
		}
		// The commit comes next: many kills land in it, and the rest anywhere in later builds.
		time.Sleep(rand.N(time.Millisecond << (round % 6)))
		must(t, cmd.Process.Kill())
		_ = cmd.Wait()
		if round%3 == 0 { // otherwise the build that recovers is killed in its turn
			write(t, dir, numbered(3, pages))
			wantFolder(t, dir, want)
		}
	}
}
