//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// tagScript makes a repository in $1 with $3 tagged releases of the schema $2. Each release rewords one
// description and adds a resource, and there are two major versions.
const tagScript = `cd "$1" && git init -q . && for n in $(seq "$3"); do
	sed -e "0,/\"description\": \"/s//&Release $n. /" -e "0,/^    \"resources\": {/s//& \"digitalocean:index\/added$n:Added$n\": {},/" "$2" > schema.json
	git add schema.json && git -c user.name=bench -c user.email=bench@example.com commit -qm "$n" && git tag "v$((1 + 2 * (n - 1) / $3)).$n.0"
done`

// timeTags builds every release of a repository.
func (b *bench) timeTags(count int) {
	sources := b.find("digitalocean-4.76.0")
	if sources == nil {
		return
	}
	repository := b.empty()
	run("sh", "-c", tagScript, "sh", repository, must(filepath.Abs(fileOf(sources[0]))), strconv.Itoa(count))
	config := filepath.Join(repository, "docgen.yaml")
	write(config, "sources:\n  - schema: ./schema.json\n    tags: \"v*\"\n")
	b.timeBuild(fmt.Sprintf("digitalocean, %d tags", count), []string{"--config", config})
}

// timePortal builds a project of pinned packages. A script stands in for the Pulumi CLI, so that the time is docgen's own.
func (b *bench) timePortal(count int) {
	sources := b.find("random-4.21.1")
	if sources == nil {
		return
	}
	project := b.empty()
	script := filepath.Join(project, "bin", "pulumi")
	write(script, "#!/bin/sh\nfor name; do :; done\nsed \"s/random/$name/g\" '"+must(filepath.Abs(fileOf(sources[0])))+"'\n")
	check(os.Chmod(script, 0o755))
	text := "name: portal\nruntime: nodejs\npackages:\n"
	for n := range count {
		text += fmt.Sprintf("  p%d: {source: base, version: 1.0.0, parameters: [1.0.0, p%[1]d]}\n", n)
	}
	write(filepath.Join(project, "Pulumi.yaml"), text)

	path := os.Getenv("PATH")
	check(os.Setenv("PATH", filepath.Dir(script)+":"+path))
	defer func() { check(os.Setenv("PATH", path)) }()
	name, source := fmt.Sprintf("a project of %d packages", count), []string{filepath.Join(project, "Pulumi.yaml")}
	report(name, "first build", b.build(b.empty(), source), "")
	b.timeBuild(name, source)
}
