package linkcheck

import "github.com/docgen/docgen/render/diag"

// Site is a list of files that can be read in any order, and at once.
type Site interface {
	// Paths lists every file, slash-separated and sorted.
	Paths() []string
	// Append puts one file's bytes onto dst.
	Append(dst []byte, path string) ([]byte, error)
}

// SourceSite is a site that has not been written out, and knows what each of its files is made from.
// A check of one prints no page's content, and names the sources to mend.
type SourceSite interface {
	Site
	// Describe fills in an empty Page, and reports false if the file is not one that it has as data.
	Describe(path string, page *Page) (bool, error)
	// Locate says where a link was written that is on a line of a frame or of a file with no
	// description. It returns nothing if it does not know. Calls do not overlap.
	Locate(path string, line int, href string) []diag.Place
	// AddLines gives a line to each origin that has only a path in a schema.
	AddLines(origins []*Origin)
}

// Page is what a check needs of a page. Its slices are reused from one page to the next.
type Page struct {
	// Frame is the HTML that goes around the content.
	Frame []byte
	// IDs and Links are those of the content.
	IDs   []string
	Links []Link
}

// Link is a link or an image in a page's content.
type Link struct {
	// Href is the address as the page has it. It is empty for a dead link, which the page shows as text.
	Href string
	// Origin is zero for a link that docgen made itself.
	Origin Origin
	// Hint says how to mend a dead link.
	Hint string
}

// Origin is where and how somebody wrote a link.
type Origin struct {
	Place   diag.Place
	Written string
}
