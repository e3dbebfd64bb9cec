package prose

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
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
		cases[path], err = txtar.ParseFile(path)
		if err != nil {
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
			render(t, newParser(header[1:], testSite{}), header[0], string(archive.Files[0].Data), func(name, result string) {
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

func render(t *testing.T, p *Parser, method, text string, add func(name, result string)) {
	d := &Description{}
	switch method {
	case "description":
		d = p.Description(text, testPage)
		add("summary", p.Summary(text).HTML)
	case "field":
		d.Document = *p.Field(text, Page{})
	case "deprecation":
		d.Document = *p.Deprecation(text, Page{}, sibling)
	case "addition":
		d = p.Addition(testSource(text), testPage)
	case "guide":
		d.Document = *p.Guide(testSource(text), testPage)
		var links strings.Builder
		for _, link := range d.Links {
			fmt.Fprintf(&links, "%d: %s\n", link.Line, link.Href)
		}
		add("links", links.String())
	default:
		t.Fatalf("no method %q", method)
	}
	if _, err := inspect(htmlOf(partsOf(d)...)); err != nil {
		t.Error(err)
	}
	add("see also", htmlOf(d.SeeAlso))
	add("body", htmlOf(d.Body))
	add("examples", htmlOf(d.ExamplesIntro))
	for _, example := range d.Examples {
		add(strings.TrimSpace("example "+example.ID), htmlOf(example.Heading, example.Body))
	}
	add("after examples", htmlOf(d.AfterExamples))
	add("import", htmlOf(d.Import))
	for _, language := range slices.Sorted(maps.Keys(d.Signatures)) {
		add("signature "+language, htmlOf(d.Signatures[language].Part))
	}
	add("markdown", markdownOf(p.languages[0], partsOf(d)...))
	var report strings.Builder
	for _, problem := range d.Problems {
		fmt.Fprintf(&report, "%d: %s: %s\n", problem.Line, problem.Kind, problem.Message)
	}
	add("problems", report.String())
}
