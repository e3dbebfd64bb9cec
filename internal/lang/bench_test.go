package lang_test

import (
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/testenv"
)

const kubernetes = "schemas/kubernetes-4.20.0.json"

func BenchmarkNew(b *testing.B) {
	pkg := loadFile(b, testenv.Shared(b, kubernetes))
	for b.Loop() {
		describe(b, pkg, lang.Options{})
	}
}

// BenchmarkKubernetes asks for all the code of a site in every language, starting with cold caches.
func BenchmarkKubernetes(b *testing.B) {
	pkg := loadFile(b, testenv.Shared(b, kubernetes))
	b.ReportAllocs()
	for b.Loop() {
		for _, sdk := range describe(b, pkg, lang.Options{}) {
			for m := range everyMember(pkg) {
				sdk.Import(m)
				sdk.QualifiedName(m)
				sdk.Blocks(m)
				sdk.Lookup(m)
				for f := range m.AllFields() {
					sdk.FieldName(f)
					sdk.FieldTypes(f)
				}
			}
		}
	}
}
