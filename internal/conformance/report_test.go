//go:build conformance

package conformance

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
)

var maxFaults = flag.Int("faults", 20, "show this many faults of each package in each language")

// tally counts the parts of one kind that got the right verdict.
type tally struct{ right, all int }

func report(t *testing.T, projects []*project) {
	t.Helper()
	tallies, checked := map[partKind]tally{}, 0
	for _, p := range projects {
		if len(p.sdkFaults) > 0 && p.random {
			t.Logf("%s has an SDK that does not compile: %.200s", p.name, p.sdkFaults[0])
			continue
		}
		checked++
		faults := slices.Concat(p.sdkFaults, p.verdicts(tallies), p.resultFaults, p.unknownNames())
		for _, fault := range faults[:min(len(faults), *maxFaults)] {
			t.Errorf("%s: %s", p.name, fault)
		}
		if len(faults) > *maxFaults {
			t.Errorf("%s: %d more faults", p.name, len(faults)-*maxFaults)
		}
	}
	if tallies[kindControl].all == 0 {
		t.Error("no control shows that the compiler did its work")
	}
	summary := fmt.Sprintf("%d packages", checked)
	for _, kind := range []partKind{kindExample, kindClaim, kindControl} {
		summary += fmt.Sprintf("; %d of %d %s", tallies[kind].right, tallies[kind].all, kind)
	}
	t.Log(summary)
}

// verdicts counts the project's parts, and describes those that got the wrong verdict.
func (p *project) verdicts(tallies map[partKind]tally) (wrong []string) {
	for _, part := range slices.Concat(p.programs...) {
		count, refused := tallies[part.kind], len(part.faults) > 0
		count.all++
		switch {
		case part.kind == kindControl && !refused:
			wrong = append(wrong, fmt.Sprintf("%s was accepted:\n%.1500s", part.about, part.text))
		case part.kind != kindControl && refused:
			wrong = append(wrong, fmt.Sprintf("%s:\n%.500s\n%.700s", part.about, part.faults[0], part.text))
		default:
			count.right++
		}
		tallies[part.kind] = count
	}
	return wrong
}

// unknownNames checks the names that no program can use as they stand: those that search finds,
// and those in short types. Each must at least be an identifier in the SDK.
func (p *project) unknownNames() []string {
	if p.words == nil {
		return nil
	}
	var unknown []string
	for m := range p.shownMembers() {
		names := slices.Clone(p.sdk.Names(m))
		for f := range m.AllFields() {
			types := p.sdk.FieldTypes(f)
			short := slices.DeleteFunc([]lang.Code{types.Short, types.ShortDict, types.ShortOutput}, isNeutralUnion)
			for _, token := range slices.Concat(short...) {
				if token.Member != nil {
					names = append(names, lastName(token.Text))
				}
			}
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			if !p.words[name] {
				unknown = append(unknown, name+" of "+m.Token)
			}
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%d names are nowhere in the SDK: %.500s", len(unknown), strings.Join(unknown, ", "))}
}
