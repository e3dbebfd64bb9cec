//go:build conformance

package conformance

import (
	"regexp"
	"slices"
	"testing"

	"github.com/docgen/docgen/internal/pyform"
	"github.com/docgen/docgen/internal/testenv"
)

var pythonFence = regexp.MustCompile("(?s)```python\n(.*?)```")

// TestWrittenPythonInBothForms converts the examples that providers' authors wrote. One that pyright
// accepts as written must be accepted in each form.
func TestWrittenPythonInBothForms(t *testing.T) {
	t.Parallel()
	root := workFolder(t)
	var projects []*project
	for i, name := range []string{"kubernetes-4.20.0", "digitalocean-4.76.0", "vault-7.7.0"} {
		s := load(t, testenv.Shared(t, "schemas/"+name+".json"))
		p := pythonToolchain.setUp(t, s, projectFolder(root, i))
		p.programs = writtenAndConverted(p)
		projects = append(projects, p)
	}
	pythonToolchain.collectFaults(t, root, projects)

	for _, p := range projects {
		accepted := 0
		for pair := range slices.Chunk(p.programs, 2) {
			written, converted := pair[0][0], pair[1][0]
			if len(written.faults) > 0 {
				continue
			}
			accepted++
			if len(converted.faults) > 0 {
				t.Errorf("%s, converted:\n%.500s\n%s", converted.about, converted.faults[0], converted.text)
			}
		}
		refused := len(p.programs)/2 - accepted
		t.Logf("%s: %d conversions checked; %d more are of examples that are refused as written", p.name, accepted, refused)
		// Each of these providers has examples of both kinds, so a lack of one means that pyright did not do its work.
		if accepted == 0 || refused == 0 {
			t.Errorf("%s: pyright gave every example the same verdict", p.name)
		}
	}
}

// writtenAndConverted returns pairs of programs: an example as written, and in a form that differs from that.
func writtenAndConverted(p *project) (pairs []program) {
	packages := []*pyform.Package{pyform.NewPackage(p.pkg, p.sdk)}
	seen := map[string]bool{}
	for m := range p.members() {
		for _, fence := range pythonFence.FindAllStringSubmatch(m.Description, -1) {
			written := fence[1]
			if seen[written] {
				continue
			}
			seen[written] = true
			forms := pyform.Convert(written, packages)
			for _, converted := range []string{forms.Class, forms.Dict} {
				if converted != written {
					pairs = append(pairs, program{{about: m.Token, text: written}}, program{{about: m.Token, text: converted}})
				}
			}
		}
	}
	return pairs
}
