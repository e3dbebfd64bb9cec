package render

import (
	"crypto/rand"
	"html/template"
	"strings"
)

// The default templates print the parts in which pages differ just as they get them. So they run once for all
// the pages of one shape, with a blank for each such part, and a page only fills in the blanks.
// A site's own templates may do anything with those parts, so they run for every page.

// frameShape decides all else that the default templates read of a page. Site follows from the root, Versions from
// the version menu, and Markdown from the head script, as only the 404 page differs in either.
type frameShape struct {
	root, kind, label string
	pkg               *PackageInfo
	headScript        template.HTML
	// filled says which of the page's blanks are not empty.
	filled [blankCount]bool
}

// The blanks.
const (
	attributesBlank = iota
	metaBlank
	versionMenuBlank
	tokenBlank
	breadcrumbsBlank
	headingBlank
	contentBlank
	outlineBlank
	blankCount
)

// frameForm is the output of the templates, cut at its blanks. A text comes before each blank, and one after the last.
type frameForm struct {
	texts  []string
	blanks []int
	err    error
}

// appendPage runs page.html.
func (t *theme) appendPage(dst []byte, page *Page) ([]byte, error) {
	hasOtherParts := page.Newest != nil || page.EditURL != "" || page.Logo != ""
	if t.HasOwnTemplates || hasOtherParts {
		return t.Execute(dst, "page.html", page)
	}
	parts := [blankCount]string{
		attributesBlank: string(page.Attributes), metaBlank: string(page.Meta), versionMenuBlank: string(page.VersionMenu),
		tokenBlank: template.HTMLEscapeString(page.Token), breadcrumbsBlank: string(page.BreadcrumbLinks),
		headingBlank: string(page.Heading), contentBlank: string(page.Content), outlineBlank: string(page.OutlineLinks),
	}
	shape := frameShape{root: page.Root, kind: page.Kind, label: page.Label, pkg: page.Package, headScript: page.HeadScript}
	for blank, part := range parts {
		shape.filled[blank] = part != ""
	}
	form := t.forms.Get(shape, func(shape frameShape) frameForm { return t.formOf(*page, shape) })
	if form.err != nil {
		return dst, form.err
	}
	for i, blank := range form.blanks {
		dst = append(append(dst, form.texts[i]...), parts[blank]...)
	}
	return append(dst, form.texts[len(form.blanks)]...), nil
}

// formOf runs the templates on a page that has a mark for each blank. The mark is random, so no title can hold it.
func (t *theme) formOf(page Page, shape frameShape) frameForm {
	mark := rand.Text()
	blank := func(number int) template.HTML {
		if !shape.filled[number] {
			return ""
		}
		return template.HTML(mark + string(rune('0'+number)))
	}
	page.Attributes, page.Token = template.HTMLAttr(blank(attributesBlank)), string(blank(tokenBlank))
	page.Meta, page.VersionMenu, page.BreadcrumbLinks = blank(metaBlank), blank(versionMenuBlank), blank(breadcrumbsBlank)
	page.Heading, page.Content, page.OutlineLinks = blank(headingBlank), blank(contentBlank), blank(outlineBlank)
	html, err := t.Execute(nil, "page.html", &page)

	pieces := strings.Split(string(html), mark)
	form := frameForm{texts: []string{pieces[0]}, err: err}
	for _, piece := range pieces[1:] {
		form.blanks = append(form.blanks, int(piece[0]-'0'))
		form.texts = append(form.texts, piece[1:])
	}
	return form
}
