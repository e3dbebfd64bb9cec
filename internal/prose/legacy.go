package prose

import (
	"github.com/docgen/docgen/internal/markdown"
)

// CodeSpan has moved to package markdown.
func CodeSpan(code string) string { return markdown.CodeSpan(code) }
