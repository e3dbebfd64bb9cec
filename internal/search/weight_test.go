package search_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/search"
	"github.com/docgen/docgen/internal/testenv"
)

// azureSite has as many members as the largest published package.
func azureSite(tb testing.TB) *reference.Site {
	schema, err := exec.CommandContext(tb.Context(), testenv.Tool(tb, "python3"), testenv.Shared(tb, "tools/large-schema"), "azure").Output()
	if err != nil {
		tb.Fatal(err)
	}
	path := filepath.Join(tb.TempDir(), "azure.json")
	if err := os.WriteFile(path, schema, 0o644); err != nil {
		tb.Fatal(err)
	}
	return loadSite(tb, path)
}

// firstVisits types names of each sort, letter by letter, on a resource's page.
func firstVisits(site *reference.Site, count int) []trial {
	v := site.Catalog.Only()
	page := v.Resources[len(v.Resources)/2]
	var trials []trial
	for _, list := range [][]*model.Member{v.Resources, v.Functions, v.Types} {
		for i := 0; i < count && len(list) > 0; i++ {
			m := list[(2*i+1)*len(list)/(2*count)]
			for _, text := range []string{m.Name, strings.Join(words(m.Name), " ")} {
				typed := query{Text: text, Path: v.Dir + page.Path, Title: page.Name, IsTyped: true}
				trials = append(trials, trial{query: typed, wanted: (&drawer{Version: v}).namesakes(m, "")})
			}
		}
	}
	return trials
}

func TestASearchByNameFetchesLittleOfALargeIndex(t *testing.T) {
	t.Parallel()
	site := azureSite(t)
	trials := firstVisits(site, 2)
	for i, answer := range ask(t, site, []string{"p/"}, queriesOf(trials)) {
		t.Logf("%q fetches %d KB", trials[i].Text, answer.Fetched/1000)
		if answer.Fetched > 190_000 || !trials[i].isAnswered(answer.Addresses) {
			t.Errorf("%q fetches %d bytes and finds %q", trials[i].Text, answer.Fetched, answer.Addresses)
		}
	}
}

func benchmarkSites(b *testing.B, run func(*testing.B, *reference.Site)) {
	for _, name := range []string{"kubernetes-4.20.0", "datadog-4.57.0"} {
		b.Run(name, func(b *testing.B) { run(b, loadSite(b, testenv.Shared(b, "schemas/"+name+".json"))) })
	}
	b.Run("azure", func(b *testing.B) { run(b, azureSite(b)) })
}

// BenchmarkIndex makes every file. Summaries are remembered after the first round, as pages share them.
func BenchmarkIndex(b *testing.B) {
	benchmarkSites(b, func(b *testing.B, site *reference.Site) {
		b.ReportAllocs()
		for b.Loop() {
			for _, file := range search.Files(site) {
				marshal(b, file.Value())
			}
		}
	})
}

// BenchmarkKeystrokes reports the time to rank one keystroke under Node: by name, and with every name fetched.
func BenchmarkKeystrokes(b *testing.B) {
	benchmarkSites(b, func(b *testing.B, site *reference.Site) {
		byName := queriesOf(firstVisits(site, 5))
		unsure := slices.Clone(byName[:6])
		for i := range unsure {
			unsure[i].Text = "zzzzzz " + unsure[i].Text
		}
		for b.Loop() {
			for name, queries := range map[string][]query{"name": byName, "all": unsure} {
				var times []float64
				fetched := 0
				for _, answer := range ask(b, site, []string{site.Catalog.Only().Dir}, queries) {
					times, fetched = append(times, answer.Milliseconds...), max(fetched, answer.Fetched)
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], name+"-median-ms")
				b.ReportMetric(times[len(times)*99/100], name+"-p99-ms")
				b.ReportMetric(float64(fetched)/1000, name+"-max-KB")
			}
		}
	})
}
