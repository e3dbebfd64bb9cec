package render

import "github.com/docgen/docgen/internal/reference"

// addRedirects adds the pages at the old addresses of renamed resources, and the page for unknown addresses.
func (s *Site) addRedirects() {
	for dir, redirect := range s.pages.Redirects {
		s.addFile(dir+reference.HTMLFile, func(dst []byte) ([]byte, error) {
			return s.theme.execute(dst, "redirect.html", Link{Text: redirect.Name, URL: location{dir: dir}.relative(redirect.Href)})
		})
	}
}

func (s *Site) appendNotFound(dst []byte) ([]byte, error) {
	return s.appendHTML(dst, reference.NotFound(), location{root: s.pages.BasePath})
}
