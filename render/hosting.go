package render

import (
	"context"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/reference"
)

// sitemapLimit is the most addresses that one sitemap may hold.
const sitemapLimit = 50_000

// headers is in the format of Netlify and Cloudflare Pages. Descriptions may show images from anywhere.
const headers = `/*
  Content-Security-Policy: default-src 'self'; script-src 'self' %s; img-src 'self' https: data:; object-src 'none'; base-uri 'none'; form-action 'self'
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin
%s*
  Cache-Control: public, max-age=31536000, immutable
`

// addSiteFiles adds the files for hosts and machines. A file of the same name in the content or the
// theme takes its place.
func (s *Site) addSiteFiles() {
	s.addDefault(".nojekyll", fixed(nil))
	s.addDefault("_headers", fixed(fmt.Appendf(nil, headers, strings.Join(s.theme.ScriptHashes, " "), s.pages.BasePath+reference.AssetDir)))
	s.addDefault("404.html", s.appendNotFound)
	if len(s.markdownLanguages) > 0 {
		s.addLLMs()
	}
	if s.cfg.SchemaDownload {
		for _, v := range s.pages.Catalog.WithPages() {
			s.addDefault(v.Dir+reference.SchemaFile, func(dst []byte) ([]byte, error) {
				schema, err := v.Schema(context.Background())
				return append(dst, schema...), err
			})
		}
	}
	if s.baseURL == "" {
		return
	}
	if s.pages.BasePath == "/" { // Crawlers read robots.txt only at a host's root.
		s.addDefault("robots.txt", fixed([]byte("User-agent: *\nAllow: /\n\nSitemap: "+s.baseURL+"sitemap.xml\n")))
	}
	var dirs []string
	for _, t := range s.pages.Topics() {
		if t.Version == nil || !t.Version.IsOld() {
			dirs = append(dirs, t.Dir)
		}
	}
	if len(dirs) <= sitemapLimit {
		s.addDefault("sitemap.xml", s.sitemap("urlset", "url", dirs))
		return
	}
	var parts []string
	for chunk := range slices.Chunk(dirs, sitemapLimit) {
		parts = append(parts, fmt.Sprintf("sitemap-%d.xml", len(parts)+1))
		s.addDefault(parts[len(parts)-1], s.sitemap("urlset", "url", chunk))
	}
	s.addDefault("sitemap.xml", s.sitemap("sitemapindex", "sitemap", parts))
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
