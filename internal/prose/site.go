package prose

import "text/template"

// Site answers what a text cannot know about the site around it. It must be safe for concurrent use.
type Site interface {
	// Ref resolves the argument of {{% ref %}}, such as "#/resources/a:b:C/inputProperties/d".
	Ref(ref string) (Target, bool)
	// Mention finds the resource or function that a code span, or a word of a deprecation note,
	// names: "gcp.kms.KeyRing", "lamp:electric:Bulb", "apps/v1/Deployment". A kind that follows its
	// API version, as in "rbac.authorization.k8s.io/v1 Role", comes with a slash for the space.
	Mention(name string) (href string, ok bool)
	// Page finds the page or file of this site for a path from a root, without query or fragment:
	// "/registry/packages/kubernetes/api-docs/helm/v3/release/", or "/guides/forms/".
	Page(path string) (href string, ok bool)
	// Owns reports whether a path that Page did not find lies under one that this site has. It is
	// then a typo, and no link to pulumi.com.
	Owns(path string) bool
	// Anchor returns the id that a fragment written for the Pulumi Registry means on the page at href,
	// which Page returned. A fragment that means none is dropped.
	Anchor(href, fragment string) (id string, ok bool)
	// Ignores reports whether a dead link to a destination, as written, is known and accepted.
	Ignores(destination string) bool
	// Forms returns a block of code with its objects as classes and as dicts. Both are code itself
	// where the language has only one form, or nothing can be converted.
	Forms(language, code string) (class, dict string)
}

// Target is what a ref or a field's name leads to.
type Target struct {
	// Href starts with Root or #, or is an absolute URL. It is empty for something known that has no page.
	Href string
	// Names is the target's spelling by language. The key "" serves the languages that are missing.
	Names map[string]string
}

// Page answers what a text cannot know about the page that it is on. Any function may be nil.
type Page struct {
	// Relative resolves a relative destination or the argument of a relref, percent-decoded and
	// without query or fragment.
	Relative func(path string) (href string, ok bool)
	// HasID reports whether the page has an id outside this text, such as "inputs" or "spec.replicas".
	HasID func(id string) bool
	// Taken reports whether the page keeps an id for its own use, so that no heading may have it.
	Taken func(id string) bool
}

// Source is the Markdown of a guide or an addition.
type Source struct {
	Text  string // without front matter
	Line  int    // where Text starts in its file
	Title string // a leading h1 that says the same is left out, since the theme shows the title
	// Include reads the file that {{< include "path" >}} names, and says what problems call it. It may be nil.
	Include func(path string) (file, text string, err error)
	// Shortcodes are the theme's, by name. Each is run with .Get and .Inner, and writes Markdown.
	Shortcodes map[string]*template.Template
}
