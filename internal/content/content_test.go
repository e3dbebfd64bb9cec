package content

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
)

func readFolder(t *testing.T, docs source.Docs) (*Reader, Listing) {
	t.Helper()
	reader := NewReader(&config.Config{})
	listing, problems := reader.Read(Folder{Docs: docs, Mount: "p/"})
	if problems != nil {
		t.Fatal(problems)
	}
	return reader, listing
}

func TestDocsOfATagComeFromThatTag(t *testing.T) {
	plant(t, map[string]string{"docs/_index.md": "today", "examples/main.py": "today"})
	tag := fstest.MapFS{
		"docs/_index.md":        {Data: []byte("then")},
		"docs/How To/README.md": {},
		"docs/How To/Plan.png":  {Data: []byte("png")},
		"examples/main.py":      {Data: []byte("then\r\n")},
	}
	reader, listing := readFolder(t, source.Docs{Path: "docs", FS: tag, Label: "git:v1:"})
	var got []string
	for _, g := range listing.Guides {
		got = append(got, g.File+" "+g.Dir+" "+g.Text)
	}
	for _, f := range listing.Files {
		data, _ := f.Read()
		got = append(got, f.Source+" "+f.Path+" "+string(data))
	}
	want := []string{"git:v1:docs/How To/README.md p/how-to/ ", "git:v1:docs/_index.md p/ then", "git:v1:docs/How To/Plan.png p/how-to/Plan.png png"}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	overview := listing.Guides[1]
	if file, text, err := overview.include("../examples/main.py"); file != "git:v1:examples/main.py" || text != "then\n" || err != nil {
		t.Errorf("included %s: %q, %v", file, text, err)
	}
	if _, _, err := overview.include("../../main.py"); err == nil {
		t.Error("a path out of the repository was included")
	}
	if watched := reader.Included(); len(watched) > 0 {
		t.Errorf("a tag's files would be watched: %q", watched)
	}
}

func TestWhatCannotBeIncluded(t *testing.T) {
	plant(t, map[string]string{
		"key": "private", "project/docs/a.md": "", "project/alias": "-> ../key", "project/docs/.alias": "-> ../../key",
		"project/binary": "a\x00b", "project/latin1": "caf\xe9", "project/large": strings.Repeat("x", maxIncludeSize+1),
	})
	t.Chdir("project")
	reader, listing := readFolder(t, source.Docs{Path: "docs"})
	for target, want := range map[string]string{
		"../../key": "outside the project", "../alias": "outside the project", ".alias": "out of the project", "/../key": "outside the project",
		"..": "a folder", "../binary": "not UTF-8", "../latin1": "not UTF-8", "../large": "over 1.0 MiB", "../absent": "no such file",
	} {
		if _, text, err := listing.Guides[0].include(target); text != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q and %v, want an error with %q", target, text, err, want)
		}
	}
	if watched := reader.Included(); !slices.Contains(watched, "absent") || slices.Contains(watched, ".") {
		t.Errorf("watching %q, want the missing file and no folder", watched)
	}
}
