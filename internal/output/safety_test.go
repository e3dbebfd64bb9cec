package output

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAnEditStopsTheBuildUntilItIsForced(t *testing.T) {
	for name, edit := range map[string]files{
		"in a file that stays the same": {"a/index.html": "b"},
		"in a file that changes":        {"index.html": "mine"},
		"in a file that goes":           {"a/b/c/index.html": "mine"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			write(t, dir, first)
			plant(t, dir, edit)
			refused(t, dir, second, filepath.FromSlash(edit.Paths()[0]), "was edited", "guide or schema", "--force")
			_, err := Write(t.Context(), dir, second, Options{Force: true})
			must(t, err)
			wantFolder(t, dir, fresh(t, second, nil))
		})
	}
}

func TestAnEditThatKeepsTheSizeAndTheTimeIsSeen(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, first)
	plant(t, dir, files{"index.html": "hone"})
	must(t, os.Chtimes(filepath.Join(dir, "index.html"), time.Unix(1, 0), time.Unix(1, 0)))
	refused(t, dir, first, "index.html", "was edited")
}

func TestForceSparesForeignFiles(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, files{"index.html": "mine"})
	before := read(t, dir)
	if _, err := Write(t.Context(), dir, first, Options{Force: true}); err == nil {
		t.Error("the build went ahead")
	}
	wantFolder(t, dir, before)
}

func TestChangedLineEndsAreNoEdit(t *testing.T) {
	older := files{"same": "a\nb\n", "changes": "a\n", "goes": "a\n", "windows": "a\r\n", "mixed": "a\r\nb\n"}
	newer := files{"same": "a\nb\n", "changes": "b\n", "mixed": "a\r\nb\n"}
	dir := t.TempDir()
	write(t, dir, older)
	plant(t, dir, files{"same": "a\r\nb\r\n", "changes": "a\r\n", "goes": "a\r\n", "windows": "a\n", "mixed": "a\nb\n"})
	write(t, dir, newer)
	wantFolder(t, dir, fresh(t, newer, nil))
}

func TestWithNoManifestIdenticalFilesAreAdopted(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, first)
	refused(t, dir, second, "did not write", "index.html")
	if stats := write(t, dir, first); stats.Written != 0 {
		t.Errorf("wrote %d files, want none", stats.Written)
	}
	write(t, dir, second)
	wantFolder(t, dir, fresh(t, second, nil))
}

func TestTheOutputIsNotMixedWithInputs(t *testing.T) {
	project := t.TempDir()
	plant(t, project, files{"docs/_index.md": "", "docs/how-to/setup.md": "", "docs/img/a.png": "", "docs/public/CNAME": "", "site/schema.json": ""})
	symlink(t, "docs", filepath.Join(project, "alias"))
	t.Chdir(project)
	opts := Options{Inputs: []string{"docs", "site/schema.json", "absent"}}

	before := read(t, project)
	for _, dir := range []string{"docs", "./docs/", "alias", ".", "docs/how-to", "docs/img"} {
		if _, err := Write(t.Context(), dir, first, opts); err == nil || !strings.Contains(err.Error(), "made from") {
			t.Errorf("writing to %s: got %v", dir, err)
		}
		wantFolder(t, project, before)
	}
	for _, dir := range []string{"docs/public", "site"} {
		for _, site := range []files{first, second} {
			_, err := Write(t.Context(), dir, site, opts)
			must(t, err)
		}
	}
	_, err := os.Stat("site/schema.json")
	must(t, err)
}
