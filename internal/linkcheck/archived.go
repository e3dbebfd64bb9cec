package linkcheck

import "bytes"

// These comments end a page and a style sheet whose links are not checked.
const (
	archivedPage  = "\n<!-- docgen: archived -->\n"
	archivedStyle = "\n/* docgen: archived */\n"
)

// MarkArchived marks a page or a style sheet as one that nobody can mend, so that no check fails on it.
// Any other file stays as it is.
func MarkArchived(name string, text []byte) []byte {
	switch {
	case isPage(name):
		return append(text, archivedPage...)
	case HasLinks(name):
		return append(text, archivedStyle...)
	}
	return text
}

// isArchived ignores the line ends, which a checkout may have changed.
func isArchived(text []byte) bool {
	text = bytes.TrimSpace(text)
	return bytes.HasSuffix(text, bytes.TrimSpace([]byte(archivedPage))) || bytes.HasSuffix(text, bytes.TrimSpace([]byte(archivedStyle)))
}
