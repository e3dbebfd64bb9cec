// Package report prints what a checking command found, for people and for CI systems.
package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/render/diag"
)

// Formats lists the formats that Report.Write knows. The first is the default.
var Formats = []string{"text", "json", "github", "junit"}

// Level says how much a finding matters.
type Level int

// Only an Error fails the command.
const (
	Error Level = iota
	Warning
	Note
)

// Finding is one thing that a command found. Its strings may hold any text from the input.
type Finding struct {
	Level Level
	// Title names the kind of finding, such as "Broken link".
	Title string
	// Subject is what the finding is about, and Message what is wrong with it. They make a JUnit case.
	Subject, Message string
	// Lines is the finding in the text format. Each must start with the command's own words, because
	// a CI runner takes a line that starts with "::" for a command.
	Lines []string
	// Places says where to mend it. Each gets a GitHub annotation.
	Places []diag.Place
}

// text joins the lines, with no line breaks or terminal escapes but its own.
func (f *Finding) text() string { return printableLines(f.Lines) }

// Report is the result of one command.
type Report struct {
	// Command is the command's name, such as "check", and Topic what it looks at, such as "links".
	Command, Topic string
	Findings       []Finding
	// Summary has the lines that follow the findings.
	Summary []string
	// JSON is the value that the json format encodes, as each command documents a shape of its own.
	JSON any
}

// Failed reports whether the command should exit with the status for findings.
func (r *Report) Failed() bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Level == Error })
}

// Write prints the report in one of Formats.
func (r *Report) Write(w io.Writer, format string) error {
	out := bufio.NewWriter(w) // It keeps the first error for Flush.
	var err error
	switch format {
	case "text":
		r.writeText(out)
	case "json":
		err = r.writeJSON(out)
	case "github":
		r.writeGitHub(out)
	case "junit":
		err = r.writeJUnit(out)
	default:
		err = fmt.Errorf("unknown format %q: use %s", format, english.OxfordWordSeries(Formats, "or"))
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

func (r *Report) writeText(w io.Writer) {
	for i, f := range r.Findings {
		fmt.Fprintln(w, f.text())
		if len(f.Lines) > 1 || i == len(r.Findings)-1 {
			fmt.Fprintln(w)
		}
	}
	fmt.Fprintln(w, printableLines(r.Summary))
}

func (r *Report) writeJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r.JSON)
}

func printableLines(lines []string) string {
	printable := make([]string, len(lines))
	for i, line := range lines {
		printable[i] = diag.Printable(line)
	}
	return strings.Join(printable, "\n")
}
