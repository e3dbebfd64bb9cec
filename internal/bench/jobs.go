//go:build unix

package main

import (
	"log"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

func (b *bench) build(dir string, sources []string) cost {
	return run(b.docgen, slices.Concat([]string{"build", "-o", dir}, sources)...)
}

func (b *bench) timeInput(in input) {
	var dir string
	built := b.median(func() cost {
		dir = b.empty()
		return b.build(dir, in.sources)
	})
	report(in.name, "build", built, sizeOf(dir))
	if in.jobs == everything {
		b.timeHugo(in, dir)
		b.timeResourceDocsGen(in)
		report(in.name, "unchanged rebuild", b.median(func() cost { return b.build(dir, in.sources) }), "")
		b.timeServe(in)
	}
	if in.jobs >= buildAndCheck {
		report(in.name, "check", b.median(func() cost { return run(b.docgen, "check", dir) }), "")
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
			total = cost{total.time + c.time, max(total.memory, c.memory)}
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
