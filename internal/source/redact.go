package source

import (
	"regexp"
	"strings"
)

var (
	userInfo = regexp.MustCompile(`://[^/?#]*@`)
	// An http user may be a token. Another scheme's, such as the git of ssh://git@host, is needed.
	httpUserInText = regexp.MustCompile(`(?i)(https?://)[^\s/"']*@`)
	// Digits and a slash after the colon are a port. Anything else, up to an @, is a password.
	passwordInText  = regexp.MustCompile(`(://)[^\s/:@"']*:(?:\d*[^\d/\s"'][^\s"']*?|\d*)@([\w-]+[./:])`)
	schemelessLogin = regexp.MustCompile(`(^|[\s/"'=])[^\s/:@"'=]+:[^\s/@"']+@([A-Za-z][\w-]*\.[A-Za-z])`)
	secretInQuery   = regexp.MustCompile(`(?i)([?&][\w-]*(?:token|sig|key|secret|password|credential)[\w-]*=)[^\s&"']*`)
)

// redact returns a URL without its user, password and query. It works on text, because a URL that does
// not parse may still hold a secret.
func redact(address string) string {
	if at := strings.LastIndex(address, "@"); at >= 0 && httpURL(address) == nil {
		address = urlScheme.FindString(address) + address[at+1:] // A password may hold an unescaped / or ?.
	}
	address = userInfo.ReplaceAllString(address, "://")
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		return address[:end]
	}
	return address
}

// withoutCredentials returns any text without the credentials of the URLs in it. The rest of each URL
// stays, so that a command still works for a reader who has credentials of their own.
func withoutCredentials(text string) string {
	text = httpUserInText.ReplaceAllString(text, "$1")
	text = passwordInText.ReplaceAllString(text, "$1$2")
	text = schemelessLogin.ReplaceAllString(text, "$1$2")
	return secretInQuery.ReplaceAllString(text, "${1}...")
}
