//go:build conformance

package conformance

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/hcl"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	yamllang "github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/testenv"
)

func TestSample(t *testing.T) {
	t.Parallel()
	sample := load(t, testenv.Root("internal/sample/schema.yaml"))
	sample.misspellings = []misspelling{{"nimbus:compute:Service", map[lang.ID][]string{
		// An input, a field of a nested object, and a member of an enum.
		python.ID:     {"auto_restart", "image", "EU_NORTH"},
		typescript.ID: {"autoRestart", "image", "EuNorth"},
		golang.ID:     {"AutoRestart", "Image", "RegionEuNorth"},
		csharp.ID:     {"AutoRestart", "Image", "EuNorth"},
		java.ID:       {"autoRestart", "image", "EuNorth"},
		yamllang.ID:   {"autoRestart", "image", "eu-north"},
		hcl.ID:        {"auto_restart", "image"},
	}}}
	constructs := load(t, testenv.Root("internal/lang/testdata/constructs.yaml"))
	sample.name = "sample"
	sample.spoilClaims, constructs.spoilClaims = true, true
	check(t, sample, constructs)
}

func TestDefaultNames(t *testing.T) {
	t.Parallel()
	clashes := load(t, testdata("clashes.yaml"))
	clashes.without = []lang.ID{golang.ID}
	check(t, load(t, testdata("estuary.yaml")), clashes)
}

func TestGoGenerics(t *testing.T) {
	t.Parallel()
	generics := load(t, testdata("generics.yaml"))
	generics.spoilClaims = true
	generics.without = []lang.ID{python.ID, typescript.ID, csharp.ID, java.ID, yamllang.ID, hcl.ID} // The setting is Go's alone.
	check(t, generics)
}

// noSDK holds the cases for which Pulumi cannot generate an SDK: one is invalid, and the names of
// the other collide in an SDK's files too.
var noSDK = []string{"invalid-schema.json", "case-collision.json"}

func TestCases(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(testenv.Root("testdata/cases/*.json"))
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	var subjects []*subject
	for _, path := range paths {
		if slices.Contains(noSDK, filepath.Base(path)) {
			continue
		}
		s := load(t, path)
		switch s.name {
		case "external-type-ref":
			s.needs = []*subject{load(t, testdata("quarry.yaml"))}
		case "type-fanout":
			s.without = []lang.ID{hcl.ID} // pulumi-hcl follows every path through its types, which are billions.
		case "many-types":
			s.without = []lang.ID{csharp.ID} // Its namespace Pulumi.Archive is also a class of the runtime.
		}
		subjects = append(subjects, s)
	}
	check(t, subjects...)
}

func TestKubernetes(t *testing.T) {
	t.Parallel()
	check(t, load(t, testenv.Shared(t, "schemas/kubernetes-4.20.0.json")))
}

func TestDigitalOcean(t *testing.T) {
	t.Parallel()
	check(t, load(t, testenv.Shared(t, "schemas/digitalocean-4.76.0.json")))
}

var (
	schemaFlag     = flag.String("schema", "", "check this schema `file` in TestGiven")
	sdkFlag        = flag.String("sdk", "", "take its SDKs from this `folder`, which holds python, nodejs, go, dotnet and java")
	inputTypesFlag = flag.String("input-types", "", "the inputTypes `setting` for that schema")
)

func TestGiven(t *testing.T) {
	if *schemaFlag == "" {
		t.Skip("no -schema is given")
	}
	s := load(t, *schemaFlag)
	s.published, s.inputTypes = *sdkFlag, *inputTypesFlag
	check(t, s)
}
