package lint_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/lint"
	"github.com/docgen/docgen/internal/snippet/scope"
	"github.com/docgen/docgen/render/config"
)

const schemaFile = "./testdata/schema.yaml"

// A line of a case that should have a finding ends in a comment: "want", the rule, and part of the hint.
var wanted = regexp.MustCompile(`(?:#|//) want (\S+) ?(.*)`)

func readCase(tb testing.TB, language string) string {
	text, err := os.ReadFile(filepath.Join("testdata", "cases", language+".md"))
	must(tb, err)
	return string(text)
}

func TestExamples(t *testing.T) {
	for _, id := range languages.All {
		t.Run(string(id), func(t *testing.T) {
			if !scope.Reads(id) {
				t.Skip("lint does not read this language")
			}
			text := readCase(t, string(id))
			found := map[int][]lint.Finding{}
			for _, f := range lintGuide(t, schemaFile, wanted.ReplaceAllString(text, "")) {
				found[f.Place.Line] = append(found[f.Place.Line], f)
			}
			for i, line := range strings.Split(text, "\n") {
				want, got := wanted.FindStringSubmatch(line), found[i+1]
				isRight := want == nil && got == nil ||
					want != nil && len(got) == 1 && string(got[0].Rule) == want[1] && strings.Contains(got[0].Hint, want[2])
				if !isRight {
					t.Errorf("line %d: %s\n got %+v", i+1, line, got)
				}
			}
		})
	}
}

func FuzzExamples(f *testing.F) {
	for _, id := range languages.All {
		f.Add(readCase(f, string(id)))
	}
	f.Fuzz(func(t *testing.T, guide string) {
		// A heading first keeps the text from being read as front matter.
		guide = "# Guide\n\n" + strings.ToValidUTF8(strings.ReplaceAll(guide, "{{", ""), "")
		for _, finding := range lintGuide(t, schemaFile, guide) {
			if line := finding.Place.Line; line < 1 || line > strings.Count(guide, "\n")+strings.Count(guide, "\r")+1 {
				t.Errorf("%s is outside the guide", finding.Place)
			}
		}
	})
}

func summarize(findings []lint.Finding) []string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%s %s:%d %s %s", f.Level, filepath.Base(f.Place.File), f.Place.Line, f.Rule, f.Subject))
	}
	return lines
}

func wantFindings(t *testing.T, findings []lint.Finding, want ...string) {
	t.Helper()
	if got := summarize(findings); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

const thinSchema = `name: dock
resources:
  dock:index:Berth:
    description: |
      Use it with dock_yard_shed, after terraform apply.

      ~~~python
      import pulumi_dock as dock
      dock.Berth("a", dept=1)
      ~~~
    inputProperties:
      depth: {type: number}
      rope: {type: string, description: Holds it., deprecationMessage: Deprecated.}
  dock:yard:Shed:
    description: Not <span pulumi-lang-python="Berth">dock_berth</span>.
`

// project writes thinSchema, an overview and a config that ends in these settings.
func project(t *testing.T, overview, settings string) (dir string, cfg *config.Config) {
	dir = t.TempDir()
	write(t, filepath.Join(dir, "schema.yaml"), thinSchema)
	write(t, filepath.Join(dir, "docs", "_index.md"), overview)
	write(t, filepath.Join(dir, "docs", "main.ts"), "\nnew dock.Bert();\n")
	write(t, filepath.Join(dir, "docgen.yaml"), "languages: [python, go]\nsources: [{schema: ./schema.yaml, docs: docs}]\n"+settings)
	cfg, err := config.Load(filepath.Join(dir, "docgen.yaml"))
	must(t, err)
	return dir, cfg
}

func TestNotesAndCoverage(t *testing.T) {
	_, cfg := project(t, "Docks.\n\n{{< include \"main.ts\" >}}\n\nSet `${var.depth}`.\n", "")
	result := run(t, cfg)
	wantFindings(t, result.Findings,
		"note _index.md:5 terraform-leftover ${var.",
		"error main.ts:2 unknown-member dock.Bert",
		"note schema.yaml:3 example-language Berth",
		"note schema.yaml:5 terraform-leftover dock_yard_shed",
		"note schema.yaml:5 terraform-leftover terraform apply",
		"error schema.yaml:9 unknown-field Berth.dept",
		"note schema.yaml:12 no-description Berth.depth",
		"note schema.yaml:13 deprecation-reason Berth.rope",
		"note schema.yaml:14 no-example Shed",
	)
	if got, want := result.Coverage.Modules["dock/yard"], (lint.Tally{Items: 1, Described: 1, Resources: 1}); got != want {
		t.Errorf("the module's coverage is %+v, want %+v", got, want)
	}
	if got, want := result.Coverage.Total, (lint.Tally{Items: 4, Described: 3, Resources: 2, WithExample: 1}); got != want {
		t.Errorf("the total is %+v, want %+v", got, want)
	}
}

func errorsOf(result *lint.Result) []lint.Finding {
	return slices.DeleteFunc(slices.Clone(result.Findings), func(f lint.Finding) bool { return !f.IsError() })
}

func TestSettings(t *testing.T) {
	_, cfg := project(t, "Docks.\n", "lint:\n  minCoverage: 75.1\n  rules: {unknown-field: off, no-example: error}\n")
	wantFindings(t, errorsOf(run(t, cfg)), "error schema.yaml:14 no-example Shed", "error docgen.yaml:4 low-coverage descriptions")

	_, cfg = project(t, "Docks.\n", "lint:\n  minCoverage: 75\n  rules: {unknown-field: note}\n")
	wantFindings(t, errorsOf(run(t, cfg)))

	_, cfg = project(t, "Docks.\n", "lint:\n  rules: {no-exampel: off}\n")
	if _, err := lint.New(load(t, cfg), cfg); err == nil || !regexp.MustCompile(`docgen.yaml:4.*"no-example"`).MatchString(err.Error()) {
		t.Errorf("a misspelled rule gives %v", err)
	}
}

func TestBaselineOfVersion1(t *testing.T) {
	frozen, err := os.ReadFile("testdata/baseline-1.txt")
	must(t, err)
	const stale = "```ts\nnew dock.Birth();\n```\n"
	dir, cfg := project(t, "Moved down.\n\n"+stale+"\n"+stale, "")
	path := filepath.Join(dir, "baseline.txt")
	write(t, path, "\ufeff"+strings.ReplaceAll(string(frozen), "\n", "\r\n"))

	// One entry accepts one error, so the second use of the name is new.
	result := run(t, cfg)
	must(t, result.ApplyBaseline(path))
	wantFindings(t, errorsOf(result), "error _index.md:8 unknown-member dock.Birth")
	wantFindings(t, result.Findings[len(result.Findings)-1:], "note baseline.txt:4 stale-baseline wrong-import docs/gone.md python pulumi_dock")

	must(t, run(t, cfg).WriteBaseline(path))
	written, err := os.ReadFile(path)
	must(t, err)
	lines := slices.Collect(strings.Lines(string(frozen)))
	if want := lines[0] + lines[1] + lines[2] + lines[2]; string(written) != want {
		t.Errorf("wrote\n%s\nwant\n%s", written, want)
	}
}

func TestWhatIsNoBaselineIsRefusedAndKept(t *testing.T) {
	dir, cfg := project(t, "Docks.\n", "")
	result, path := run(t, cfg), filepath.Join(dir, "other.txt")
	for text, want := range map[string]string{
		"My notes.\n":                          "other.txt:1: this is not a lint baseline",
		"# docgen lint baseline, version 2\n":  "needs a newer docgen",
		"# docgen lint baseline, version 1\nx": "other.txt:2: an entry needs 4 parts",
	} {
		write(t, path, text)
		for _, err := range []error{result.ApplyBaseline(path), result.WriteBaseline(path)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q gives %v, want %q", text, err, want)
			}
		}
		if kept, _ := os.ReadFile(path); string(kept) != text {
			t.Errorf("%q became %q", text, kept)
		}
	}
}
