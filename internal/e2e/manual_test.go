package e2e

import (
	"path/filepath"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

func TestTheManualHasNoBrokenLinks(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob(testenv.Root("docs/*.md"))
	must(t, err)
	args := []string{"--offline", "--include-fragments", "--no-progress", testenv.Root("README.md"), testenv.Root("CHANGELOG.md")}
	report := newProject(t).run(0, testenv.Tool(t, "lychee"), append(args, pages...)...).stdout
	contains(t, report, " 0 Errors")
}
