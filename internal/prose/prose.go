// Package prose renders descriptions and guides as safe, balanced HTML, and as portable Markdown.
//
// A text goes through four steps. Name spans and refs are swapped for marks (tokens.go). goldmark
// parses it, and its tree becomes a tree of nodes, raw HTML and shortcodes included (convert.go,
// fold.go). Transformers, a file each, find callouts, lists, examples, sections and links. A printer
// writes the tree as HTML or as Markdown.
package prose

// Root stands for the way to the site's root in rendered HTML and Markdown, so that one rendering
// serves pages at any depth. Input cannot contain it: control characters are dropped.
const Root = "\x01"

// Target is what a mention leads to.
type Target struct {
	// Href starts with Root, or is an absolute URL. It is empty for something known that has no page.
	Href string
	// Names is the target's spelling by language. The key "" serves the languages that are missing.
	Names map[string]string
}

// Site answers what text cannot know about the site around it. It must be safe for concurrent use.
type Site interface {
	// Ref resolves the argument of {{% ref %}}, such as "#/resources/a:b:C/inputProperties/d".
	Ref(ref string) (Target, bool)
	// Mention finds the resource or function that a code span, or a word of a deprecation message,
	// names: "gcp.kms.KeyRing", "lamp:electric:Bulb", "apps/v1/Deployment".
	Mention(name string) (href string, ok bool)
	// Page finds the page or file of this site for a path from a root, without query or fragment:
	// "/registry/packages/kubernetes/api-docs/helm/v3/release/", or "/guides/forms/".
	Page(path string) (href string, ok bool)
}

// Problem is a warning about a text. The caller knows which text, and makes it a diagnostic.
type Problem struct {
	Kind, Message, Hint string
	Link                string // the destination as written, if a link was turned into text
	Line                int    // in a guide's file
}

// Link is the destination of a link or an image, as rendered.
type Link struct {
	Href string
	Line int // in a guide's file
}

// Heading is an entry of a page's outline.
type Heading struct {
	Level    int
	ID, Text string
}

// Part is a stretch of a page.
type Part struct {
	HTML     string
	Headings []Heading
}

// Doc is a rendered text. It may be shared, and must not be changed.
type Doc struct {
	SeeAlso string // the "See also" banners, as HTML
	Body    Part   // for a field, a deprecation or a guide: everything
	// Examples runs from the first examples section to the end, so that the text keeps its order.
	Examples Part
	Import   Part

	Links    []Link
	Problems []Problem
}

// Summary is the gist of a description, in a sentence or so.
type Summary struct {
	HTML string // inline, without links; names follow the reader's language
	Text string // plain, in the default language
}
