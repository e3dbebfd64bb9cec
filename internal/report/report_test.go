package report

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/docgen/docgen/render/diag"
)

var sample = Report{
	Command: "check", Topic: "links", Summary: []string{"2 findings"}, JSON: map[string]string{"target": "<a>"},
	Findings: []Finding{
		{
			Level: Error, Title: "Broken link", Subject: "]]><b>", Message: "no such file",
			Lines:  []string{"broken: 100%\n::stop-commands::\x1b[2J", "  at a.md:3"},
			Places: []diag.Place{{File: "a,b:c.md", Line: 3}, {File: "./s.json", Path: "#/types"}},
		},
		{Level: Note, Title: "No description", Subject: "Port", Message: "undescribed", Lines: []string{"note: Port"}},
	},
}

func TestFormats(t *testing.T) {
	for format, want := range map[string]string{
		"text": "broken: 100% ::stop-commands:: [2J\n  at a.md:3\n\nnote: Port\n\n2 findings\n",
		"json": "{\n  \"target\": \"<a>\"\n}\n",
		"github": `::error title=Broken link,file=a%2Cb%3Ac.md,line=3::broken: 100%25 ::stop-commands:: [2J%0A  at a.md:3
::notice title=No description::note: Port
::error title=Broken link,file=s.json::broken: 100%25 ::stop-commands:: [2J
2 findings
`,
		"junit": `<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="docgen check" tests="3" failures="1" skipped="1">
    <testcase name="summary" classname="links">
      <system-out>2 findings</system-out>
    </testcase>
    <testcase name="]]&gt;&lt;b&gt;" classname="links">
      <failure message="no such file">broken: 100% ::stop-commands:: [2J&#xA;  at a.md:3</failure>
    </testcase>
    <testcase name="Port" classname="links">
      <skipped message="undescribed">note: Port</skipped>
    </testcase>
  </testsuite>
</testsuites>
`,
	} {
		var got strings.Builder
		if err := sample.Write(&got, format); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", format, diff)
		}
	}
	if err := sample.Write(&strings.Builder{}, "yaml"); err == nil {
		t.Error("an unknown format was accepted")
	}
}

func TestOnlyAnErrorFails(t *testing.T) {
	if !sample.Failed() {
		t.Error("a report with an error passed")
	}
	if mild := (Report{Findings: []Finding{{Level: Warning}, {Level: Note}}}); mild.Failed() {
		t.Error("a report with no error failed")
	}
}
