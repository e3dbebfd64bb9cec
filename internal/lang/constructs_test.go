package lang_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/docgen/docgen/internal/lang"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// TestConstructs pins what each language says of a small package that has one of everything.
func TestConstructs(t *testing.T) {
	pkg := loadFile(t, filepath.Join("testdata", "constructs.yaml"))
	for id, sdk := range describe(t, pkg, lang.Options{}) {
		t.Run(string(id), func(t *testing.T) {
			var got strings.Builder
			got.WriteString(sdk.Install().String() + "\n")
			for m := range everyMember(pkg) {
				got.WriteString("\n== " + m.Token + "\n" + page(sdk, m))
			}
			golden := filepath.Join("testdata", "constructs."+string(id)+".txt")
			if *update {
				if err := os.WriteFile(golden, []byte(got.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(golden)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("run with -update if this is meant (-want +got):\n%s", diff)
			}
		})
	}
}
