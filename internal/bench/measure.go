//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

type cost struct {
	time   time.Duration
	cpu    time.Duration
	memory int64 // peak resident bytes
}

// costOf is the cost of a process that has ended, after it took this long.
func costOf(state *os.ProcessState, took time.Duration) cost {
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024 // Other systems count it in kilobytes.
	}
	return cost{took, state.UserTime() + state.SystemTime(), peak}
}

// foundProblems is the exit status of a check that did its job and found something.
const foundProblems = 2

func run(name string, args ...string) cost {
	cmd := exec.Command(name, args...)
	start := time.Now()
	out, err := cmd.CombinedOutput()
	isCheck := len(args) > 0 && (args[0] == "check" || args[0] == "lint")
	if err != nil && (!isCheck || cmd.ProcessState.ExitCode() != foundProblems) {
		log.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return costOf(cmd.ProcessState, time.Since(start))
}

// median stops repeating a job that has taken half a minute.
func (b *bench) median(job func() cost) cost {
	var costs []cost
	for start := time.Now(); len(costs) < b.runs && time.Since(start) < 30*time.Second; {
		syscall.Sync() // so that one run does not pay for the writes of the last
		costs = append(costs, job())
	}
	return middle(costs)
}

func middle(costs []cost) cost {
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.time, b.time) })
	return costs[len(costs)/2]
}

// empty returns a new folder. Old ones stay until the end, since deleting many files slows the next writes.
func (b *bench) empty() string { return must(os.MkdirTemp(b.work, "out")) }

func report(input, job string, c cost, output string) {
	var cpu, memory string
	if c.memory > 0 {
		cpu, memory = fmt.Sprintf("%.3f", c.cpu.Seconds()), fmt.Sprint(c.memory/1e6)
	}
	fmt.Printf("| %s | %s | %.3f | %s | %s | %s |\n", input, job, c.time.Seconds(), cpu, memory, output)
}

func sizeOf(dir string) string {
	var files, bytes int64
	check(filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files, bytes = files+1, bytes+must(entry.Info()).Size()
		}
		return err
	}))
	return fmt.Sprintf("%.1f MB, %d files", float64(bytes)/1e6, files)
}
