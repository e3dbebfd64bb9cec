package history

import (
	"fmt"
	"io"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/render/diag"
)

// CommentSize is the most bytes of notes in a report. A comment on GitHub holds 65,536 characters, which
// leaves room for the report's last lines and for a few words of the poster's own.
const CommentSize = 60_000

// WriteMarkdown prints the step for release notes or a pull request. The address of the package's pages
// ends in a slash, or is empty for a report with no links. Where the notes would pass a size in
// bytes, the report ends early and says what it lacks.
func (s *Step) WriteMarkdown(w io.Writer, address string, size int) error {
	report := &markdownReport{address: address, size: size}
	fmt.Fprintf(report, "## %s: %s\n", markdown.EscapeComment(s.Title()), s.Tally())
	var cut []string
	for _, g := range s.Groups() {
		left := count(g.Changes) - report.group(g)
		if left > 0 {
			cut = append(cut, fmt.Sprintf("%d under “%s”", left, g.Title))
		}
	}
	if s.Examples > 0 {
		fmt.Fprintf(report, "\n%s\n", s.ExamplesNote())
	}
	if cut != nil {
		fmt.Fprintf(report, "\nTo fit in a comment, these changes were cut: %s. `docgen diff --format text` lists them all.\n",
			english.WordSeries(cut, "and"))
	}
	_, err := io.WriteString(w, report.String())
	return err
}

// markdownReport holds the lines that fit, and none after the first that does not.
type markdownReport struct {
	strings.Builder
	address string
	size    int
	isFull  bool
	// headings wait for the first line below them, so that none is left empty.
	headings string
	// printed counts the changes of the current group.
	printed int
}

// group prints as much of a group as fits, and returns the number of changes that it printed.
func (r *markdownReport) group(g Group) int {
	if r.isFull {
		return 0
	}
	r.printed, r.headings = 0, "\n### "+g.Heading()+"\n"
	if g.Folded {
		r.headings = "\n<details>\n<summary>" + g.Heading() + "</summary>\n"
	}
	for _, module := range g.Notes() {
		r.headings += "\n"
		if module.Name != "" {
			r.headings += "#### " + markdown.EscapeComment(module.Name) + "\n\n"
		}
		for _, note := range module.Notes {
			r.note("- ", note)
		}
	}
	if g.Folded && r.printed > 0 {
		r.WriteString("\n</details>\n")
	}
	return r.printed
}

func (r *markdownReport) note(bullet string, note Note) {
	if r.isFull {
		return
	}
	text := r.headings + bullet + r.line(note.Line) + "\n"
	switch {
	case note.Below != nil:
		r.headings = text
		for _, below := range note.Below {
			r.note("  - ", below)
		}
	case r.Len()+len(text) > r.size:
		r.isFull = true
	default:
		r.WriteString(text)
		r.headings = ""
		r.printed += note.Count
	}
}

var editTags = map[Op]struct{ start, end string }{Delete: {"<del>", "</del>"}, Insert: {"<ins>", "</ins>"}}

func (r *markdownReport) line(line Line) string {
	var all strings.Builder
	var op Op
	for _, run := range line {
		if run.Op != op {
			all.WriteString(editTags[op].end + editTags[run.Op].start)
			op = run.Op
		}
		text := markdown.EscapeComment(diag.Printable(run.Text))
		if run.Code {
			text = markdown.CodeSpan(diag.Printable(run.Text))
		}
		if link := run.Link; link != nil && !link.Gone && !link.Minor && r.address != "" {
			href := strings.TrimSuffix(r.address+link.Member.Path+"#"+link.Anchor, "#")
			text = "[" + text + "](" + markdown.Destination(href) + ")"
		}
		all.WriteString(text)
	}
	return all.String() + editTags[op].end
}
