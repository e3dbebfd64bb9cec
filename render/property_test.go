package render_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/pkg/v3/codegen/testing/utils/rapidschema"
)

// load fails on a panic, a repeated id or a broken link. That leaves missing pages.
func TestRandomPackages(t *testing.T) {
	for seed := range 40 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			pkg := rapidschema.Package().Example(seed)
			text, err := pkg.MarshalJSON()
			if err != nil {
				t.Fatal(err)
			}
			tree(t, map[string]string{"schema.json": string(text)})
			s := load(t, sources("schema.json"))
			pages := map[string]bool{}
			for _, path := range s.Paths() {
				if dir, isPage := strings.CutSuffix(path, "index.html"); isPage {
					main := s.page(dir, "python").at("main")
					pages[main.AttrOr("data-kind", "")+" "+main.AttrOr("data-token", "")] = true
				}
			}
			var want []string
			for _, r := range pkg.Resources {
				want = append(want, "resource "+r.Token)
			}
			for _, f := range pkg.Functions {
				if !f.IsMethod {
					want = append(want, "function "+f.Token)
				}
			}
			for _, typ := range pkg.Types {
				switch typ := typ.(type) {
				case *schema.ObjectType:
					want = append(want, "type "+typ.Token)
				case *schema.EnumType:
					want = append(want, "type "+typ.Token)
				}
			}
			for _, page := range want {
				if !pages[page] {
					t.Errorf("no page for %s", page)
				}
			}
		})
	}
}
