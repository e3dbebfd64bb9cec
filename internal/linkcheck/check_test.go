package linkcheck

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
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"
)

// files is a site in memory.
type files map[string]string

func (s files) Paths() []string { return slices.Sorted(maps.Keys(s)) }

func (s files) Append(dst []byte, path string) ([]byte, error) { return append(dst, s[path]...), nil }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func run(tb testing.TB, site Site, opts Options) *Result {
	tb.Helper()
	report, err := Check(tb.Context(), site, opts)
	must(tb, err)
	return report
}

func readCase(t *testing.T, name string) (site files, comment string) {
	t.Helper()
	archive, err := txtar.ParseFile(name)
	must(t, err)
	site = files{}
	for _, f := range archive.Files {
		site[f.Name] = string(f.Data)
	}
	return site, string(archive.Comment)
}

func (s files) save(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for path, text := range s {
		path = filepath.Join(dir, path)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return dir
}

// marked returns the places, as file:line, of the lines that hold a word.
func (s files) marked(word string) map[string]bool {
	places := map[string]bool{}
	for path, text := range s {
		for i, line := range strings.Split(text, "\n") {
			if strings.Contains(line, word) {
				places[fmt.Sprintf("%s:%d", path, i+1)] = true
			}
		}
	}
	return places
}

func (r *Result) places() map[string]bool {
	places := map[string]bool{}
	for _, f := range r.findings {
		for _, at := range f.Places {
			places[at.String()] = true
		}
	}
	return places
}

func TestCases(t *testing.T) {
	names, err := filepath.Glob("testdata/*.txtar")
	must(t, err)
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			site, comment := readCase(t, name)
			_, base, _ := strings.Cut(comment, "\nbase: ")
			same(t, site.marked("FAULT"), run(t, site, Options{BaseURL: strings.TrimSpace(base)}).places())
		})
	}
}

func TestBasePathAlone(t *testing.T) {
	site := files{"index.html": "<a href='/my%20docs/'> <a href='https://acme.dev/my%20docs/gone'>\n<a href='/'> FAULT"}
	same(t, site.marked("FAULT"), run(t, site, Options{BaseURL: "/my docs/"}).places())
}

type unreadable struct{ files }

func (unreadable) Append([]byte, string) ([]byte, error) { return nil, fs.ErrPermission }

func TestCheckCannotBeMade(t *testing.T) {
	site := files{"index.html": ""}
	for _, base := range []string{"acme.dev/docs", "ftp://acme.dev/", "https://"} {
		if _, err := Check(t.Context(), site, Options{BaseURL: base}); err == nil {
			t.Errorf("the base URL %q was accepted", base)
		}
	}
	if _, err := Check(t.Context(), files{"a.css": ""}, Options{}); err == nil {
		t.Error("a site with no pages passed")
	}
	if _, err := Check(t.Context(), unreadable{site}, Options{}); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("unreadable: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Check(ctx, site, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestDirNeedsPages(t *testing.T) {
	dir := files{"notes.txt": "", ".git/x.html": ""}.save(t)
	for _, dir := range []string{dir, t.TempDir(), filepath.Join(dir, "missing"), filepath.Join(dir, "notes.txt")} {
		if _, err := Dir(dir); err == nil {
			t.Errorf("%s passed for a site", dir)
		}
	}
}

func TestDirStaysInside(t *testing.T) {
	long := strings.Repeat("0123456789", 2000)
	outer := files{"outside.html": "", "site/v2/index.html": long, "site/other/x.txt": ""}.save(t)
	for name, target := range map[string]string{
		"latest": "v2", "home.html": "v2/index.html", "out.html": "../outside.html", "up": "..", "self": ".",
		"dangling": "gone", "v2/other": "../other", "other/v2": "../v2",
	} {
		if err := os.Symlink(filepath.FromSlash(target), filepath.Join(outer, "site", name)); err != nil {
			t.Skipf("cannot make symlinks: %v", err)
		}
	}
	site, err := Dir(filepath.Join(outer, "site"))
	must(t, err)
	same(t, []string{
		"home.html", "latest/index.html", "other/v2/index.html", "other/x.txt", "v2/index.html", "v2/other/x.txt",
	}, site.Paths())
	data, err := site.Append([]byte("x"), "latest/index.html")
	must(t, err)
	same(t, "x"+long, string(data))
	for _, path := range []string{"../outside.html", "out.html", "up/outside.html"} {
		if _, err := site.Append(nil, path); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("reading %s: got %v", path, err)
		}
	}
}

// Whatever comes first, the check ends, and reports only lines that the file has.
func FuzzPage(f *testing.F) {
	f.Add("<svg>\x00<a href='x'><svg/><style>@import 'a' url(\\", "../%")
	f.Add("<base href=mailto:x><meta http-equiv=refresh content='0;x'><img srcset=', a'>", "//\\")
	f.Fuzz(func(t *testing.T, text, href string) {
		text = "<a href=\"" + href + "\">" + text
		for _, found := range run(t, files{"a/index.html": text, "a.css": text}, Options{BaseURL: "/d/"}).findings {
			if line := found.Places[0].Line; line < 1 || line > strings.Count(text, "\n")+1 {
				t.Errorf("%s is on line %d", found.Target, line)
			}
		}
	})
}
