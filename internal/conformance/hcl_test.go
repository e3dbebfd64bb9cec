//go:build conformance

package conformance

import (
	"testing"

	"github.com/docgen/docgen/internal/lang/hcl"
)

var hclToolchain = toolchain{
	id:       hcl.ID,
	generate: func(_ *testing.T, s *subject) (files, error) { return files{s.pkg.Name + ".json": s.json}, nil },
	install:  func(_ *testing.T, _ *subject, sdk files) files { return sdk.moved("", "sdk", ".json") },
	claims:   listNames,
	file:     programOrNames(".tf"),
	compile: func(t *testing.T, root string, projects []*project) string {
		// The runtime reads the files that examples name as assets and archives.
		files{"example.txt": nil, "example/file": nil}.write(t, root)
		return run(t, root, append([]string{built(t, "bin/hclcheck")}, folders(projects)...)...)
	},
}
