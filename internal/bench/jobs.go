//go:build unix

package main

import (
	"log"
	"os/exec"
	"regexp"
	"slices"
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
	searchLine   = regexp.MustCompile(`(?m)^Benchmark([A-Za-z]+)/(\w+).*$`)
	searchMetric = regexp.MustCompile(`([\d.]+) ([a-z-]+)-ms`)
)

// timeSearch relays a benchmark that needs the browser tests' harness.
func timeSearch() {
	out, err := exec.Command("go", "test", "-run", "^$", "-bench", "Search", "-benchtime", "3x", "./internal/e2e").CombinedOutput()
	if err != nil {
		log.Fatalf("timing search: %v\n%s", err, out)
	}
	for _, line := range searchLine.FindAllStringSubmatch(string(out), -1) {
		for _, metric := range searchMetric.FindAllStringSubmatch(line[0], -1) {
			report(line[1], "search, "+metric[2], cost{time: must(time.ParseDuration(metric[1] + "ms"))}, "")
		}
	}
}
