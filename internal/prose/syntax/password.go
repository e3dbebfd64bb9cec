package syntax

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/prose/ascii"
)

var (
	// userInfo matches a URL from the end of its scheme to its host, if it has a password.
	userInfo = regexp.MustCompile(`(://[^\s/:"'<>\[\]` + "`" + `]*:)([^\s/"'<>\[\]{}` + "`" + `]+)@`)
	// notPassword matches a variable, a word that stands for a password, and a port with what follows it.
	notPassword = regexp.MustCompile(`^(?:\$\(?[A-Za-z_]+\)?|%[sv]|[*.xX]+|[0-9]+[?#,;|)].*|(?i:(?:your|my)?[-_]?(?:password|passwd|pass|pwd|secret|token)))$`)
)

// hidePasswords replaces the password of each URL in a text, as url.URL.Redacted does. It works on
// the text as typed, so that none is left in a link, its text, an id, code or a problem.
func hidePasswords(text string) string {
	if !strings.Contains(text, "@") {
		return text
	}
	var b strings.Builder
	done := 0
	for from := 0; ; {
		// Searching word by word is much faster than giving the pattern all of a long text.
		i := strings.Index(text[from:], "://")
		if i < 0 {
			return b.String() + text[done:]
		}
		start, end := from+i, len(text)
		if size := strings.IndexAny(text[start+len("://"):], ascii.Spaces+"/"); size >= 0 {
			end = start + len("://") + size
		}
		if m := userInfo.FindStringSubmatchIndex(text[start:end]); m != nil && !notPassword.MatchString(text[start+m[4]:start+m[5]]) {
			b.WriteString(text[done:start+m[4]] + "xxxxx")
			done = start + m[5]
		}
		from = end - 1
	}
}
