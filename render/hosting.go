package render

import (
	"fmt"
	"html"
	"maps"
	"slices"

	"github.com/docgen/docgen/internal/prose"
)

// sitemapLimit is the most addresses that one sitemap may hold.
const sitemapLimit = 50_000

// headers is in the format of Netlify and Cloudflare Pages. Descriptions may show images from anywhere.
const headers = `/*
  Content-Security-Policy: default-src 'self'; img-src 'self' https: data:; object-src 'none'; base-uri 'none'; form-action 'self'
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin
%s*
  Cache-Control: public, max-age=31536000, immutable
`

// addSiteFiles adds the files for hosts and machines. A file of the same name in the content or the
// theme takes its place.
func (s *Site) addSiteFiles() {
	add := func(path string, f file) {
		if s.files[path] == nil {
			s.files[path] = f
		}
	}
	add(dataDir+"nav.js", s.appendNav)
	add(dataDir+"search.js", s.appendSearch)
	add(".nojekyll", fixed(nil))
	add("_headers", fixed(fmt.Appendf(nil, headers, s.basePath+assetDir)))
	add("404.html", func(dst []byte) ([]byte, error) {
		return s.appendHTML(dst, &page{kind: "guide", name: "Page not found", root: s.basePath, print: printNotFound})
	})
	if s.twins {
		add("llms.txt", s.appendLLMs)
	}
	if s.baseURL == "" {
		return
	}
	add("robots.txt", fixed([]byte("User-agent: *\nAllow: /\n\nSitemap: "+s.baseURL+"sitemap.xml\n")))
	dirs := slices.DeleteFunc(slices.Sorted(maps.Keys(s.pages)), func(dir string) bool {
		e := s.pages[dir].edition
		return e != nil && e.isOld()
	})
	if len(dirs) <= sitemapLimit {
		add("sitemap.xml", s.sitemap("urlset", "url", dirs))
		return
	}
	var parts []string
	for chunk := range slices.Chunk(dirs, sitemapLimit) {
		parts = append(parts, fmt.Sprintf("sitemap-%d.xml", len(parts)+1))
		add(parts[len(parts)-1], s.sitemap("urlset", "url", chunk))
	}
	add("sitemap.xml", s.sitemap("sitemapindex", "sitemap", parts))
}

func (s *Site) sitemap(outer, inner string, paths []string) file {
	return func(dst []byte) ([]byte, error) {
		dst = fmt.Appendf(dst, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+`<%s xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`+"\n", outer)
		for _, path := range paths {
			dst = fmt.Appendf(dst, "<%s><loc>%s</loc></%[1]s>\n", inner, html.EscapeString(s.baseURL+path))
		}
		return fmt.Appendf(dst, "</%s>\n", outer), nil
	}
}

func printNotFound(w printer) {
	w.section("dg-not-found", "There is no page at this address", func() {
		w.paragraph(words("It may have moved. Search for it, or start from the "), link("home page", prose.Root), words("."))
	})
}

// appendLLMs writes llms.txt: an index of the Markdown twins, down to modules.
func (s *Site) appendLLMs(dst []byte) ([]byte, error) {
	home := s.pages[""]
	twin := func(text, dir string) span { return link(text, prose.Root+dir+markdownFile) }
	w := &markdownPrinter{depth: -1}
	w.section("", s.title(), func() {
		w.note("", words(s.summary(home)))
		w.paragraph(words("Every page has a Markdown twin: add "), literal(markdownFile), words(" to its address."))
		var guides [][]span
		for _, g := range s.guides {
			guides = append(guides, []span{twin(g.Title, g.dir), words(": " + g.summary())})
		}
		if len(guides) > 0 {
			w.section("", "Guides", func() { w.list(guides) })
		}
		for _, all := range s.series {
			e := all.newest
			items := [][]span{{twin("Overview", e.dir), words(": " + s.summary(s.pages[e.dir]))}}
			for _, m := range e.Modules {
				if counts := tally(len(m.Resources), len(m.Functions), len(m.Types)); counts != "" {
					items = append(items, []span{twin(s.pages[e.dir+m.Path].title(), e.dir+m.Path), words(": " + counts)})
				}
			}
			w.section("", e.Title(), func() { w.list(items) })
		}
	})
	return (&page{root: s.baseURL}).appendRelative(dst, w.buf), nil
}
