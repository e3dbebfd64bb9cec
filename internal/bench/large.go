//go:build unix

package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// madeUp returns the input that the large-schema tool makes for these arguments. Without the tool it returns none.
func (b *bench) madeUp(jobs jobs, args ...string) []input {
	tool, name := filepath.Join(b.schemas, "..", "tools", "large-schema"), strings.Join(args, " ")
	if _, err := os.Stat(tool); err != nil {
		log.Printf("there is no %s, so %q is left out", tool, name)
		return nil
	}
	if !strings.Contains(name, b.only) {
		return nil
	}
	path := filepath.Join(b.work, strings.Join(args, "-")+".json")
	cmd, out := exec.Command(tool, args...), must(os.Create(path))
	cmd.Stdout, cmd.Stderr = out, os.Stderr
	check(cmd.Run())
	check(out.Close())
	return []input{{name, []string{path}, jobs}}
}
