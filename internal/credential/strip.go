package credential

import (
	"regexp"
)

var (
	// An http user may be a token. Another scheme's, such as the git of ssh://git@host, is needed.
	httpUserInText = regexp.MustCompile(`(?i)(https?://)[^\s/"']*@`)
	// Digits and a slash after the colon are a port. Anything else, up to an @, is a password.
	passwordInText  = regexp.MustCompile(`(://)[^\s/:@"']*:(?:\d*[^\d/\s"'][^\s"']*?|\d*)@([\w-]+[./:])`)
	schemelessLogin = regexp.MustCompile(`(^|[\s/"'=])[^\s/:@"'=]+:[^\s/@"']+@([A-Za-z][\w-]*\.[A-Za-z])`)
	secretInQuery   = regexp.MustCompile(`(?i)([?&][\w-]*(?:token|sig|key|secret|password|credential)[\w-]*=)[^\s&"']*`)
)

// Strip removes whatever may be a credential from the URLs in an address, a command or a message. It is
// stricter than [Mask]. The rest of each URL stays, so that it still works for a reader who has credentials.
func Strip(text string) string {
	text = Mask(text)
	text = httpUserInText.ReplaceAllString(text, "$1")
	text = passwordInText.ReplaceAllString(text, "$1$2")
	text = schemelessLogin.ReplaceAllString(text, "$1$2")
	return secretInQuery.ReplaceAllString(text, "${1}...")
}
