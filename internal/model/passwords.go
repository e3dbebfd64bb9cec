package model

import (
	"regexp"
	"strings"
)

// mask stands in for a password or a secret value. It is what net/url uses, and is no Markdown.
const mask = "xxxxx"

// credential is one way in which a URL holds a secret.
type credential struct {
	// pattern has one group, which captures the secret.
	pattern *regexp.Regexp
	// lookalike matches what the group captures by mistake. It may be nil.
	lookalike *regexp.Regexp
}

var credentials = []credential{
	// A password ends at the last @ before the path, or else at the first @, as people leave both @ and /
	// unescaped. In https://example.com:8080/@team it is a port and a path.
	{regexp.MustCompile(`://[^:/?#]*:([^/]+|[^@:]+)@`), regexp.MustCompile(`^(?:\d*\]?|\W*port\W*)[/?#]`)},
	// Git hosts take a token as the user's name. A long name of plain words is only a name.
	{regexp.MustCompile(`://([\w-]{20,})(?::[^/@]*)?@`), regexp.MustCompile(`^[a-z_-]+$`)},
	// A password or a token may be a parameter.
	{regexp.MustCompile(`(?i)[?&;](?:\w+[_-])?(?:password|passwd|pwd|secret|token|api_?key|sig|signature)=([^&;#')\]>,\\]+)`), nil},
}

var (
	// urlText matches what follows a scheme, as far as the URL can reach in prose or in code.
	urlText = regexp.MustCompile("://[^\\s\"`]+")
	// standIn matches what only shows where a password goes, such as {{password}}, <password> or $PASSWORD.
	standIn = regexp.MustCompile(`^(?:\$?\{.*\}|\$\(.*|<.*|\[.*|\$[A-Z_]+|%[sv]|\*+|\.+|(?i:password|pass|token))$`)
	// userInfo matches the user and the password of a URL that has been masked.
	userInfo = regexp.MustCompile(`://[^/@]*` + mask + `[^/@]*@`)
)

// maskPasswords replaces the password of every URL in a text.
func maskPasswords(text string) string {
	if !hasURLWithCredentials(text) {
		return text
	}
	return urlText.ReplaceAllStringFunc(text, func(url string) string {
		for _, kind := range credentials {
			url = kind.maskIn(url)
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

func (c credential) maskIn(url string) string {
	var masked strings.Builder
	done := 0
	for _, match := range c.pattern.FindAllStringSubmatchIndex(url, -1) {
		start, end := match[2], match[3]
		isLookalike := c.lookalike != nil && c.lookalike.MatchString(url[start:end])
		if !isLookalike && !standIn.MatchString(url[start:end]) {
			masked.WriteString(url[done:start] + mask)
			done = end
		}
	}
	return masked.String() + url[done:]
}

// withoutCredentials returns an address that pages link to or build commands from, with no user or password.
func withoutCredentials(url string) string {
	return userInfo.ReplaceAllString(maskPasswords(url), "://")
}
