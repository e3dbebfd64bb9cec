package render

import (
	"errors"
	"html/template"
)

// Page is what a theme's templates receive. Every URL in it is ready to use from that page.
type Page struct {
	Site *SiteInfo
	// Package is nil outside a package, unless the site has only one.
	Package *PackageInfo

	Kind  string // the data-kind hook
	Token string // of a resource, function or type
	Label string // "Resource", "Component", "Module"; may be empty
	Title string
	// Heading is Title with chances to wrap, and FullTitle is Title with its context.
	Heading     template.HTML
	FullTitle   string
	Description string
	// DescriptionHTML is Description with the data-lang hook, if it has a name that languages spell apart.
	DescriptionHTML string
	Deprecated      bool
	Content         template.HTML

	Root      string // the way to the site's root, ending in a slash
	Path      string // from the site's root
	Canonical string // may be empty
	Markdown  string // the twin; empty if there is none

	Breadcrumbs []Link
	Outline     []OutlineEntry
	// Versions is empty unless the package has pages for several. Newest is set on an old one's pages.
	Versions []VersionLink
	Newest   *VersionLink
	// VersionMenu is Versions and the changes page, as links.
	VersionMenu template.HTML

	theme *theme // nil in a shared template, which must not include another
}

// Shared executes a template that needs only Site, Package and Root. It runs once for all the pages that
// agree on those.
func (p *Page) Shared(name string) (template.HTML, error) {
	if p.theme == nil {
		return "", errors.New("a shared template cannot use .Shared")
	}
	part := p.theme.shared.Get(sharedKey{name, p.Root, p.Package}, func(sharedKey) sharedPart {
		html, err := p.theme.execute(nil, name, &Page{Site: p.Site, Package: p.Package, Root: p.Root})
		return sharedPart{template.HTML(html), err}
	})
	return part.html, part.err
}

// SiteInfo is what every page shares. Its paths are from the site's root.
type SiteInfo struct {
	Title     string
	Logo      string
	Links     []Link     // ready to use from the page
	Languages []Language // the default first
	// LanguageIDs is their IDs, with spaces between.
	LanguageIDs string
	Styles      []string
	// EarlyScript applies the reader's choices before the first paint. Script does the rest.
	EarlyScript, Script string
}

// Language is a choice of language.
type Language struct{ ID, Label string }

// PackageInfo describes the package and version that a page belongs to.
type PackageInfo struct {
	Name, Title, Version string
	Path                 string // of its overview, from the site's root
	Changes              string // likewise; empty if the site has one version
	PythonDicts          bool
}

// Link is a labelled address.
type Link struct{ Text, URL string }

// OutlineEntry is a heading of the page, of level 2 or 3.
type OutlineEntry struct {
	Level    int
	ID, Text string
}

// VersionLink leads to this page in one version or, if it is Missing there, to the nearest.
type VersionLink struct {
	Version, URL             string
	Current, Newest, Missing bool
}
