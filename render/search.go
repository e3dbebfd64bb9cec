package render

import (
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/search"
)

// addSearch adds the files of the search index.
func (s *Site) addSearch() {
	for _, file := range search.Files(s.pages) {
		s.addFile(reference.DataDir+file.Path, func(dst []byte) ([]byte, error) {
			return appendData(dst, file.Path, file.Value())
		})
	}
}
