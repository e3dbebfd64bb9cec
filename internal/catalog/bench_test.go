package catalog

import (
	"fmt"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render/config"
)

// The time for each version should not grow with their number.
func BenchmarkLoadHistory(b *testing.B) {
	schema := testenv.Shared(b, "schemas/digitalocean-4.76.0.json")
	for _, versions := range []int{20, 200} {
		b.Run(fmt.Sprint(versions), func(b *testing.B) {
			cfg := &config.Config{}
			for i := range versions {
				cfg.Sources = append(cfg.Sources, config.Source{Schema: fmt.Sprintf("%s@1.%d.0", schema, i), Pages: new(i == versions-1)})
			}
			for b.Loop() {
				if _, problems := new(Loader).Load(b.Context(), cfg); problems.Err() != nil {
					b.Fatal(problems)
				}
			}
		})
	}
}
