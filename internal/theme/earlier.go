package theme

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/docgen/docgen/internal/textfile"
)

// earlierScripts holds the start of the SHA-256 of each earlier release of a default script, by its name.
var earlierScripts = map[string][]string{
	"js/10-dom.js":        {"c7ec4d9ae05bc052"},
	"js/20-choices.js":    {"64da92ce14236082", "ea8821e3e03a748a"},
	"js/30-content.js":    {"8d3e38780e16c795"},
	"js/35-nested.js":     {"0a8f541076e08907"},
	"js/40-fields.js":     {"025265a453975fbb"},
	"js/45-navigation.js": {"221db64f5c01fd3a"},
	"js/50-tree.js":       {"b5c71f017234510e"},
	"js/60-rank.js":       {"552210a174fb6f0b"},
	"js/70-search.js":     {"4d799b3c0cc78e80"},
	"js/early.js":         {"2a09cce14e5a1636"},
}

// isEarlierDefault reports whether a theme's file is an unchanged copy of an earlier default script. A
// theme that began as a copy of the default one has these, and they cannot read today's data.
func isEarlierDefault(name string, data []byte) bool {
	known, ok := earlierScripts[name]
	return ok && slices.Contains(known, fmt.Sprintf("%.8x", sha256.Sum256(textfile.Decode(data))))
}
