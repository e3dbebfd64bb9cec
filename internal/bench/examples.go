//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
)

// timeExamples times the conversion of written Python examples. Its peer is the same package with each
// example marked to stay as written.
func (b *bench) timeExamples(count int) {
	name := fmt.Sprintf("%d Python examples", count)
	for _, job := range []struct{ name, fence string }{{"build", "python"}, {"peer: as written", "python as-written"}} {
		schema := filepath.Join(b.empty(), "schema.json")
		write(schema, string(must(json.Marshal(packageWithExamples(count, job.fence)))))
		var dir string
		built := b.median(func() cost {
			dir = b.empty()
			return b.build(dir, []string{schema})
		})
		report(name, job.name, built, sizeOf(dir))
	}
}

// packageWithExamples gives each resource an example of its own, with twenty nested objects in the class form.
func packageWithExamples(count int, fence string) map[string]any {
	type object = map[string]any
	rules := object{"type": "array", "items": object{"$ref": "#/types/p:index:Rule"}}
	resources := object{}
	for i := range count {
		var code strings.Builder
		fmt.Fprintf(&code, "import pulumi_p as p\n\nwall = p.Wall%d(\"wall\", rules=[\n", i)
		for port := range 10 {
			fmt.Fprintf(&code, "    p.RuleArgs(from_port=%d, exceptions=[p.RuleArgs(from_port=%d)]),\n", i, port)
		}
		resources[fmt.Sprint("p:index:Wall", i)] = object{
			"description":     "## Example Usage\n\n```" + fence + "\n" + code.String() + "])\n```",
			"inputProperties": object{"rules": rules},
		}
	}
	rule := object{"type": "object", "properties": object{"fromPort": object{"type": "integer"}, "exceptions": rules}}
	return object{"name": "p", "resources": resources, "types": object{"p:index:Rule": rule}}
}
