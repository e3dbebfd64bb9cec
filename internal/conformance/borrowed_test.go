//go:build conformance

package conformance

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
)

// Go has a type such as PortPtrInput only if the package that defines Port needs it.
func TestOptionalObjectsOfAnotherPackageInGo(t *testing.T) {
	t.Parallel()
	var shown, leftOut int
	for _, path := range []string{
		testenv.Root("internal/lang/testdata/constructs.yaml"),
		testenv.Shared(t, "schemas/kubernetes-4.20.0.json"), testenv.Shared(t, "schemas/github-5.23.0.json"),
	} {
		lender := load(t, path)
		borrower := borrowerOf(t, lender)
		generated, err := gogen.GeneratePackage(generator, borrower.bind(t), nil)
		must(t, err)
		code := bytes.Join(slices.Collect(maps.Values(generated)), nil)
		declared := strings.Join(strings.Fields(string(code)), " ")
		sdk, _ := golang.Language.Describe(borrower.pkg, lang.Options{Referenced: func(*model.Ref) *model.Package { return lender.pkg }})
		for f := range borrower.pkg.Resources[0].AllFields() {
			suffix := "PtrInput"
			if f.Side == model.SideOutput {
				suffix = "PtrOutput"
			}
			isShown, exists := strings.HasSuffix(sdk.FieldTypes(f).Exact.String(), suffix), declaresWith(declared, sdk.FieldName(f), suffix)
			if isShown != exists {
				t.Errorf("%s: the page has %s, but that the SDK has %s is %t", f.Type, sdk.FieldTypes(f).Exact, suffix, exists)
			}
			if isShown {
				shown++
			} else {
				leftOut++
			}
		}
	}
	if shown == 0 || leftOut == 0 {
		t.Errorf("%d types were shown and %d left out, so one case was not tried", shown, leftOut)
	}
}

// declaresWith reports whether some struct has a field of the name whose type has the suffix.
func declaresWith(code, field, suffix string) bool {
	for _, after := range strings.Split(code, " "+field+" ")[1:] {
		if fieldType, _, _ := strings.Cut(after, " "); strings.HasSuffix(fieldType, suffix) {
			return true
		}
	}
	return false
}

// borrowerOf makes a package with one resource, which has each object type of another as an optional input and output.
func borrowerOf(t *testing.T, lender *subject) *subject {
	t.Helper()
	fields := map[string]any{}
	for i, m := range lender.pkg.Types {
		if lang.IsObject(m) && !m.IsOverlay {
			ref := fmt.Sprintf("/%s/v%s/schema.json#/types/%s", lender.pkg.Name, cmp.Or(lender.pkg.Version, "1.0.0"), url.PathEscape(m.Token))
			fields[fmt.Sprint("field", i)] = map[string]string{"$ref": ref}
		}
	}
	data, err := json.Marshal(map[string]any{
		"name":      "borrower",
		"resources": map[string]any{"borrower:index:Loan": map[string]any{"inputProperties": fields, "properties": fields}},
	})
	must(t, err)
	borrower := parse(t, "borrower", data)
	borrower.needs = []*subject{lender}
	return borrower
}
