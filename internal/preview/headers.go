package preview

import (
	"net/http"
	"regexp"
	"strings"
)

// headerRule is one block of a Netlify _headers file.
type headerRule struct {
	path   *regexp.Regexp
	header http.Header
}

var placeholder = regexp.MustCompile(`/:\w+`)

// parseHeaders reads a _headers file: a path, in which * matches anything and :name one segment,
// then its "Name: value" lines.
func parseHeaders(text string) []headerRule {
	var rules []headerRule
	for line := range strings.Lines(strings.ToValidUTF8(text, "")) {
		line = strings.TrimSpace(line)
		name, value, isHeader := strings.Cut(line, ":")
		switch {
		case strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "/"), strings.HasPrefix(value, "//"):
			// A rule for a whole URL is for another host, and so matches no path here.
			pattern := regexp.QuoteMeta(strings.TrimSuffix(line, "/"))
			pattern = placeholder.ReplaceAllString(strings.ReplaceAll(pattern, `\*`, ".*"), "/[^/]+")
			rules = append(rules, headerRule{regexp.MustCompile("^" + pattern + "/?$"), http.Header{}})
		case isHeader && len(rules) > 0:
			rules[len(rules)-1].header.Add(strings.TrimSpace(name), strings.TrimSpace(value))
		}
	}
	return rules
}

// applyHeaders sets the headers of every rule that matches; of two rules with one header, the later
// wins. Rules may be written with or without the base path.
func applyHeaders(header http.Header, v view, path string) {
	inSite := "/" + strings.TrimPrefix(path, v.basePath())
	for _, rule := range v.current.headers {
		if rule.path.MatchString(path) || rule.path.MatchString(inSite) {
			for name, values := range rule.header {
				header.Set(name, strings.Join(values, ", "))
			}
		}
	}
}
