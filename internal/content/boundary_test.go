package content

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// plant makes files in a new working folder. A text of "-> TARGET" makes a symbolic link.
func plant(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			if err := os.Symlink(filepath.FromSlash(target), name); err != nil {
				t.Skipf("cannot make symbolic links: %v", err)
			}
		} else if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLinksStayInTheProject(t *testing.T) {
	plant(t, map[string]string{
		"outside/key":         "private",
		"outside/alias":       "-> key",
		"repo/.git/config":    "token",
		"repo/art/logo":       "ours",
		"repo/site/inside":    "-> ../art/logo",
		"repo/site/art":       "-> ../art",
		"repo/site/key":       "-> ../../outside/key",
		"repo/site/away":      "-> ../../outside",
		"repo/site/two-steps": "-> key",
		"repo/site/git":       "-> ../.git/config",
		"door":                "-> repo",
	})
	for _, site := range []string{"repo/site", "door/site"} {
		boundary := BoundaryOf(site + "/docgen.yaml")
		folder, err := boundary.Sub(site)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]error{
			"inside": nil, "art/logo": nil, "absent": fs.ErrNotExist,
			"key": ErrOutside, "away/key": ErrOutside, "two-steps": ErrOutside, "git": ErrOutside,
		} {
			if _, err := boundary.ReadFile(site + "/" + name); !errors.Is(err, want) {
				t.Errorf("naming %s/%s: got %v, want %v", site, name, err, want)
			}
			if _, err := fs.ReadFile(folder, name); !errors.Is(err, want) {
				t.Errorf("finding %s in %s: got %v, want %v", name, site, err, want)
			}
		}
		if _, err := boundary.Sub(site + "/away"); !errors.Is(err, ErrOutside) {
			t.Errorf("a linked folder: got %v", err)
		}
		if data, err := boundary.ReadFile("outside/key"); err != nil || string(data) != "private" {
			t.Errorf("a path that is named outright: got %q, %v", data, err)
		}
		if _, err := boundary.ReadFile("outside/alias"); !errors.Is(err, ErrOutside) {
			t.Errorf("a link outside the boundary: got %v", err)
		}
	}
}

func TestWithoutGitTheProjectIsTheConfigsFolder(t *testing.T) {
	plant(t, map[string]string{"art/logo": "", "site/logo": "-> ../art/logo"})
	if _, err := BoundaryOf("site/docgen.yaml").ReadFile("site/logo"); !errors.Is(err, ErrOutside) {
		t.Errorf("got %v", err)
	}
}
