package source

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/docgen/docgen/internal/testenv"
)

// newRepository moves to an empty repository that the user's own git settings do not reach.
func newRepository(t *testing.T) {
	testenv.Tool(t, "git")
	isolate(t)
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_COMMITTER_DATE", "2025-03-04T12:00:00Z")
	git(t, "init", "-q", "-b", "main")
}

func git(t *testing.T, args ...string) {
	t.Helper()
	args = append([]string{"-c", "user.name=a", "-c", "user.email=a@example.com"}, args...)
	if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
}

func commit(t *testing.T, tags ...string) {
	t.Helper()
	git(t, "add", "-A")
	git(t, "commit", "-q", "--allow-empty", "-m", "next")
	for _, name := range tags {
		git(t, "tag", name)
	}
}

func described(text string) string { return fmt.Sprintf(`{"name":"p","description":%q}`, text) }

// summary gives each entry's version, name and whether it has pages, as a site would decide.
func summary(t *testing.T, entries []Entry) []string {
	var lines []string
	var chooser PageChooser
	for _, entry := range entries {
		state := "history"
		if _, err := entry.Read(t.Context()); err != nil {
			state = "broken"
		} else if chooser.HasPages(entry) {
			state = "pages"
		}
		lines = append(lines, entry.Version+" "+entry.Name+" "+state)
	}
	return lines
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestAFileInGit(t *testing.T) {
	newRepository(t)
	write(t, "a b/s.yaml", "name: p\r\ndescription: é😀\r\n")
	commit(t, "v1.0.0", "sdk/v1.0.0")
	git(t, "branch", "release-2.0")
	git(t, "rm", "-qr", "a b")
	write(t, "sub/keep", "")
	commit(t)

	for source, version := range map[string]string{
		"git:v1.0.0:a b/s.yaml": "1.0.0", "git:sdk/v1.0.0:./a b/s.yaml": "1.0.0", "git:HEAD~1:a b/s.yaml": "",
		"git:release-2.0:a b/s.yaml": "", "git:v1.0.0:a b/s.yaml@3.0.0": "3.0.0",
	} {
		if s := wantSchema(t, &Loader{}, source, small); s.Version != version || s.Date.Year() != 2025 {
			t.Errorf("%s has the version %q and the date %v", source, s.Version, s.Date)
		}
	}
	wantError(t, &Loader{}, "git:main:a b/s.yaml", "main has no file a b/s.yaml")
	wantError(t, &Loader{}, "git:main:sub", "main has no file sub")
	wantError(t, &Loader{}, "git:main", "needs a ref and a path")
	wantError(t, &Loader{}, "git:main:--help", "has no file --help")
	wantError(t, &Loader{}, "git:--output=made:s.json", `no branch, tag or commit "--output=made"`)
	if fileExists("made") {
		t.Error("a ref was read as an option")
	}
	wantSchema(t, &Loader{}, Parse("git:v1.0.0:s.yaml").In("a b").String(), small)
	t.Chdir("sub")
	wantSchema(t, &Loader{}, "git:v1.0.0:../a b/s.yaml", small)
	wantSchema(t, &Loader{}, "git:v1.0.0:a b/s.yaml", small)
}

func TestTagsOfAnUntidyRepository(t *testing.T) {
	newRepository(t)
	write(t, "other/schema.json", `{"name":"other"}`)
	commit(t, "v0.1.0")
	write(t, "old/schema.yaml", "name: p\n")
	commit(t, "v0.2.0")
	git(t, "rm", "-qr", "old")
	write(t, "first.json", described("A description that is long enough for git to see a rename."))
	commit(t, "v0.10.0", "sdk/v0.10.0")
	git(t, "mv", "first.json", "./-s.json")
	commit(t, "v1.0.0-rc.1")
	git(t, "tag", "-a", "-m", "annotated", "v1.0.0")
	write(t, "-s.json", "{")
	commit(t, "v1.1.0", "v1.1", "v1", "vendor")
	write(t, "-s.json", "[]")
	commit(t, "v1.2.0")
	write(t, "-s.json", described("two"))
	commit(t, "v2.0.0-beta.1")
	write(t, "-s.json", described("today"))

	spec := Spec{Schema: "./-s.json", Tags: "v*"}
	wantLines(t, summary(t, list(t, &Loader{}, spec)),
		"unreleased ./-s.json pages",
		"2.0.0-beta.1 git:v2.0.0-beta.1:-s.json pages",
		"1.2.0 git:v1.2.0:-s.json broken",
		"1.1.0 git:v1.1.0:-s.json broken",
		"1.0.0 git:v1.0.0:-s.json pages",
		"1.0.0-rc.1 git:v1.0.0-rc.1:-s.json history",
		"0.10.0 git:v0.10.0:first.json pages",
		"0.2.0 git:v0.2.0:old/schema.yaml history")
	for tagPages, want := range map[string]int{"newest": 3, "major": 4, "minor": 5, "all": 6} {
		spec.TagPages = tagPages
		if got := strings.Count(fmt.Sprint(summary(t, list(t, &Loader{}, spec))), " pages"); got != want {
			t.Errorf("with %s, %d versions have pages", tagPages, got)
		}
	}
	wantLines(t, summary(t, list(t, &Loader{}, Spec{Schema: "./-s.json", Tags: "sdk/v*"}))[1:], "0.10.0 git:sdk/v0.10.0:first.json pages")
	wantProblem(t, &Loader{}, Spec{Schema: "./-s.json", Tags: "x*"}, `warning: ./-s.json: no tag that matches "x*"`)
	if got := TagPattern(t.Context(), "-s.json"); got != "v*" {
		t.Errorf("the pattern is %q", got)
	}
}

func TestTheWorkingTreeIsUnreleasedWhereItDiffers(t *testing.T) {
	newRepository(t)
	write(t, "s.json", small+"\n")
	write(t, "README.md", "First.\n")
	write(t, "docs/a.md", "A.\n")
	if err := os.Symlink("../README.md", "docs/_index.md"); err != nil {
		t.Skip(err)
	}
	commit(t, "v1.0.0")
	l, spec := &Loader{}, Spec{Schema: "s.json", Docs: "docs", Tags: "v*"}
	released, unreleased := []string{"1.0.0 s.json pages"}, []string{"unreleased s.json pages", "1.0.0 git:v1.0.0:s.json pages"}
	for _, test := range []struct {
		file, content string
		want          []string
	}{
		{"s.json", small + "\r\n", released}, {"docs/.DS_Store", "x", released}, {"main.go", "x", released},
		{"s.json", described("new"), unreleased}, {"docs/new.md", "x", unreleased}, {"README.md", "Second.", unreleased},
	} {
		write(t, test.file, test.content)
		wantLines(t, summary(t, list(t, l, spec)), test.want...)
		git(t, "checkout", "-q", ".")
		git(t, "clean", "-qf")
	}
	wantLines(t, summary(t, list(t, &Loader{Preview: true}, spec)), unreleased...)

	write(t, "docs/a.md", `{{< include "../example.py" >}}`)
	write(t, "example.py", "a = 1")
	commit(t, "v1.1.0")
	if got := list(t, l, spec)[0]; got.Version != "1.1.0" || got.Docs.FS != nil || got.Date.IsZero() {
		t.Errorf("after a new tag, the first entry is %+v", got)
	}
	write(t, "example.py", "a = 2")
	if got := list(t, l, spec)[0].Version; got != Unreleased {
		t.Errorf("with a changed example, the first version is %s", got)
	}
}

func TestTheFilesOfATag(t *testing.T) {
	newRepository(t)
	write(t, "s.json", small)
	commit(t, "v0.1.0")
	write(t, "README.md", "First.")
	write(t, "docs/deep/é b.md", "B.")
	for name, target := range map[string]string{"_index.md": "../README.md", "out.md": "../../secret", "gone.md": "gone", "loop": "."} {
		if err := os.Symlink(target, "docs/"+name); err != nil {
			t.Skip(err)
		}
	}
	commit(t, "v1.0.0")
	write(t, "README.md", "Second.")

	entries := list(t, &Loader{}, Spec{Schema: "s.json", Docs: "docs", Tags: "v*"})
	docs := entries[1].Docs
	if err := fstest.TestFS(docs.FS, "docs/_index.md", "docs/deep/é b.md"); err != nil {
		t.Error(err)
	}
	if text, _ := fs.ReadFile(docs.FS, docs.Path+"/_index.md"); string(text) != "First." || docs.Label != "git:v1.0.0:" {
		t.Errorf("%s has %q", docs.Label, text)
	}
	if _, err := fs.Stat(docs.FS, "docs/out.md"); !os.IsNotExist(err) {
		t.Errorf("a link out of the repository gives %v", err)
	}
	if entries[2].Docs != (Docs{}) {
		t.Errorf("a tag from before the docs has %+v", entries[2].Docs)
	}
}

func TestAShallowCloneOrNone(t *testing.T) {
	newRepository(t)
	write(t, "s.json", small)
	commit(t, "v1.0.0")
	commit(t)
	origin, _ := os.Getwd()
	t.Chdir(t.TempDir())
	t.Setenv("GIT_CEILING_DIRECTORIES", os.TempDir())
	wantProblem(t, &Loader{}, Spec{Schema: write(t, "s.json", small), Tags: "v*"}, "error: s.json", "needs the schema to be in a git clone")

	git(t, "clone", "-q", "--depth", "1", "file://"+origin, "clone")
	spec := Spec{Schema: "clone/s.json", Tags: "v*"}
	wantProblem(t, &Loader{}, spec, "error: clone/s.json: this clone is shallow", "fetch-depth: 0")
	wantError(t, &Loader{}, "git:v1.0.0:clone/s.json", "git fetch --unshallow --tags")
	git(t, "-C", "clone", "tag", "v1.1.0")
	wantProblem(t, &Loader{}, spec, "error: clone/s.json: this clone is shallow", "fetch-depth: 0")
	wantProblem(t, &Loader{Preview: true}, spec, "warning: clone/s.json: this clone is shallow")
	git(t, "-C", "clone", "fetch", "-q", "--unshallow", "--tags")
	if entries := list(t, &Loader{}, spec); len(entries) != 2 {
		t.Errorf("after the remedy there are %d versions", len(entries))
	}
}

func TestAPreReleaseTaggedAfterItsReleaseIsNoVersion(t *testing.T) {
	newRepository(t)
	write(t, "s.json", described("one"))
	commit(t, "v1.0.0-rc.1", "v1.0.0")
	t.Setenv("GIT_COMMITTER_DATE", "2026-01-01T12:00:00Z")
	commit(t, "v1.0.0-alpha.9", "v1.1.0-alpha.1")
	var versions []string
	for _, entry := range list(t, &Loader{Preview: true}, Spec{Schema: "./s.json", Tags: "v*"}) {
		versions = append(versions, entry.Version)
	}
	wantLines(t, versions, Unreleased, "1.1.0-alpha.1", "1.0.0", "1.0.0-rc.1")
}
