//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

var address = regexp.MustCompile(`http://\S+`)

// timeServe measures from the start of the process, or the end of a save, to a reply that shows it.
func (b *bench) timeServe(in input) {
	dir := b.empty()
	original := fileOf(in.sources[0])
	schema, guide, config := filepath.Join(dir, filepath.Base(original)), filepath.Join(dir, "content", "index.md"), filepath.Join(dir, "docgen.yaml")
	run("cp", original, schema)
	check(os.Mkdir(filepath.Dir(guide), 0o777))
	check(os.WriteFile(guide, []byte("Unchanged."), 0o666))
	check(os.WriteFile(config, fmt.Appendf(nil, "sources: [%q]\n", schema), 0o666))

	start := func() (url string, stop func() *os.ProcessState) {
		cmd := exec.Command(b.docgen, "serve", "--config", config, "--addr", "127.0.0.1:0")
		out := bufio.NewReader(must(cmd.StdoutPipe()))
		check(cmd.Start())
		return address.FindString(must(out.ReadString('\n'))), func() *os.ProcessState {
			check(cmd.Process.Signal(os.Interrupt))
			check(cmd.Wait())
			return cmd.ProcessState
		}
	}
	report(in.name, "serve, first page", b.median(func() cost {
		began := time.Now()
		url, stop := start()
		await(url, "Unchanged.")
		took := time.Since(began)
		return costOf(stop(), took)
	}), "")

	url, stop := start()
	defer stop()
	edits := 0
	timeEdit := func(job string, save func(mark string)) {
		report(in.name, job, b.median(func() cost {
			time.Sleep(200 * time.Millisecond) // as a person would, between saves
			edits++
			mark := fmt.Sprintf("edit%dx", edits)
			save(mark)
			began := time.Now()
			await(url, mark)
			return cost{time: time.Since(began)}
		}), "")
	}
	timeEdit("serve, guide saved", func(mark string) { check(os.WriteFile(guide, []byte(mark), 0o666)) })
	if in.jobs != withPeers {
		return // A made-up schema has no description to edit.
	}
	timeEdit("serve, schema saved", func(mark string) {
		// sed keeps the schema out of this process's memory. The home page shows the package's description.
		script := `s/^(    "description": "|description: )/&` + mark + ` /`
		run("sh", "-c", `sed -E "$1" "$2" > "$3"`, "sh", script, original, schema)
	})
}

func await(url, text string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		reply, err := http.Get(url)
		check(err)
		body := must(io.ReadAll(reply.Body))
		check(reply.Body.Close())
		if strings.Contains(string(body), text) {
			return
		}
	}
	log.Fatalf("%s never showed %q", url, text)
}
