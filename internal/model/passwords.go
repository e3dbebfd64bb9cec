package model

import (
	"regexp"
	"strings"
)

// mask stands in for a password or a secret value. It is what net/url uses, and is no Markdown.
const mask = "xxxxx"

var (
	// urlText matches what follows a scheme, as far as the URL can reach in prose or in code.
	urlText = regexp.MustCompile("://[^\\s\"`]+")
	// userPassword captures a password. It ends at the last @ before the path, or else at the first @,
	// as people leave both @ and / unescaped.
	userPassword = regexp.MustCompile(`://[^:/?#]*:([^/]+|[^@:]+)@`)
	// userToken captures an access token that is given as the user's name, as git hosts allow.
	userToken = regexp.MustCompile(`://([\w-]{20,})(?::[^/@]*)?@`)
	// queryPassword captures a password or a token that is given as a parameter.
	queryPassword = regexp.MustCompile(`(?i)[?&;](?:\w+[_-])?(?:password|passwd|pwd|secret|token|api_?key|sig|signature)=([^&;#')\]>,\\]+)`)
	// standIn matches what only shows where a password goes, such as {{password}}, <password> or $PASSWORD.
	standIn = regexp.MustCompile(`^(?:\$?\{.*\}|\$\(.*|<.*|\[.*|\$[A-Z_]+|%[sv]|\*+|\.+|(?i:password|pass|token))$`)
	// portAndPath matches the middle of a URL such as https://example.com:8080/@team, which has no password.
	portAndPath = regexp.MustCompile(`^(?:\d*\]?|\W*port\W*)[/?#]`)
	// userInfo matches the user and the password of a URL that has been masked.
	userInfo = regexp.MustCompile(`://[^/@]*` + mask + `[^/@]*@`)
)

// maskPasswords replaces the password of every URL in a text.
func maskPasswords(text string) string {
	if !hasURLWithCredentials(text) {
		return text
	}
	return urlText.ReplaceAllStringFunc(text, func(url string) string {
		for _, pattern := range []*regexp.Regexp{userPassword, userToken, queryPassword} {
			url = maskCaptures(url, pattern)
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

// maskCaptures masks what the pattern's one group captures, unless that is plainly no password.
func maskCaptures(url string, pattern *regexp.Regexp) string {
	var masked strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(url, -1) {
		start, end := match[2], match[3]
		isPort := pattern == userPassword && portAndPath.MatchString(url[start:end])
		if !isPort && !standIn.MatchString(url[start:end]) {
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
