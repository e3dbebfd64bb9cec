package linkcheck

import (
	"bufio"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/render/diag"
)

// Formats lists the formats that Report.Write knows.
var Formats = []string{"text", "json", "github", "junit"}

// Write prints the report in one of Formats.
func (r *Report) Write(w io.Writer, format string) error {
	out := bufio.NewWriter(w) // keeps the first error for Flush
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

func (r *Report) summary() string {
	line := fmt.Sprintf("%s on %s: %s", english.Plural(r.links, "link", ""), english.Plural(r.pages, "page", ""),
		english.Plural(r.Broken(), "broken target", ""))
	if n := r.count(unverified); n > 0 {
		line += fmt.Sprintf(", %d unverified", n)
	}
	var counts []string
	for why, n := range r.skipped {
		if n > 0 {
			counts = append(counts, humanize.Comma(int64(n))+" "+skipNames[why])
		}
	}
	if len(counts) > 0 {
		line += "; skipped " + strings.Join(counts, ", ")
	}
	return line
}

// text is a line about the target, then one for each place. No line starts with the site's own
// words, which a CI runner could take for a command.
func (f *finding) text() string {
	lines := []string{diag.Printable(fmt.Sprintf("%s: %s: %s", f.Status, f.Target, f.Reason))}
	for _, at := range f.Places {
		line := "  at " + at.String()
		if at.Href != f.Target {
			line += " (as " + at.Href + ")"
		}
		lines = append(lines, diag.Printable(line))
	}
	if f.More > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", f.More))
	}
	return strings.Join(lines, "\n")
}

func (r *Report) writeText(w io.Writer) {
	for _, f := range r.sorted() {
		fmt.Fprintf(w, "%s\n\n", f.text())
	}
	fmt.Fprintln(w, r.summary())
}

func (r *Report) writeJSON(w io.Writer) error {
	counts := map[string]int{}
	for why, n := range r.skipped {
		counts[skipNames[why]] = n
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Pages      int            `json:"pages"`
		Links      int            `json:"links"`
		Broken     int            `json:"broken"`
		Unverified int            `json:"unverified"`
		Skipped    map[string]int `json:"skipped"`
		Targets    []*finding     `json:"targets"`
	}{r.pages, r.links, r.Broken(), r.count(unverified), counts, r.sorted()})
}

var (
	githubMessage  = strings.NewReplacer("%", "%25", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// writeGitHub makes one annotation for each target, at its first place, as a step shows only ten.
func (r *Report) writeGitHub(w io.Writer) {
	for _, f := range r.sorted() {
		command := "::error title=Broken link"
		if f.Status == unverified {
			command = "::warning title=Unverified link"
		}
		if at := f.Places[0]; at.File != "" {
			command += ",file=" + githubProperty.Replace(diag.Printable(at.File))
			if at.Line > 0 {
				command += fmt.Sprintf(",line=%d", at.Line)
			}
		}
		fmt.Fprintf(w, "%s::%s\n", command, githubMessage.Replace(f.text()))
	}
	fmt.Fprintln(w, r.summary())
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	Failure *junitDetail `xml:"failure"`
	Skipped *junitDetail `xml:"skipped"`
	Output  string       `xml:"system-out,omitempty"`
}

type junitDetail struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (r *Report) writeJUnit(w io.Writer) error {
	// One case always passes, because many CI systems take a report with none for a failure.
	cases := []junitCase{{Name: "summary", Class: "links", Output: r.summary()}}
	for _, f := range r.sorted() {
		c := junitCase{Name: diag.Printable(f.Target), Class: "links"}
		if detail := (&junitDetail{diag.Printable(f.Reason), f.text()}); f.Status == broken {
			c.Failure = detail
		} else {
			c.Skipped = detail
		}
		cases = append(cases, c)
	}
	type suite struct {
		Name     string      `xml:"name,attr"`
		Tests    int         `xml:"tests,attr"`
		Failures int         `xml:"failures,attr"`
		Skipped  int         `xml:"skipped,attr"`
		Cases    []junitCase `xml:"testcase"`
	}
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   suite    `xml:"testsuite"`
	}{Suite: suite{"docgen check", len(cases), r.Broken(), r.count(unverified), cases}}, "", "  ")
	fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	return err
}
