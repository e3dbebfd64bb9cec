package e2e

import (
	"encoding/json"
	"testing"
)

func TestDiffFormats(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	diff := func(format string) string {
		return p.docgen(0, "diff", "old.yaml@1.0.0", "new.yaml@2.0.0", "--format", format).stdout
	}
	contains(t, diff("text"), "harbor 1.0.0 to 2.0.0", "Breaking changes (3)", "Berth.depth is now required", "[-ship.-] {+vessel.+}")
	contains(t, diff("markdown"), "# Breaking changes", "\n- ", "Berth.depth")

	var report struct {
		Breaking int
		Changes  []struct{ Kind, Token string }
	}
	must(t, json.Unmarshal([]byte(diff("json")), &report))
	tokens := map[string]string{}
	for _, change := range report.Changes {
		tokens[change.Kind] = change.Token
	}
	equal(t, "breaking", report.Breaking, 3)
	equal(t, "changes", tokens, map[string]string{
		"added": "harbor:dock:Crane", "removed": "harbor:dock:Buoy", "renamed": "harbor:dock:Pier",
		"required": "harbor:dock:Berth", "reworded": "harbor:dock:Berth",
	})
}

func TestDiffAsAGate(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	contains(t, p.docgen(2, "diff", "old.yaml", "new.yaml", "--fail-on", "breaking").stdout, "Buoy")

	p.stdin = p.read("new.yaml")
	contains(t, p.docgen(0, "diff", "-", "new.yaml", "--fail-on", "breaking").stdout, "no changes")
	p.edit("new.yaml", "Lifts containers.", "Lifts boxes.")
	contains(t, p.docgen(0, "diff", "-", "new.yaml", "--fail-on", "breaking").stdout, "Reworded")
}

func TestDiffCannotCompare(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	contains(t, p.docgen(1, "diff", "old.yaml", "./absent.yaml").stderr, "absent.yaml")
	contains(t, p.docgen(1, "diff", "old.yaml", caseFile("invalid-schema")).stderr, "loop/default")
	contains(t, p.docgen(1, "diff", "old.yaml", "new.yaml", "--fail-on", "any").stderr, "breaking")
}
