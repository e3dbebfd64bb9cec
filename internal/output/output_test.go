package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// files is a site, or what a folder holds.
type files map[string]string

func (s files) Paths() []string { return slices.Sorted(maps.Keys(s)) }

func (s files) Append(dst []byte, path string) ([]byte, error) { return append(dst, s[path]...), nil }

// hooked is a site that calls a function before it renders a file.
type hooked struct {
	files
	before func(path string) error
}

func (s hooked) Append(dst []byte, path string) ([]byte, error) {
	if err := s.before(path); err != nil {
		return nil, err
	}
	return s.files.Append(dst, path)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func write(tb testing.TB, dir string, site Site) Stats {
	tb.Helper()
	stats, err := Write(tb.Context(), dir, site, Options{})
	must(tb, err)
	return stats
}

func plant(t *testing.T, dir string, planted files) {
	t.Helper()
	for path, text := range planted {
		path = filepath.Join(dir, path)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
}

// read lists everything in dir, folders and symlinks included.
func read(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			found[path] = fmt.Sprint(entry != nil && entry.IsDir())
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		found[path] = string(data)
		return err
	}))
	return found
}

// fresh is what a first build leaves in a folder that holds the foreign files.
func fresh(t *testing.T, site, foreign files) files {
	t.Helper()
	dir := t.TempDir()
	plant(t, dir, foreign)
	write(t, dir, site)
	return read(t, dir)
}

func wantFolder(t *testing.T, dir string, want files) {
	t.Helper()
	if diff := cmp.Diff(want, read(t, dir)); diff != "" {
		t.Fatalf("the folder differs (-want +got):\n%s", diff)
	}
}

func refused(t *testing.T, dir string, site Site, words ...string) {
	t.Helper()
	before := read(t, dir)
	_, err := Write(t.Context(), dir, site, Options{})
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("error %v does not say %q", err, word)
		}
	}
	wantFolder(t, dir, before)
}

var (
	first = files{
		"index.html": "home", ".nojekyll": "", "a/index.html": "a", "a/b/c/index.html": "c",
		"to-folder": "file", "to-file/deep/x.md": "x",
	}
	second = files{
		"index.html": "HOME", ".nojekyll": "", "a/index.html": "a", "a/new/index.html": "new", "a/new.md": "new",
		"to-folder/y.md": "y", "to-file": "file",
	}
)

func TestFirstBuild(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "there")
	var steps []int
	stats, err := Write(t.Context(), dir, first, Options{Progress: func(done, total int) { steps = append(steps, total-done) }})
	must(t, err)
	if want := (Stats{Files: 6, Pages: 3, Written: 6, Bytes: 11, FullestFolder: ".", FullestCount: 5}); stats != want {
		t.Errorf("got %+v, want %+v", stats, want)
	}
	if !slices.Equal(steps, []int{5, 4, 3, 2, 1, 0}) {
		t.Errorf("progress counted down %v", steps)
	}
	want := t.TempDir()
	plant(t, want, first)
	plant(t, want, files{ManifestName: fresh(t, first, nil)[ManifestName]})
	wantFolder(t, dir, read(t, want))
}

func TestRebuildEqualsFirstBuild(t *testing.T) {
	foreign := files{".gitkeep": "", "CNAME": "docs", ".git/HEAD": "ref", "a/b/mine.txt": "mine"}
	dir := t.TempDir()
	plant(t, dir, foreign)
	write(t, dir, first)
	if stats := write(t, dir, second); stats.Written != 5 || stats.Removed != 3 {
		t.Errorf("got %+v, want 5 written and 3 removed", stats)
	}
	wantFolder(t, dir, fresh(t, second, foreign))
	write(t, dir, first)
	wantFolder(t, dir, fresh(t, first, foreign))
}

func TestRebuildWritesOnlyWhatIsWrong(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, first)
	long := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, path := range append(first.Paths(), ManifestName) {
		must(t, os.Chtimes(filepath.Join(dir, path), long, long))
	}
	must(t, os.RemoveAll(filepath.Join(dir, "a/b")))
	must(t, os.Remove(filepath.Join(dir, "to-folder")))
	if stats := write(t, dir, first); stats.Written != 2 {
		t.Errorf("wrote %d files, want 2", stats.Written)
	}
	wantFolder(t, dir, fresh(t, first, nil))
	for _, path := range []string{"a/index.html", ".nojekyll", ManifestName} {
		if info, err := os.Stat(filepath.Join(dir, path)); err != nil || !info.ModTime().Equal(long) {
			t.Errorf("%s was touched (%v)", path, err)
		}
	}
}

func TestRenameByCase(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, files{"Logo.png": "logo"})
	write(t, dir, files{"logo.png": "logo"})
	wantFolder(t, dir, fresh(t, files{"logo.png": "logo"}, nil))
}

func TestForeignFilesInTheWay(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, first)
	plant(t, dir, files{"a/new.md": "mine", "a/new": "mine", "to-file/deep/mine.txt": "mine", "to-folder": "edited"})
	refused(t, dir, second, "did not write", "a/new, a/new.md, to-file;", "to-folder: this generated file was edited")
}

func TestAForeignFileIsNotAdoptedBesideAManifest(t *testing.T) {
	dir, home := t.TempDir(), files{"index.html": "home"}
	write(t, dir, home)
	plant(t, dir, files{".nojekyll": ""})
	write(t, dir, first)
	write(t, dir, home)
	wantFolder(t, dir, fresh(t, home, files{".nojekyll": ""}))
}

func TestFileSavedDuringTheBuildUndoesIt(t *testing.T) {
	dir, want := t.TempDir(), t.TempDir()
	write(t, dir, first)
	write(t, want, first)
	late := files{"a/new.md": "mine"}
	plant(t, want, late)
	_, err := Write(t.Context(), dir, second, Options{Progress: func(done, total int) {
		if done == total {
			plant(t, dir, late)
		}
	}})
	if err == nil || !strings.Contains(err.Error(), "a/new.md") {
		t.Errorf("got %v", err)
	}
	wantFolder(t, dir, read(t, want))
}

func TestFailureLeavesTheLastSite(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, first)
	refused(t, dir, hooked{second, func(path string) error {
		if path == "to-folder/y.md" {
			return errors.New("bad template")
		}
		return nil
	}}, "bad template")

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Write(ctx, dir, second, Options{Progress: func(done, total int) {
		if done == total {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantFolder(t, dir, fresh(t, first, nil))
}

func TestBadPathsInTheSite(t *testing.T) {
	for _, path := range []string{"../out", "/abs", "a/../b", "", ".", ManifestName, ".git/config", "a"} {
		refused(t, t.TempDir(), files{path: "x", "a/b": "x"}, fmt.Sprintf("%q", path))
	}
}

// numbered is a site in which each edition changes, drops and adds pages.
func numbered(edition, pages int) files {
	site := files{}
	for i := edition * pages / 8; len(site) < 2*pages; i++ {
		text := strings.Repeat(fmt.Sprintln(i, edition*(i%2)), 100)
		site[fmt.Sprintf("pkg/m%d/r%d/index.html", i/20, i)] = text
		site[fmt.Sprintf("pkg/m%d/r%d/index.md", i/20, i)] = text
	}
	return site
}

func TestBuildsTakeTurns(t *testing.T) {
	dir := t.TempDir()
	var builds sync.WaitGroup
	var results []files
	for edition := range 6 {
		results = append(results, fresh(t, numbered(edition, 40), nil))
	}
	for edition := range results {
		builds.Go(func() {
			if _, err := Write(t.Context(), dir, numbered(edition, 40), Options{}); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	got := read(t, dir)
	if !slices.ContainsFunc(results, func(want files) bool { return maps.Equal(got, want) }) {
		t.Error("the folder holds none of the sites")
	}
}

func TestInterruptedWaitNamesTheOtherBuild(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, hooked{files{"index.html": ""}, func(string) error {
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		defer cancel()
		if _, err := Write(ctx, dir, first, Options{}); err == nil || !strings.Contains(err.Error(), "another docgen build") {
			t.Errorf("got %v", err)
		}
		return nil
	}})
}
