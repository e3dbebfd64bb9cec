package render

import (
	"testing"

	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/testenv"
)

// BenchmarkFrame times what every page pays for its frame, whatever its content.
func BenchmarkFrame(b *testing.B) {
	s, err := new(Loader).Load(b.Context(), &Config{Sources: []Source{{Schema: testenv.Root("internal/sample/schema.yaml")}}})
	if err != nil {
		b.Fatal(err)
	}
	t := s.pages.Topic("nimbus/api-docs/compute/service/")
	headings := []prose.Heading{{Level: 2, ID: "inputs", Text: "Inputs"}, {Level: 2, ID: "outputs", Text: "Outputs"}}
	var page []byte
	b.ReportAllocs()
	for b.Loop() {
		page, err = s.appendFrame(page[:0], t, location{dir: t.Dir}, "", headings)
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(page)), "bytes/page")
}
