package history

import (
	"bufio"
	"fmt"
	"io"

	"github.com/docgen/docgen/render/diag"
)

// WriteText prints the step for a terminal: a line for each change, with advice below a breaking one.
func (s *Step) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s: %s\n", diag.Printable(s.Title()), s.Tally())
	for _, g := range s.Groups() {
		fmt.Fprintf(out, "\n%s\n", g.Heading())
		for _, c := range g.Changes {
			fmt.Fprintf(out, "  %s\n", diag.Printable(c.textLine()))
			if c.Breaking {
				fmt.Fprintf(out, "    %s\n", diag.Printable(c.Advice()))
			}
		}
	}
	if s.Examples > 0 {
		fmt.Fprintf(out, "\n%s\n", s.ExamplesNote())
	}
	return out.Flush()
}

func (c Change) textLine() string {
	if c.Kind != Reworded {
		return c.Sentence()
	}
	line := c.Noun() + " " + c.Subject() + ":"
	for _, edit := range c.Edits() {
		switch edit.Op {
		case Delete:
			line += " [-" + edit.Text + "-]"
		case Insert:
			line += " {+" + edit.Text + "+}"
		default:
			line += " " + edit.Text
		}
	}
	return line
}
