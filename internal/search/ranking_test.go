package search_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/docgen/docgen/internal/testenv"
)

var (
	seed  = flag.Uint64("seed", 1, "the seed from which TestRanking draws its queries")
	draws = flag.Int("draws", 8, "the queries of each kind that TestRanking draws from each schema")
)

// isAnswered reports whether a wanted address is among the first three. A * in one stands for any text.
func (t trial) isAnswered(addresses []string) bool {
	for _, address := range addresses[:min(len(addresses), 3)] {
		for _, wanted := range t.wanted {
			before, after, hasStar := strings.Cut(wanted, "*")
			if address == wanted || hasStar && strings.HasPrefix(address, before) && strings.HasSuffix(address, after) {
				return true
			}
		}
	}
	return false
}

func queriesOf(trials []trial) []query {
	queries := make([]query, len(trials))
	for i, t := range trials {
		queries[i] = t.query
	}
	return queries
}

func (d *drawer) trials() []trial {
	var trials []trial
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		seen := map[query]bool{}
		for attempt := 0; attempt < *draws*4 && len(seen) < *draws; attempt++ {
			if t := kinds[kind](d); t.Text != "" && !seen[t.query] {
				t.kind, seen[t.query] = kind, true
				trials = append(trials, t)
			}
		}
	}
	return trials
}

// sampleTrials reads the queries that people typed for one schema. An address that ends in # takes any anchor.
func sampleTrials(t *testing.T, schema, dir string) []trial {
	table, err := os.ReadFile(testenv.Shared(t, "search-queries.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	var trials []trial
	for line := range strings.Lines(string(table)) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		if cells[0] != schema {
			continue
		}
		wanted := dir + cells[2]
		if strings.HasSuffix(wanted, "#") {
			wanted += "*"
		}
		trials = append(trials, trial{query{Text: cells[1]}, "samples", []string{wanted}})
	}
	return trials
}

// TestRanking reports the share of drawn queries whose page is among the first three, by kind.
func TestRanking(t *testing.T) {
	t.Parallel()
	schemas, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "schemas"), "*-*"))
	asked, answered := map[string]int{}, map[string]int{}
	for _, schema := range schemas {
		name := strings.TrimSuffix(filepath.Base(schema), filepath.Ext(schema))
		t.Run(name, func(t *testing.T) {
			site := loadSite(t, schema)
			d := &drawer{site.Catalog.Only(), rand.New(rand.NewPCG(*seed, xxhash.Sum64String(name)))}
			trials := append(d.trials(), sampleTrials(t, name, d.Dir)...)
			for i, answer := range ask(t, site, []string{d.Dir}, queriesOf(trials)) {
				trial := trials[i]
				asked[trial.kind]++
				if trial.isAnswered(answer.Addresses) {
					answered[trial.kind]++
				} else {
					t.Logf("%s: %q finds %q, not %s", trial.kind, trial.Text, answer.Addresses[:min(len(answer.Addresses), 3)], trial.wanted[0])
				}
			}
		})
	}
	for _, kind := range slices.Sorted(maps.Keys(asked)) {
		share := 100 * float64(answered[kind]) / float64(asked[kind])
		t.Logf("%-15s %5.1f%% of %d", kind, share, asked[kind])
		if share < 95 || kind == "samples" && share < 100 {
			t.Errorf("only %.1f%% of the queries of the kind %q are answered", share, kind)
		}
	}
}
