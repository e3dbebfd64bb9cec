package render

import (
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/search"
)

// addSearch adds the files of the search index.
func (s *Site) addSearch() {
	s.addFile(reference.DataDir+"search.js", func(dst []byte) ([]byte, error) {
		return appendData(dst, "search.js", search.OfSite(s.pages))
	})
	for _, v := range s.pages.Catalog.WithPages() {
		s.addFile(reference.DataDir+v.Dir+"search.js", func(dst []byte) ([]byte, error) {
			return appendData(dst, v.Dir+"search.js", search.OfVersion(s.pages, v))
		})
	}
}
