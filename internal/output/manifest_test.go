package output

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// testdata/manifest-v1.json is frozen: folders that hold one must keep working.
func TestVersion1Manifest(t *testing.T) {
	frozen, err := os.ReadFile("testdata/manifest-v1.json")
	must(t, err)
	dir := t.TempDir()
	plant(t, dir, first)
	plant(t, dir, files{ManifestName: string(frozen)})
	write(t, dir, second)
	wantFolder(t, dir, fresh(t, second, nil))
}

func listing(path, text string) string {
	return fmt.Sprintf(`{"version":1,"files":{%q:%q}}`, path, digest([]byte(text)))
}

func TestBadManifests(t *testing.T) {
	outer := t.TempDir()
	plant(t, outer, files{"outside": "mine", "site/.git/HEAD": "mine"})
	for text, want := range map[string]string{
		"":                            "damaged",
		`{"version":1,"files":{"a`:    "damaged",
		`{}`:                          "damaged",
		`{"version":2,"files":[]}`:    "newer docgen",
		listing("../outside", "mine"): "damaged",
		listing(".git/HEAD", "mine"):  "damaged",
		listing(filepath.Join(outer, "outside"), "mine"): "damaged",
	} {
		plant(t, outer, files{"site/" + ManifestName: text})
		before := read(t, outer)
		refused(t, filepath.Join(outer, "site"), first, ManifestName, want)
		wantFolder(t, outer, before)
	}
}

func symlink(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skipf("cannot make symlinks: %v", err)
	}
}

func TestSymlinksInTheWay(t *testing.T) {
	outside := t.TempDir()
	plant(t, outside, files{"index.html": "mine"})
	before := read(t, outside)
	for _, name := range []string{"a", "index.html", ManifestName, lockName, workName} {
		for _, target := range []string{"", "index.html", "missing"} {
			dir := t.TempDir()
			write(t, dir, first)
			must(t, os.RemoveAll(filepath.Join(dir, name)))
			symlink(t, filepath.Join(outside, target), filepath.Join(dir, name))
			refused(t, dir, second, "in the way: "+name)
			wantFolder(t, outside, before)
		}
	}
}

func TestNothingIsRemovedThroughASymlink(t *testing.T) {
	outer := t.TempDir()
	plant(t, outer, files{"outside/x": "mine", "site/mine/x": "mine"})
	dir := filepath.Join(outer, "site")
	symlink(t, "../outside", filepath.Join(dir, "out"))
	symlink(t, "mine", filepath.Join(dir, "in"))
	write(t, dir, first)
	want := read(t, outer)
	for _, path := range []string{"out/x", "in/x", "out"} {
		write(t, dir, files{})
		plant(t, dir, files{ManifestName: listing(path, "mine"), journalName: listing(path, "mine")})
		write(t, dir, first)
		wantFolder(t, outer, want)
	}
}

func TestJournalClaimsOnlyWhatWasMoved(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, files{"moved": "ours", journalName: listing("moved", "ours")})
	write(t, dir, first)
	wantFolder(t, dir, fresh(t, first, nil))

	plant(t, dir, files{"to-come": "mine", journalName: listing("to-come", "ours")})
	if _, err := Write(t.Context(), dir, files{"to-come": "ours"}, Options{}); err == nil {
		t.Error("a file saved after the kill was overwritten")
	}
	wantFolder(t, dir, fresh(t, first, files{"to-come": "mine"}))
}
