package history

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/model"
)

func TestTimeline(t *testing.T) {
	v := []*model.Package{
		written(t, "1.0.0", `
resources: {"p:index:A": {inputProperties: {x: {type: string}}}, "p:index:Back": {}}
types: {"p:index:E": {type: string, enum: [{value: a}]}}`),
		written(t, "2.0.0", `
config: {variables: {key: {type: string}}}
resources: {"p:index:A": {inputProperties: {x: {type: string, deprecationMessage: No.}}, properties: {x: {type: string}}}}
types: {"p:index:E": {type: string, enum: [{value: a}, {value: b}]}}`),
		written(t, "3.0.0", `
config: {variables: {key: {type: string}}}
resources:
  "p:index:A": {inputProperties: {x: {type: string, deprecationMessage: No.}}, methods: {m: "p:index:A/m"}}
  "p:index:Back": {deprecationMessage: No., inputProperties: {y: {type: string}}, methods: {m: "p:index:Back/m"}}
functions: {"p:index:A/m": {}, "p:index:Back/m": {}}
types: {"p:index:E": {type: string, enum: [{value: a}, {value: b, deprecationMessage: No.}]}}`),
	}
	timeline := timelineOf(v)
	a, back, enum := v[2].Resources[0], v[2].Resources[1], v[2].Types[0]
	for name, test := range map[string][2]Since{
		"there from the oldest":         {timeline.Member(2, a), {}},
		"came back, deprecated":         {timeline.Member(2, back), {Added: 2}},
		"before it left":                {timeline.Member(0, v[0].Resources[1]), {}},
		"a field as old as its owner":   {timeline.Field(2, back.Inputs[0]), {}},
		"a method as old as its owner":  {timeline.Member(2, back.Methods[0]), {}},
		"a new method":                  {timeline.Member(2, a.Methods[0]), {Added: 2}},
		"a deprecated field":            {timeline.Field(2, a.Inputs[0]), {Deprecated: 1}},
		"before its deprecation":        {timeline.Field(0, v[0].Resources[0].Inputs[0]), {}},
		"an output beside an old input": {timeline.Field(1, v[1].Resources[0].Outputs[0]), {Added: 1}},
		"a config key":                  {timeline.Field(2, v[2].Config[0]), {Added: 1}},
		"a value":                       {timeline.Value(2, enum, enum.Values[1]), {Added: 1, Deprecated: 2}},
	} {
		if got, want := test[0], test[1]; got.Added != want.Added || got.Deprecated != want.Deprecated {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestAResourceKeepsItsPastThroughRenames(t *testing.T) {
	const fields = `inputProperties: {a: {type: string}, b: {type: string}}`
	v := []*model.Package{
		written(t, "1.0.0", `resources: {"p:index:Other": {}}`),
		written(t, "1.1.0", `resources: {"p:index:Other": {}, "p:index:Kettle": {inputProperties: {a: {type: string}}}}`),
		written(t, "1.2.0", `resources: {"p:index:Other": {}, "p:index:Boiler": {aliases: ["p:index:Kettle"], `+fields+`}}`),
		written(t, "1.3.0", `resources: {"p:index:Urn": {aliases: ["p:index:Boiler", "p:index:Other"], `+fields+`}}`),
		written(t, "1.4.0", `resources: {"p:tea:Urn": {`+fields+`}}`),
	}
	timeline, kettle, urn := timelineOf(v), v[1].Resources[0], v[3].Resources[0]

	since := timeline.Member(3, urn)
	var formerly []string
	for _, p := range since.Predecessors {
		formerly = append(formerly, fmt.Sprint(p.Old, p.Version))
	}
	if got := strings.Join(formerly, " "); since.Added != 1 || got != "Other3 Boiler3 Kettle2" {
		t.Errorf("Urn was added in version %d, and was %s", since.Added, got)
	}
	if a, b := timeline.Field(3, urn.Inputs[0]).Added, timeline.Field(3, urn.Inputs[1]).Added; a != 0 || b != 2 {
		t.Errorf("its fields were added in versions %d and %d", a, b)
	}
	if timeline.Follow(KeyOf(kettle), 1, 3) != KeyOf(urn) || timeline.Follow(KeyOf(urn), 3, 1) != KeyOf(kettle) {
		t.Error("Kettle and Urn do not lead to each other")
	}
	if got := lines(timeline.Compare(version(v[1]), version(v[3]), 1, 3)); !slices.Contains(got, "! resource Urn was renamed from Kettle") {
		t.Errorf("the upgrade has %q", got)
	}

	// A suggestion moves an address, but is no rename.
	successor := KeyOf(v[4].Resources[0])
	if timeline.Follow(KeyOf(kettle), 1, 4) == successor || !slices.Contains(timeline.Moves(4), Move{kettle.Path, successor}) {
		t.Errorf("the moves are %v", timeline.Moves(4))
	}
}
