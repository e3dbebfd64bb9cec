//go:build conformance

package conformance

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/testing/utils/rapidschema"
)

var (
	firstSeed = flag.Int("seed", 1, "the `seed` of the first random package")
	seeds     = flag.Int("seeds", 40, "the `number` of random packages")
)

func TestRandom(t *testing.T) {
	// The Go generator prints each file that it cannot format before it gives up. No other
	// test runs meanwhile, as this one is not parallel.
	stderr := os.Stderr
	os.Stderr = nil
	t.Cleanup(func() { os.Stderr = stderr })

	var subjects []*subject
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		spec, err := rapidschema.Package().Example(seed).MarshalSpec()
		must(t, err)
		data, err := json.Marshal(spec)
		must(t, err)
		s := parse(t, fmt.Sprint("seed ", seed), data)
		s.random = true
		subjects = append(subjects, s)
	}
	check(t, subjects...)
}
