package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// Annotation is a message that GitHub Actions shows beside a line of a file.
type Annotation struct {
	Level Level
	Title string
	Place diag.Place
	// Message may have several lines.
	Message string
}

var (
	githubCommands = map[Level]string{Error: "error", Warning: "warning", Note: "notice"}
	githubMessage  = strings.NewReplacer("%", "%25", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// String returns the workflow command, as one line.
func (a Annotation) String() string {
	properties := "title=" + githubProperty.Replace(diag.Printable(a.Title))
	if a.Place.File != "" {
		properties += ",file=" + githubProperty.Replace(diag.Printable(filepath.ToSlash(filepath.Clean(a.Place.File))))
		if a.Place.Line > 0 {
			properties += fmt.Sprintf(",line=%d", a.Place.Line)
		}
	}
	message := githubMessage.Replace(printableLines(strings.Split(a.Message, "\n")))
	return fmt.Sprintf("::%s %s::%s", githubCommands[a.Level], properties, message)
}

// writeGitHub annotates the first place of every finding before any further place, as a step shows
// only ten annotations of a level.
func (r *Report) writeGitHub(w io.Writer) {
	var further []Annotation
	for _, f := range r.Findings {
		first := Annotation{Level: f.Level, Title: f.Title, Message: f.text()}
		for i, place := range f.Places {
			if i == 0 {
				first.Place = place
				continue
			}
			further = append(further, Annotation{Level: f.Level, Title: f.Title, Place: place, Message: diag.Printable(f.Lines[0])})
		}
		fmt.Fprintln(w, first)
	}
	for _, annotation := range further {
		fmt.Fprintln(w, annotation)
	}
	fmt.Fprintln(w, printableLines(r.Summary))
}
