// Package search makes the index that the theme's search reads. docs/search.md describes the files.
//
// A package's index starts with a head, which names its resources, functions, modules and guides. All else
// is in parts of about equal size, so that a search in the largest package fetches little more than one in a
// small package, whose head holds everything.
package search

import (
	"fmt"
	"sync"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/reference"
)

// These set the number of parts from counts alone, as a site must list its files before it makes any.
const (
	maxWholeRows = 3000 // the members, fields and values of a package whose head holds everything
	rowsPerNames = 500  // members in a part of names, which gives about 8 KB gzipped
	fieldsPerRow = 8    // fields share their names, so this many weigh as much as one member there
	rowsPerField = 2500 // fields in a part of fields
)

// File is one file of the index.
type File struct {
	// Path is from reference.DataDir.
	Path string
	// Value makes the content, to be written as JSON. It needs no other file to have been made.
	Value func() any
}

// Files lists the index of a site. The work of indexing a package starts with the first of its files.
func Files(s *reference.Site) []File {
	files := filesOf(newContents(s, nil))
	for _, v := range s.Catalog.WithPages() {
		files = append(files, filesOf(newContents(s, v))...)
	}
	return files
}

func filesOf(c *contents) []File {
	built := sync.OnceValue(func() *index { return newIndex(c) })
	dir := dirOf(c.version)
	files := []File{{dir + "search.js", func() any { return built().head() }}}
	if len(c.written) > 0 {
		files = append(files, File{dir + "search-text.js", func() any { return built().text() }})
	}
	for i := range c.nameParts {
		files = append(files, File{fmt.Sprintf("%ssearch-names-%d.js", dir, i), func() any { return built().names(i) }})
	}
	for i := range c.fieldParts {
		files = append(files, File{fmt.Sprintf("%ssearch-fields-%d.js", dir, i), func() any { return built().fields(i) }})
	}
	return files
}

func dirOf(v *catalog.Version) string {
	if v == nil {
		return ""
	}
	return v.Dir
}
