package linkcheck

import (
	"bytes"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// DeclaredBaseURL is the base URL that docgen built a site for, as its pages tell it. It is "" for any other site.
func DeclaredBaseURL(site Site) string {
	// The 404 page is served at any depth, so it has to name the root by its whole path.
	basePath := attributeIn(site, "404.html", "html", "data-root")
	if !strings.HasPrefix(basePath, "/") {
		return ""
	}
	home, err := url.Parse(attributeIn(site, "index.html", "link[rel=canonical]", "href"))
	if err != nil || !home.IsAbs() {
		return basePath
	}
	return home.Scheme + "://" + home.Host + basePath
}

// attributeIn returns an attribute of the first element that a selector finds on a page, or "".
func attributeIn(site Site, path, selector, attribute string) string {
	data, err := site.Append(nil, path)
	if err != nil {
		return ""
	}
	page, err := goquery.NewDocumentFromReader(bytes.NewReader(data))
	if err != nil {
		return ""
	}
	return page.Find(selector).AttrOr(attribute, "")
}
