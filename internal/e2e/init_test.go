package e2e

import (
	"maps"
	"slices"
	"testing"
)

func TestInitInAProviderRepository(t *testing.T) {
	t.Parallel()
	const schema = "provider/cmd/pulumi-resource-tower/schema.json"
	p := newProject(t)
	p.write(schema, readFile(t, caseFile("methods")))
	p.write("docs/_index.md", "---\ntitle: Tower\n---\n\nThe provider's own overview.\n")
	p.write("docs/installation-configuration.md", "---\ntitle: Installation\n---\n\nClimb the stairs.\n")

	contains(t, p.docgen(0, "init").stdout, "Wrote docgen.yaml", "docgen serve")
	contains(t, p.read("docgen.yaml"), schema)
	equal(t, "the sample exists", p.has("sample-schema.yaml"), false)

	p.docgen(0, "build", "--strict")
	p.docgen(0, "check", "public")
	contains(t, p.read("public/tower/index.html"), "own overview.")
	contains(t, p.read("public/tower/installation-configuration/index.html"), "Climb the stairs.")
}

func TestInitElsewhereWritesTheSample(t *testing.T) {
	t.Parallel()
	for host, files := range map[string][]string{
		"netlify":      {"docgen.yaml", "netlify.toml", "sample-schema.yaml"},
		"github-pages": {".github/workflows/docs-check.yml", ".github/workflows/docs.yml", "docgen.yaml", "sample-schema.yaml"},
	} {
		p := newProject(t)
		p.docgen(0, "init", "new/docs", "--host", host)
		equal(t, "the files for "+host, slices.Sorted(maps.Keys(p.files("new/docs"))), files)
		p.dir = p.path("new/docs")
		p.docgen(0, "build", "--strict")
		p.docgen(0, "check")
		contains(t, p.read("public/"+servicePage+"index.html"), "nimbus:compute:Service")
	}
}

func TestInitOverwritesNothing(t *testing.T) {
	t.Parallel()
	p := newProject(t, "harbor")
	want := p.files(".")
	contains(t, p.docgen(1, "init").stderr, "Kept docgen.yaml")
	equal(t, "the project", p.files("."), want)

	contains(t, p.docgen(0, "init", "--host", "netlify").stdout, "Wrote netlify.toml")
	want["netlify.toml"] = "# mine\n"
	p.write("netlify.toml", want["netlify.toml"])
	p.docgen(1, "init", "--host", "netlify")
	equal(t, "the project", p.files("."), want)
}
