package report

import (
	"encoding/xml"
	"fmt"
	"io"

	"github.com/docgen/docgen/render/diag"
)

type junitSuites struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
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

// writeJUnit makes a failed case of each error, and a skipped one of any other finding.
func (r *Report) writeJUnit(w io.Writer) error {
	suite := junitSuite{Name: "docgen " + r.Command, Tests: 1 + len(r.Findings)}
	// One case always passes, because many CI systems take a report with none for a failure.
	suite.Cases = []junitCase{{Name: "summary", Class: r.Topic, Output: printableLines(r.Summary)}}
	for _, f := range r.Findings {
		c := junitCase{Name: diag.Printable(f.Subject), Class: r.Topic}
		detail := &junitDetail{Message: diag.Printable(f.Message), Text: f.text()}
		if f.Level == Error {
			c.Failure = detail
			suite.Failures++
		} else {
			c.Skipped = detail
			suite.Skipped++
		}
		suite.Cases = append(suite.Cases, c)
	}
	data, err := xml.MarshalIndent(junitSuites{Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	return nil
}
