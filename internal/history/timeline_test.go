package history

import (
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
	timeline := NewTimeline(v)
	second, third := Span{"1.0.0", "2.0.0"}, Span{"2.0.0", "3.0.0"}
	a, back, enum := v[2].Resources[0], v[2].Resources[1], v[2].Types[0]
	for name, test := range map[string][2]Since{
		"there from the oldest":         {timeline.Member(a), {}},
		"came back, deprecated":         {timeline.Member(back), {Added: third}},
		"before it left":                {timeline.Member(v[0].Resources[1]), {}},
		"a field as old as its owner":   {timeline.Field(back.Inputs[0]), {}},
		"a method as old as its owner":  {timeline.Member(back.Methods[0]), {}},
		"a new method":                  {timeline.Member(a.Methods[0]), {Added: third}},
		"a deprecated field":            {timeline.Field(a.Inputs[0]), {Deprecated: second}},
		"before its deprecation":        {timeline.Field(v[0].Resources[0].Inputs[0]), {}},
		"an output beside an old input": {timeline.Field(v[1].Resources[0].Outputs[0]), {Added: second}},
		"a config key":                  {timeline.Field(v[2].Config[0]), {Added: second}},
		"a value":                       {timeline.Value(enum, enum.Values[1]), {second, third}},
		"a version outside it":          {NewTimeline(v[:2]).Member(back), {}},
		"no timeline":                   {(*Timeline)(nil).Member(back), {}},
	} {
		if test[0] != test[1] {
			t.Errorf("%s: got %v, want %v", name, test[0], test[1])
		}
	}
}
