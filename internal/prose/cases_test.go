package prose

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"
)

var update = flag.Bool("update", false, "rewrite the results in testdata/cases")

func readCases(tb testing.TB) map[string]*txtar.Archive {
	paths, err := filepath.Glob("testdata/cases/*.txtar")
	if err != nil || len(paths) == 0 {
		tb.Fatal("no cases: ", err)
	}
	cases := map[string]*txtar.Archive{}
	for _, path := range paths {
		if cases[path], err = txtar.ParseFile(path); err != nil {
			tb.Fatal(err)
		}
	}
	return cases
}

// TestCases runs testdata/cases. A case's first file is the input, named for the method that renders
// it and, optionally, the site's languages: "description python go". The others are the results, with
// ROOT/ for Root.
func TestCases(t *testing.T) {
	for path, archive := range readCases(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			got := &txtar.Archive{Comment: archive.Comment, Files: archive.Files[:1:1]}
			header := strings.Fields(archive.Files[0].Name)
			render(t, New(header[1:], testSite{}), header[0], string(archive.Files[0].Data), func(name, result string) {
				if result != "" {
					got.Files = append(got.Files, txtar.File{Name: name, Data: []byte(strings.ReplaceAll(result, Root, "ROOT/"))})
				}
			})
			if *update {
				if err := os.WriteFile(path, txtar.Format(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(txtar.Format(archive)), string(txtar.Format(got))); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func render(t *testing.T, r *Renderer, method, text string, add func(name, result string)) {
	var doc *Doc
	var problems []Problem
	twin := r.DescriptionMarkdown(text, nil)
	switch method {
	case "description":
		doc = r.Description(text, relative, taken)
		add("summary", r.Summary(text).HTML)
	case "fragment":
		doc = r.Fragment(text)
	case "deprecation":
		doc, twin = r.Deprecation(text), ""
	case "guide":
		var g Guide
		g, problems = ParseGuide(text)
		doc, twin = r.Guide(g, relative, taken), r.GuideMarkdown(g, relative)
		var links strings.Builder
		for _, link := range doc.Links {
			links.WriteString(strconv.Itoa(link.Line) + ": " + link.Href + "\n")
		}
		add("links", links.String())
	default:
		t.Fatalf("no method %q", method)
	}
	if _, err := inspect(allHTML(doc)); err != nil {
		t.Error(err)
	}
	add("see also", doc.SeeAlso)
	add("body", doc.Body.HTML)
	add("examples", doc.Examples.HTML)
	add("import", doc.Import.HTML)
	add("markdown", twin)
	var report strings.Builder
	for _, p := range append(problems, doc.Problems...) {
		fmt.Fprintf(&report, "%d: %s: %s\n", p.Line, p.Kind, p.Message)
	}
	add("problems", report.String())
}
