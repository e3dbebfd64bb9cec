//go:build unix

// Command bench times docgen's commands through its binary, beside its peers, and prints one table.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// bench is one run. It stays small: a child's peak memory is never reported below its parent's.
type bench struct {
	docgen, schemas, work string
	runs                  int
	// only leaves out the inputs whose names lack it.
	only string
}

// input is one or more schemas that make a site.
type input struct {
	name    string
	sources []string
	jobs    jobs
}

// jobs says how much to time on an input.
type jobs int

const (
	buildOnly jobs = iota
	buildAndCheck
	everyCommand
	withPeers
)

func main() {
	var b bench
	flag.StringVar(&b.docgen, "docgen", "bin/docgen", "the binary to time")
	flag.StringVar(&b.schemas, "schemas", "", "a folder of published schemas, named NAME-VERSION.json")
	flag.IntVar(&b.runs, "runs", 5, "how many runs to take the median of")
	flag.StringVar(&b.only, "only", "", "time only the inputs whose names have this text")
	copies := flag.Int("enlarge", 0, "write this many copies of the schema `N` on standard input as one, and stop")
	flag.Parse()
	if *copies > 0 {
		check(enlarge(os.Stdin, os.Stdout, *copies))
		return
	}

	b.work = must(os.MkdirTemp("", "docgen-bench"))
	defer func() { check(os.RemoveAll(b.work)) }()
	check(os.Setenv("DOCGEN_CACHE_DIR", b.empty()))
	fmt.Println("| input | job | seconds | of CPU | peak MB | output |\n|---|---|--:|--:|--:|--:|")
	for _, in := range b.inputs() {
		if strings.Contains(in.name, b.only) {
			b.timeInput(in)
		}
	}
	if strings.Contains("tags", b.only) {
		for _, count := range []int{20, 100, 200} {
			b.timeTags(count)
		}
	}
	if strings.Contains("project", b.only) {
		b.timePortal(5)
		b.timePortal(50)
	}
	if strings.Contains("examples", b.only) {
		b.timeExamples(20)
		b.timeExamples(2000)
	}
	if b.only == "" {
		b.timeOneByOne()
		b.timeDiff("random", "random-4.16.0", "random-4.21.1")
		b.timeDiff("kubernetes", "kubernetes-4.10.0", "kubernetes-4.20.0")
		timeBrowser()
	}
}

func (b *bench) inputs() []input {
	inputs := []input{{"sample", []string{"internal/sample/schema.yaml"}, withPeers}}
	thorough := []string{"random-4.21.1", "digitalocean-4.76.0", "kubernetes-4.20.0"}
	add := func(jobs jobs, names ...string) {
		for _, name := range names {
			if sources := b.find(name); sources != nil {
				inputs = append(inputs, input{name, sources, jobs})
			}
		}
	}
	add(withPeers, thorough...)
	add(buildOnly, "vault-7.7.0", "aws-native-0.7.1", "datadog-4.57.0")
	for _, name := range thorough[1:] {
		if sources := b.find(name); sources != nil && strings.Contains(name+" × 10", b.only) {
			inputs = append(inputs, input{name + " × 10", []string{b.enlarged(sources[0], 10)}, buildOnly})
		}
	}
	inputs = slices.Concat(inputs, b.madeUp(everyCommand, "azure"),
		b.madeUp(buildOnly, "fanout", "5"), b.madeUp(buildOnly, "fanout", "50"),
		b.madeUp(buildOnly, "depth", "300"), b.madeUp(buildOnly, "depth", "3000"))
	if all := b.find("*"); all != nil {
		return append(inputs, input{"kubernetes, all versions", b.find("kubernetes-[0-9]*"), buildAndCheck}, input{"every schema", all, buildOnly})
	}
	log.Printf("%q has no schemas, so only the sample is timed; set SCHEMAS", b.schemas)
	return inputs
}

// find returns the sources whose file names match, each with the version that its name gives.
func (b *bench) find(pattern string) (sources []string) {
	for _, file := range must(filepath.Glob(filepath.Join(b.schemas, pattern+".[jy][sa][om][nl]"))) {
		name := strings.TrimSuffix(file, filepath.Ext(file))
		sources = append(sources, file+"@"+name[strings.LastIndex(name, "-")+1:])
	}
	return sources
}

func fileOf(source string) string {
	if at := strings.LastIndex(source, "@"); at >= 0 {
		return source[:at]
	}
	return source
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
