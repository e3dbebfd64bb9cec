package linkcheck

import (
	"encoding/json"
	"maps"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

// lychee gives no line numbers, so the two are compared one line of the planted site at a time.
func TestAgreesWithLychee(t *testing.T) {
	lychee := testenv.Tool(t, "lychee")
	planted, _ := readCase(t, "testdata/lychee.txtar")
	site := maps.Clone(planted)
	// Each line becomes a page beside its own, with that page's first line, which has its ids.
	explained := map[string]bool{}
	lines := map[string]string{}
	for name, text := range planted {
		first, _, _ := strings.Cut(text, "\n")
		for line := range strings.Lines(text) {
			ext := filepath.Ext(name)
			page := strings.TrimSuffix(name, ext) + "-" + cacheKey(line) + ext
			site[page] = line
			if line != first+"\n" {
				site[page] = first + "\n" + line
			}
			lines[page] = line
			if strings.Contains(line, "DIFFERS: ") {
				explained[line] = true
			}
		}
	}
	dir := site.save(t)

	cmd := exec.CommandContext(t.Context(), lychee, "--offline", "--include-fragments", "--no-progress",
		"--index-files", "index.html", "--root-dir", dir, "--format", "json", ".")
	cmd.Dir = dir
	out, err := cmd.Output()
	var theirs struct {
		Errors map[string][]any `json:"error_map"`
	}
	if json.Unmarshal(out, &theirs) != nil {
		t.Fatalf("lychee: %v\n%s", err, out)
	}
	onDisk, err := Dir(dir)
	must(t, err)
	ours := map[string]bool{}
	for _, f := range run(t, onDisk, Options{}).findings {
		for _, at := range f.Places {
			ours[at.Page] = true
		}
	}

	differing := map[string]bool{}
	for page, line := range lines {
		if ours[page] != (len(theirs.Errors["./"+page]) > 0) {
			differing[line] = true
		}
	}
	same(t, explained, differing)
}
