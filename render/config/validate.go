package config

import (
	"cmp"
	"io/fs"
	"math"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/render/diag"
)

var hexColour = regexp.MustCompile(`^#(?:[[:xdigit:]]{3,4}|[[:xdigit:]]{6}|[[:xdigit:]]{8})$`)

// Validate checks the values of a config, however it was made, but not whether its paths exist.
// An error is a diag.List.
func (c *Config) Validate() error {
	r := &report{} // with no file, because a flag may have set the value
	c.validate(r)
	return r.err()
}

// validate quotes no URL, because one may hold a password.
func (c *Config) validate(r *report) {
	r.checkLanguages("languages", c.Languages)
	r.checkLanguages("markdown", c.MarkdownLanguages)
	for i, language := range c.MarkdownLanguages {
		if len(c.Languages) > 0 && slices.Contains(languageNames(), language) && !slices.Contains(c.Languages, language) {
			r.add(r.item("markdown", i), "add it to languages", "markdown lists %s, which the site does not show", language)
		}
	}
	for i, s := range c.Sources {
		s.validate(r, r.item("sources", i))
	}
	for i, pattern := range c.Publish {
		if !doublestar.ValidatePattern(pattern) || !fs.ValidPath(path.Clean(pattern)) || pattern == "" {
			key := r.item("publish", i)
			r.add(key, "write one like downloads/*", "%s: %q is not a pattern of files in the content folder or a docs folder", key, pattern)
		}
	}
	c.validateAddresses(r)
	c.validateHeader(r)
	c.Lint.validate(r)
}

func (c *Config) validateAddresses(r *report) {
	const baseHint = "write one like https://example.com/docs/, or a path from the root like /docs/"
	isPath := strings.HasPrefix(c.BaseURL, "/") && !strings.HasPrefix(c.BaseURL, "//")
	if _, err := url.Parse(c.BaseURL); err == nil && isPath {
		r.checkPrefix("baseURL", c.BaseURL, baseHint)
	} else {
		r.checkHTTPPrefix("baseURL", c.BaseURL, baseHint)
	}
	r.checkHTTPPrefix("registry", c.Registry, "write one like https://api.example.com")
	r.checkHTTPPrefix("editURL", c.EditURL, "write one like https://github.com/acme/site/edit/main/")
	for name, address := range c.External {
		r.checkLink("external."+name, address)
	}
}

func (c *Config) validateHeader(r *report) {
	if c.LogoDark != "" && c.Logo == "" {
		r.add("logoDark", "set logo to the image for a light background", "logoDark needs logo")
	}
	if c.Accent != "" && !hexColour.MatchString(c.Accent) {
		r.add("accent", `write one like "#5b3cc4"`, "accent: %q is not a hex colour", c.Accent)
	}
	for i, link := range c.Links {
		key := r.item("links", i)
		if strings.TrimSpace(link.Text) == "" {
			r.add(key, "", "%s has no text", key)
		}
		r.checkLink(key+".url", link.URL)
	}
}

// validate leaves the rules' names to lint, which knows them.
func (l Lint) validate(r *report) {
	for rule, level := range l.Rules {
		oneOf(r, "lint.rules."+rule, level, LevelOff, LevelNote, LevelError)
	}
	if math.IsNaN(l.MinCoverage) || l.MinCoverage < 0 || l.MinCoverage > 100 {
		r.add("lint.minCoverage", "", "lint.minCoverage must be a percentage from 0 to 100")
	}
}

func languageNames() []string {
	names := make([]string, len(languages.All))
	for i, id := range languages.All {
		names[i] = string(id)
	}
	return names
}

func (r *report) checkLanguages(list string, names []string) {
	for i, name := range names {
		key := r.item(list, i)
		if oneOf(r, key, name, languageNames()...) && slices.Index(names, name) < i {
			r.add(key, "", "%s lists %s twice", list, name)
		}
	}
}

// oneOf reports whether the value of key is among choices, and adds a fault if it is not.
func oneOf[Word ~string](r *report, key string, value Word, choices ...Word) bool {
	if slices.Contains(choices, value) {
		return true
	}
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	hint := cmp.Or(diag.DidYouMean(string(value), words), "choose from "+strings.Join(words, ", "))
	r.add(key, hint, "%s: unknown value %q", key, value)
	return false
}

// checkPrefix reports whether paths can be appended to an address, and adds a fault if not.
func (r *report) checkPrefix(key, address, hint string) bool {
	switch {
	case strings.ContainsFunc(address, func(c rune) bool { return c == '\\' || unicode.IsControl(c) || unicode.IsSpace(c) }):
		r.add(key, hint, "%s must have no spaces, backslashes or control characters", key)
	case strings.ContainsAny(address, "?#"):
		r.add(key, hint, "%s must have no query or fragment", key)
	default:
		return true
	}
	return false
}

// checkHTTPPrefix checks an optional http or https URL that paths are appended to.
func (r *report) checkHTTPPrefix(key, address, hint string) {
	if address == "" || !r.checkPrefix(key, address, hint) {
		return
	}
	u, err := url.Parse(address)
	switch {
	case err == nil && u.User != nil:
		r.add(key, hint, "%s must have no user or password", key)
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "":
		r.add(key, hint, "%s is not an http or https URL", key)
	}
}

// checkLink checks an address that pages link to. url.Parse refuses the control characters and
// leading spaces that a browser would skip on its way to a script scheme.
func (r *report) checkLink(key, address string) {
	switch u, err := url.Parse(address); {
	case strings.TrimSpace(address) == "":
		r.add(key, "", "%s is missing", key)
	case err != nil || strings.HasPrefix(u.Scheme, "http") && u.Hostname() == "":
		r.add(key, "", "%s is not a valid URL", key)
	case u.User != nil:
		r.add(key, "every page would show it", "%s must have no user or password", key)
	case slices.Contains([]string{"javascript", "vbscript", "data", "blob"}, u.Scheme):
		r.add(key, "use https, or a path in the site", "%s must not be a %s: URL, which can run script", key, u.Scheme)
	}
}
