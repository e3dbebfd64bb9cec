package config

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/docgen/docgen/render/diag"
)

var (
	languages  = []string{"python", "typescript", "go", "csharp", "java", "yaml"}
	inputTypes = []string{"classes", "classes-and-dicts"}
	hexColour  = regexp.MustCompile(`^#(?:[[:xdigit:]]{3,4}|[[:xdigit:]]{6}|[[:xdigit:]]{8})$`)
)

// Validate checks the values of a config, however it was made, but not whether its paths exist.
// An error is a diag.List.
func (c *Config) Validate() error {
	r := &report{} // with no file, because a flag may have set the value
	c.validate(r)
	return r.err()
}

// validate quotes no URL, because one may hold a password.
func (c *Config) validate(r *report) {
	for i, language := range c.Languages {
		key := r.item("languages", i)
		if r.oneOf(key, language, languages) && slices.Index(c.Languages, language) < i {
			r.add(key, "", "languages lists %s twice", language)
		}
	}
	for i, s := range c.Sources {
		key := r.item("sources", i)
		if strings.TrimSpace(s.Schema) == "" {
			r.add(key, "give a file, a URL or a Pulumi Registry name", "%s has no schema", key)
		}
		if s.InputTypes != "" {
			r.oneOf(key+".inputTypes", s.InputTypes, inputTypes)
		}
	}
	if c.BaseURL != "" {
		r.checkBase("baseURL", c.BaseURL, true)
	}
	if c.Registry != "" {
		r.checkBase("registry", c.Registry, false)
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
	for name, address := range c.External {
		r.checkLink("external."+name, address)
	}
}

func (r *report) oneOf(key, value string, choices []string) bool {
	ok := slices.Contains(choices, value)
	if !ok {
		hint := cmp.Or(diag.DidYouMean(value, choices), "choose from "+strings.Join(choices, ", "))
		r.add(key, hint, "%s: unknown value %q", key, value)
	}
	return ok
}

// checkBase checks an address that paths are appended to.
func (r *report) checkBase(key, address string, allowPath bool) {
	u, err := url.Parse(address)
	hint := "write one like https://api.example.com"
	if allowPath {
		hint = "write one like https://example.com/docs/, or a path from the root like /docs/"
	}
	switch {
	case strings.ContainsFunc(address, func(c rune) bool { return c == '\\' || unicode.IsControl(c) || unicode.IsSpace(c) }):
		r.add(key, hint, "%s must have no spaces, backslashes or control characters", key)
	case strings.ContainsAny(address, "?#"):
		r.add(key, hint, "%s must have no query or fragment", key)
	case err == nil && u.User != nil:
		r.add(key, hint, "%s must have no user or password", key)
	case err == nil && allowPath && strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//"):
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
	case slices.Contains([]string{"javascript", "vbscript", "data", "blob"}, u.Scheme):
		r.add(key, "use https, or a path in the site", "%s must not be a %s: URL, which can run script", key, u.Scheme)
	}
}
