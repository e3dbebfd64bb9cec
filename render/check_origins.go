package render

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/render/diag"
)

// origins knows where the links outside the pages' content were written.
type origins struct {
	site *Site
	// hasTemplates is true if the site has templates of its own.
	hasTemplates bool
	// inFrame and inStyles hold the places of links by what stays the same of them from page to page.
	inFrame, inStyles map[string][]diag.Place
}

func newOrigins(s *Site) *origins {
	o := &origins{site: s, inFrame: map[string][]diag.Place{}, inStyles: map[string][]diag.Place{}}
	for i, link := range s.cfg.Links {
		o.add(o.inFrame, link.URL, s.cfg.Place(fmt.Sprintf("links[%d].url", i)))
	}
	for _, file := range s.theme.Sources {
		places, text := o.inStyles, file.Text
		if !isStyleSheet(file) {
			places, text, o.hasTemplates = o.inFrame, withoutActions(text), true
		}
		for _, link := range append(linkcheck.LinksIn(file.File, text), linkcheck.IDsIn(file.File, text)...) {
			o.add(places, link.Href, diag.Place{File: file.File, Line: link.Line})
		}
	}
	return o
}

func (o *origins) add(places map[string][]diag.Place, href string, place diag.Place) {
	key := o.withoutWayToRoot(href)
	places[key] = append(places[key], place)
}

var wayToRoot = regexp.MustCompile(`^(?:\.{0,2}/)+`)

// withoutWayToRoot drops the start of a link, which differs between its source and each page.
func (o *origins) withoutWayToRoot(href string) string {
	href = wayToRoot.ReplaceAllString(strings.TrimPrefix(href, o.site.BasePath()), "")
	if decoded, err := url.PathUnescape(href); err == nil {
		return decoded
	}
	return href
}

// locate says where a link was written that is on a line of a frame, a style sheet or a copied file.
func (o *origins) locate(name string, line int, href string) []diag.Place {
	if file := o.site.pages.Files[name]; file != nil {
		return []diag.Place{{File: file.Source, Line: line}}
	}
	if file, isStatic := o.site.theme.Static[name]; isStatic {
		return []diag.Place{{File: file.File, Line: line}}
	}
	if strings.HasPrefix(name, reference.AssetDir) {
		return o.inStyles[o.withoutWayToRoot(href)]
	}
	return o.inFrame[o.withoutWayToRoot(href)]
}
