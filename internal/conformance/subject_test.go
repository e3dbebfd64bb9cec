//go:build conformance

package conformance

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
)

// subject is a package to check.
type subject struct {
	name  string // of its subtest
	pkg   *model.Package
	json  []byte
	needs []*subject // the packages that it refers to

	// without lists the languages in which no program could use its SDK.
	without []lang.ID
	// published is the folder of its published SDKs. Without one they are generated.
	published string
	// inputTypes is the setting of docgen.yaml, for a published Python SDK that is older than dicts.
	inputTypes string
	// random packages can be more than a generator copes with, which is no fault of docgen's.
	random bool
	// spoilClaims repeats each claim with a wrong name and a wrong type, which must be refused.
	spoilClaims  bool
	misspellings []misspelling
}

// misspelling gives names to spoil in the example that has all the inputs of a member.
type misspelling struct {
	token string
	names map[lang.ID][]string
}

func load(t *testing.T, path string) *subject {
	t.Helper()
	path, err := filepath.Abs(path)
	must(t, err)
	loaded, err := new(source.Loader).Load(t.Context(), path)
	must(t, err)
	return parse(t, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), loaded.JSON)
}

func parse(t *testing.T, name string, data []byte) *subject {
	t.Helper()
	pkg, problems := model.Load(name, data, "")
	must(t, problems.Err())
	return &subject{name: name, pkg: pkg, json: data}
}

func (s *subject) withNeeds() []*subject { return append([]*subject{s}, s.needs...) }

// describe returns what docgen says of the package in one language.
func (s *subject) describe(t *testing.T, id lang.ID) lang.SDK {
	t.Helper()
	referenced := func(ref *model.Ref) *model.Package {
		for _, other := range s.needs {
			if other.pkg.Name == ref.Package {
				return other.pkg
			}
		}
		return nil
	}
	sdks, problems := languages.New(s.pkg, []lang.ID{id}, lang.Options{Referenced: referenced, InputTypes: s.inputTypes})
	must(t, problems.Err())
	return sdks[0]
}

// members yields all that has a page, and the methods too.
func (s *subject) members() iter.Seq[*model.Member] {
	var all []*model.Member
	for m := range s.pkg.Members() {
		all = append(append(all, m), m.Methods...)
	}
	return slices.Values(all)
}

// bind binds the schema afresh, because generators change the package that they are given.
func (s *subject) bind(t *testing.T) *schema.Package {
	t.Helper()
	loader := boundPackages{}
	for _, other := range s.needs {
		loader[other.pkg.Name] = other.bind(t)
	}
	var spec schema.PartialPackageSpec
	must(t, json.Unmarshal(s.json, &spec))
	partial, err := schema.ImportPartialSpec(spec, nil, loader)
	must(t, err)
	pkg, err := partial.Definition()
	must(t, err)
	return pkg
}

// boundPackages is a schema.Loader that never looks for a plugin.
type boundPackages map[string]*schema.Package

func (b boundPackages) LoadPackage(name string, _ *semver.Version) (*schema.Package, error) {
	if b[name] == nil {
		return nil, fmt.Errorf("the test has no package %q", name)
	}
	return b[name], nil
}

func (b boundPackages) LoadPackageV2(_ context.Context, d *schema.PackageDescriptor) (*schema.Package, error) {
	return b.LoadPackage(d.Name, d.Version)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
