package lint_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lint"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render/config"
)

// docgen's own examples are held against the compilers, so any error in them is a false alarm.
func TestGeneratedExamplesHaveNoErrors(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"kubernetes-4.20.0", "digitalocean-4.76.0", "aws-native-0.7.1", "awsx-3.8.0", "docker-build-0.0.22", "std-2.3.2"} {
		schema := testenv.Shared(t, "schemas/"+name+".json")
		v := load(t, &config.Config{Sources: []config.Source{{Schema: schema}}}).Catalog.Only()
		members := slices.Concat(v.Resources, v.Functions)
		var guide strings.Builder
		for i := 0; i < len(members); i += len(members)/25 + 1 {
			for _, sdk := range v.SDKs {
				for _, block := range sdk.Blocks(members[i]) {
					if block.Role == lang.Example {
						guide.WriteString("```" + string(sdk.ID()) + "\n" + block.Code.String() + "\n```\n\n")
					}
				}
			}
		}
		if guide.Len() == 0 {
			t.Errorf("%s has no generated example", name)
		}
		for _, f := range lintGuide(t, schema, guide.String()) {
			if f.IsError() {
				t.Errorf("%s: %s, at %s", name, f.Explanation(), f.Code)
			}
		}
	}
}

var (
	fences = regexp.MustCompile("(?s)```(python|typescript|yaml|go|csharp|java)\n.*?```")
	// These find names by their looks alone, so that the measure does not depend on the reader that it measures.
	keyPattern  = regexp.MustCompile(`(?m)^[\t -]+[."]?(\w{4,})("?:|=| = |\()`)
	wordPattern = regexp.MustCompile(`(?:[.:]|new )(\w{4,})[(\n]`)
)

// foldedFields gathers the names of some fields, and of all that are nested in them.
func foldedFields(fields []*model.Field, names map[string]bool, seen map[*model.Member]bool) map[string]bool {
	for _, f := range fields {
		names[model.FoldName(f.Name)] = true
		for named := range f.Type.Named() {
			if named.Kind == model.Object && !seen[named.Member] {
				seen[named.Member] = true
				foldedFields(named.Member.Fields, names, seen)
			}
		}
	}
	// YAML has these keys outside a resource's properties too.
	delete(names, "type")
	delete(names, "resources")
	return names
}

// misspell doubles a letter in one of the names that a pattern finds, all through the block, as a rename in the
// schema would leave it. It returns "" if there is no such name.
func misspell(block string, pattern *regexp.Regexp, names map[string]bool, random *rand.Rand) string {
	var found []string
	for _, at := range pattern.FindAllStringSubmatchIndex(block, -1) {
		if names[model.FoldName(block[at[2]:at[3]])] {
			found = append(found, block[at[2]:at[3]])
		}
	}
	if len(found) == 0 {
		return ""
	}
	name := found[random.IntN(len(found))]
	wrong := name[:len(name)-1] + name[len(name)-2:]
	return regexp.MustCompile(`\b`+name+`\b`).ReplaceAllString(block, wrong)
}

// TestMisspellingsAreFound misspells one name in each published example, and reports the share that lint finds.
func TestMisspellingsAreFound(t *testing.T) {
	t.Parallel()
	made, found := map[string]int{}, map[string]int{}
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"kubernetes-4.20.0", "digitalocean-4.76.0", "vault-7.7.0", "github-5.23.0"} {
		schema := testenv.Shared(t, "schemas/"+name+".json")
		v := load(t, &config.Config{Sources: []config.Source{{Schema: schema}}}).Catalog.Only()
		var good, bad, kinds []string
		for _, m := range slices.Concat(v.Resources, v.Functions) {
			own := model.FoldName(m.Name)
			targets := map[string]map[string]bool{"field": foldedFields(m.Inputs, map[string]bool{}, map[*model.Member]bool{}), "member": {own: true, "new" + own: true}}
			for _, block := range fences.FindAllStringSubmatch(m.Description, 6) {
				for _, kind := range []string{"field", "member"} {
					pattern := map[string]*regexp.Regexp{"field": keyPattern, "member": wordPattern}[kind]
					if wrong := misspell(block[0], pattern, targets[kind], random); wrong != "" {
						good, bad, kinds = append(good, block[0]), append(bad, wrong), append(kinds, block[1]+" "+kind)
					}
				}
			}
		}
		before, after := errorsByBlock(t, schema, good), errorsByBlock(t, schema, bad)
		for i, kind := range kinds {
			if before[i] > 0 {
				continue
			}
			made[kind]++
			if after[i] > 0 {
				found[kind]++
			} else if testing.Verbose() {
				t.Logf("missed in %s, %s: %s", name, kind, changedLine(good[i], bad[i]))
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(made)) {
		t.Logf("%-18s %d of %d", kind, found[kind], made[kind])
		if found[kind]*100 < made[kind]*85 {
			t.Errorf("only %d of %d misspellings of the kind %q are found", found[kind], made[kind], kind)
		}
	}
}

func changedLine(good, bad string) string {
	goodLines := strings.Split(good, "\n")
	for i, line := range strings.Split(bad, "\n") {
		if line != goodLines[i] {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

func errorsByBlock(t *testing.T, schema string, blocks []string) []int {
	starts := []int{1}
	for _, block := range blocks {
		starts = append(starts, starts[len(starts)-1]+strings.Count(block, "\n")+2)
	}
	counts := make([]int, len(blocks))
	for _, f := range lintGuide(t, schema, strings.Join(blocks, "\n\n")) {
		if f.IsError() {
			after, _ := slices.BinarySearch(starts, f.Place.Line+1)
			counts[after-1]++
		}
	}
	return counts
}

func BenchmarkRun(b *testing.B) {
	for _, name := range []string{"kubernetes-4.20.0", "digitalocean-4.76.0"} {
		cfg := &config.Config{Sources: []config.Source{{Schema: testenv.Shared(b, "schemas/"+name+".json")}}}
		site := load(b, cfg)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				linter, err := lint.New(site, cfg)
				must(b, err)
				_, err = linter.Run(b.Context(), nil)
				must(b, err)
			}
		})
	}
}
