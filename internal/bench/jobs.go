//go:build unix

package main

import (
	"fmt"
	"log"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

func (b *bench) build(dir string, sources []string) cost {
	return run(b.docgen, slices.Concat([]string{"build", "-o", dir}, sources)...)
}

// timeBuild times a build and, after each run, a copy of its output. It returns one of the outputs.
func (b *bench) timeBuild(name string, sources []string) (dir string) {
	var copies []cost
	built := b.median(func() cost {
		dir = b.empty()
		built := b.build(dir, sources)
		syscall.Sync()
		copies = append(copies, run("cp", "-r", dir, b.empty()))
		return built
	})
	report(name, "build", built, sizeOf(dir))
	copied := middle(copies)
	report(name, "peer: cp -r", cost{time: copied.time}, fmt.Sprintf("the build takes %.1f times this", built.time.Seconds()/copied.time.Seconds()))
	return dir
}

func (b *bench) timeInput(in input) {
	dir := b.timeBuild(in.name, in.sources)
	if in.jobs == withPeers {
		b.timeHugo(in, dir)
		b.timeResourceDocsGen(in)
	}
	if in.jobs >= everyCommand {
		config := filepath.Join(b.empty(), "docgen.yaml")
		write(config, fmt.Sprintf("sources: [%q]\n", must(filepath.Abs(in.sources[0]))))
		report(in.name, "unchanged rebuild", b.median(func() cost { return b.build(dir, in.sources) }), "")
		report(in.name, "check in memory", b.median(func() cost { return run(b.docgen, "check", "--config", config) }), "")
		report(in.name, "lint", b.median(func() cost { return run(b.docgen, "lint", "--config", config) }), "")
		b.timeServe(in)
	}
	if in.jobs >= buildAndCheck {
		report(in.name, "check", b.median(func() cost { return run(b.docgen, "check", dir) }), "")
	}
	if in.jobs == buildAndCheck || in.jobs == withPeers {
		b.timeLychee(in, dir)
	}
}

func (b *bench) timeOneByOne() {
	sources := b.find("*")
	if sources == nil {
		return
	}
	report("every schema", "build, one by one", b.median(func() (total cost) {
		for _, source := range sources {
			c := b.build(b.empty(), []string{source})
			total = cost{total.time + c.time, total.cpu + c.cpu, max(total.memory, c.memory)}
		}
		return total
	}), "")
}

func (b *bench) timeDiff(name, older, newer string) {
	if args := slices.Concat([]string{"diff"}, b.find(older), b.find(newer)); len(args) == 3 {
		report(name, "diff", b.median(func() cost { return run(b.docgen, args...) }), "")
	}
}

var (
	benchmarkLine   = regexp.MustCompile(`(?m)^Benchmark([A-Za-z]+)/(\w+).*$`)
	benchmarkMetric = regexp.MustCompile(`([\d.]+) ([a-z-]+)-ms`)
)

// timeBrowser relays the benchmarks that need the browser tests' harness.
func timeBrowser() {
	out, err := exec.Command("go", "test", "-run", "^$", "-bench", ".", "-benchtime", "5x", "./internal/e2e").CombinedOutput()
	if err != nil {
		log.Fatalf("timing the browser: %v\n%s", err, out)
	}
	for _, line := range benchmarkLine.FindAllStringSubmatch(string(out), -1) {
		for _, metric := range benchmarkMetric.FindAllStringSubmatch(line[0], -1) {
			report(line[2], strings.ToLower(line[1])+" in Chromium, "+metric[2], cost{time: must(time.ParseDuration(metric[1] + "ms"))}, "")
		}
	}
}
