package render

import (
	"html/template"
	"strings"

	"github.com/docgen/docgen/internal/reference"
)

// These functions print the parts of the frame that would be slow as templates.

func heading(title string) template.HTML {
	var m markup
	m.name(title)
	return template.HTML(m.buf)
}

func rootAttributes(page *Page) template.HTMLAttr {
	m := markup{make([]byte, 0, 256)}
	m.attribute("data-language", page.Site.Languages[0].ID)
	m.attribute("data-languages", page.Site.LanguageIDs)
	m.attribute("data-root", page.Root)
	m.attribute("data-path", page.Path)
	if page.Package != nil {
		m.attribute("data-package", page.Package.Path)
	}
	return template.HTMLAttr(m.buf[len(" "):])
}

func metaElements(page *Page) template.HTML {
	m := markup{make([]byte, 0, 512)}
	m.raw("<title>")
	m.text(page.FullTitle)
	m.raw("</title>\n", `<meta name="description"`)
	m.attribute("content", page.Description)
	if page.DescriptionHTML != "" {
		m.attribute("data-html", page.DescriptionHTML)
	}
	m.raw(">\n")
	if page.Canonical != "" {
		m.raw(`<link rel="canonical"`)
		m.attribute("href", page.Canonical)
		m.raw(">\n")
	}
	openGraph := func(property, content string) {
		m.raw(`<meta property="og:`, property, `"`)
		m.attribute("content", content)
		m.raw(">\n")
	}
	// A preview shows the site's name by itself.
	openGraph("title", strings.TrimSuffix(page.FullTitle, " · "+page.Site.Title))
	openGraph("description", page.Description)
	if strings.Contains(page.Canonical, "://") {
		openGraph("url", page.Canonical)
	}
	return template.HTML(m.buf)
}

func breadcrumbLinks(links []Link) template.HTML {
	m := markup{make([]byte, 0, 256)}
	for _, link := range links {
		m.spans(reference.Link(link.Text, link.URL))
		m.raw(" ")
	}
	return template.HTML(m.buf)
}

func outlineLinks(outline []OutlineEntry) template.HTML {
	if len(outline) < 2 {
		return ""
	}
	m := markup{make([]byte, 0, 512)}
	for _, entry := range outline {
		m.openLink("#" + entry.ID)
		if entry.Level == 3 {
			m.raw(` class="sub"`)
		}
		m.raw(">")
		m.text(entry.Text)
		m.raw("</a>\n")
	}
	return template.HTML(m.buf)
}

func versionMenu(links []VersionLink, changes string) template.HTML {
	m := markup{make([]byte, 0, 512)}
	for _, l := range links {
		m.openLink(l.URL)
		if l.Current {
			m.attribute("aria-current", "true")
		}
		m.raw(">")
		m.text(l.Version)
		if l.Newest {
			m.raw(" <small>newest</small>")
		}
		if l.Missing {
			m.raw(" <small>lacks this page</small>")
		}
		m.raw("</a>\n")
	}
	m.spans(reference.Link("What changed", changes))
	return template.HTML(m.buf)
}
