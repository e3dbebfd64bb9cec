package render

import (
	"errors"
	"html/template"
)

// Page is what a theme's templates receive. A URL in it is ready to use from that page, and a path is
// from the site's root.
//
// The fields that are ready-made HTML repeat others. They are there because a template's loops and
// escaping would cost a large site more time than its content does.
type Page struct {
	Site *SiteInfo
	// Package is nil outside a package, unless the site has only one.
	Package *PackageInfo

	// Kind and Token are the data-kind and data-token hooks. Only a resource, function or type has a token.
	Kind, Token string
	// Label is "Resource", "Component", "Module" and so on. It may be empty.
	Label string
	Title string
	// Heading is Title as HTML that can wrap between its words.
	Heading template.HTML
	// FullTitle is Title with its module, its package and the site's title.
	FullTitle string
	// Description is one sentence of plain text, in the default language.
	Description string
	// DescriptionHTML is Description with the data-lang hook, if languages spell a name in it differently.
	DescriptionHTML string
	Deprecated      bool
	// Logo is the URL of the package's logo, on its overview. It is empty elsewhere.
	Logo string
	// Content is everything below the title.
	Content template.HTML

	// Root is the URL of the site's root. It ends in a slash.
	Root string
	// Path is the page's folder. It is empty, or ends in a slash.
	Path string
	// Canonical, Markdown and EditURL are the URLs of the canonical page, of the Markdown page and of
	// the guide in its repository. Each may be empty.
	Canonical, Markdown, EditURL string

	// Breadcrumbs lists the pages above this one, and BreadcrumbLinks is the same as HTML.
	Breadcrumbs     []Link
	BreadcrumbLinks template.HTML
	// Outline lists the page's headings. OutlineLinks is the same as HTML, if there are several.
	Outline      []OutlineEntry
	OutlineLinks template.HTML
	// Versions is empty unless the package has pages for several. VersionMenu is those and the changes page, as HTML.
	Versions    []VersionLink
	VersionMenu template.HTML
	// Newest is this page in the newest release. It is nil on that release's own pages.
	Newest *VersionLink
	// UpgradeURL leads to what has changed since this version. It is empty unless the version is old.
	UpgradeURL string

	// Attributes holds the attributes of the html element that the default scripts and styles read.
	Attributes template.HTMLAttr
	// Meta holds the title element, the description, the canonical link and the page's Open Graph tags.
	Meta template.HTML
	// HeadScript is an inline script that must come before any relative URL.
	HeadScript template.HTML

	// theme is nil in a shared template, which must not include another.
	theme *theme
}

type sharedKey struct {
	name, root string
	pkg        *PackageInfo
}

type sharedPart struct {
	html template.HTML
	err  error
}

// Shared executes a template that needs only Site, Package and Root. It runs once for all the pages that
// agree on those.
func (p *Page) Shared(name string) (template.HTML, error) {
	if p.theme == nil {
		return "", errors.New("a shared template cannot use .Shared")
	}
	part := p.theme.shared.Get(sharedKey{name, p.Root, p.Package}, func(sharedKey) sharedPart {
		html, err := p.theme.Execute(nil, name, &Page{Site: p.Site, Package: p.Package, Root: p.Root})
		return sharedPart{template.HTML(html), err}
	})
	return part.html, part.err
}

// SiteInfo is what every page shares.
type SiteInfo struct {
	Title string
	// PackageCount is the number of packages, whatever their versions.
	PackageCount int
	// PythonDicts says whether any package's Python SDK takes dicts as well as classes.
	PythonDicts bool
	// Logo and LogoDark are paths, and may be empty.
	Logo, LogoDark string
	// PreviewImage is the full URL of an image for link previews, or empty.
	PreviewImage string
	// Links lists the links in the header.
	Links []Link
	// Languages has the default language first. LanguageIDs is their IDs, with spaces between.
	Languages   []Language
	LanguageIDs string
	// Styles lists the paths of the style sheets.
	Styles []string
	// EarlyScript is the path of the script that applies the reader's choices before the first paint.
	// Script is that of the one that does the rest.
	EarlyScript, Script string
}

// Language is a choice of language.
type Language struct{ ID, Label string }

// PackageInfo describes the package and version that a page belongs to.
type PackageInfo struct {
	Name, Title, Version string
	// Path is that of the package's overview.
	Path string
	// Changes is the path of its changes page. It is empty if the site has one version.
	Changes string
	// Ahead says that the version is later than the newest release: a pre-release, or "unreleased".
	Ahead bool
	// PythonDicts says whether the Python SDK takes dicts as well as classes.
	PythonDicts bool
}

// Link is a labelled address.
type Link struct{ Text, URL string }

// Redirect is what redirect.html receives. Its link leads to the page that has moved.
type Redirect struct {
	Link
	Site *SiteInfo
	// HeadScript is an inline script that follows the page's canonical link, and keeps the reader's field.
	HeadScript template.HTML
}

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
