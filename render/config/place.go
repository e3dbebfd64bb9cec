package config

import (
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// Place returns the file and line of a key, such as "logo", "links[0].url" or "external.aws". If the
// file lacks the key, the line is that of the nearest key around it. The place is zero for a config that
// no file gave.
func (c *Config) Place(key string) diag.Place {
	return diag.Place{File: c.File, Line: c.lines.nearest(key)}
}

// keyLines holds the line of each key in a file. The key "" is the whole config.
type keyLines map[string]int

func (l keyLines) nearest(key string) int {
	for key != "" && l[key] == 0 {
		key = key[:max(strings.LastIndexAny(key, ".["), 0)]
	}
	return l[key]
}
