package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"

	"github.com/docgen/docgen/render/diag"
)

// status is a line on a terminal that shows how long work is going. Elsewhere that line is not printed.
type status struct {
	mu    sync.Mutex
	log   io.Writer
	out   io.Writer // nil unless log is a terminal
	next  time.Time
	shown int
}

func newStatus(stderr io.Writer) *status {
	s := &status{log: stderr, next: time.Now().Add(200 * time.Millisecond)}
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		s.out = file
	}
	return s
}

func (s *status) show(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.out == nil || time.Now().Before(s.next) {
		return
	}
	line := fmt.Sprintf("%.78s", diag.Printable(fmt.Sprintf(format, args...)))
	fmt.Fprintf(s.out, "\r%-*s", s.shown, line)
	s.shown, s.next = len(line), time.Now().Add(100*time.Millisecond)
}

func (s *status) clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shown > 0 {
		fmt.Fprintf(s.out, "\r%*s\r", s.shown, "")
		s.shown = 0
	}
}

func (s *status) download(name string, done, _ int64) {
	s.show("Downloaded %s of %s", humanize.Bytes(uint64(done)), name)
}

// running is a line of its own, on a terminal or in a log, because the CLI may take minutes.
func (s *status) running(name string, done, total int) {
	s.clear()
	line := "Asking the Pulumi CLI for " + diag.Printable(name)
	if done > 0 {
		line += fmt.Sprintf(" (%d of %d done)", done, total)
	}
	fmt.Fprintln(s.log, line)
}

func (s *status) counter(verb string) func(done, total int) {
	return func(done, total int) { s.show("%s %d of %d", verb, done, total) }
}

func printOneOfEachKind(out io.Writer, warnings diag.List) {
	lines := warnings.Grouped()
	if len(lines) < len(warnings) {
		lines = append(lines, "Run docgen build with --all-warnings to list them all.")
	}
	for _, line := range lines {
		fmt.Fprintln(out, line)
	}
}
