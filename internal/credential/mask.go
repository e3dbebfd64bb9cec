// Package credential keeps the passwords and tokens in URLs out of pages and messages.
package credential

import (
	"regexp"
	"strings"
)

// Hidden stands in for a password or a secret value. It is what net/url uses, and is no Markdown.
const Hidden = "xxxxx"

// hidingPlace is one way in which a URL holds a secret.
type hidingPlace struct {
	// pattern has one group, which captures the secret.
	pattern *regexp.Regexp
	// lookalike matches what the group captures by mistake. It may be nil.
	lookalike *regexp.Regexp
}

var hidingPlaces = []hidingPlace{
	// A password ends at the last @ before the path, or else at the first @, as people leave both @ and /
	// unescaped. In https://example.com:8080/@team it is a port and a path.
	{regexp.MustCompile(`://[^:/?#]*:([^/]+|[^@:]+)@`), regexp.MustCompile(`^(?:\d*\]?|\W*port\W*)[/?#]`)},
	// Git hosts take a token as the user's name. A long name of plain words is only a name.
	{regexp.MustCompile(`://([\w-]{20,})(?::[^/@]*)?@`), regexp.MustCompile(`^[a-z_-]+$`)},
	// A password or a token may be a parameter.
	{regexp.MustCompile(`(?i)[?&;](?:[\w-]*(?:password|passwd|pwd|secret|token|(?:api|access)[_-]?key|signature|credential)|(?:\w+[_-])?sig)=([^&;#')\]>,\\]+)`), nil},
}

var (
	// urlText matches what follows a scheme, as far as the URL can reach in prose or in code.
	urlText = regexp.MustCompile("://[^\\s\"`]+")
	// standIn matches what only shows where a password goes, such as {{password}}, <password> or $PASSWORD.
	standIn = regexp.MustCompile(`^(?:\$?\{.*\}|\$\(.*|<.*|\[.*|\$[A-Z_]+|%[sv]|\*+|\.+|(?i:(?:your|my)?[-_]?(?:password|passwd|pass|pwd|secret|token)))$`)
)

// Mask replaces the password or the token of every URL in a text that readers will see. It leaves alone
// what only shows where one goes.
func Mask(text string) string {
	if !hasURLWithCredentials(text) {
		return text
	}
	return urlText.ReplaceAllStringFunc(text, func(url string) string {
		for _, place := range hidingPlaces {
			url = place.maskIn(url)
		}
		return url
	})
}

// hasURLWithCredentials is a quick test that spares nearly every text the regular expressions.
func hasURLWithCredentials(text string) bool {
	for {
		_, url, found := strings.Cut(text, "://")
		if !found {
			return false
		}
		end := strings.IndexAny(url, "@= \n")
		if end < 0 {
			return false
		}
		if url[end] == '@' || url[end] == '=' {
			return true
		}
		text = url[end:]
	}
}

func (c hidingPlace) maskIn(url string) string {
	var masked strings.Builder
	done := 0
	for _, match := range c.pattern.FindAllStringSubmatchIndex(url, -1) {
		start, end := match[2], match[3]
		isLookalike := c.lookalike != nil && c.lookalike.MatchString(url[start:end])
		if !isLookalike && !standIn.MatchString(url[start:end]) {
			masked.WriteString(url[done:start] + Hidden)
			done = end
		}
	}
	return masked.String() + url[done:]
}
