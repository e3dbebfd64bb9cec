package reference

import "github.com/docgen/docgen/internal/catalog"

// sinceNotes is being replaced by memberHistory and its kin.
func sinceNotes(since catalog.OldSince) []string {
	var notes []string
	for _, statement := range (&builder{Page: &Page{version: since.Series.Newest}}).history(since.Since) {
		text := ""
		for _, span := range statement {
			text += span.Text
		}
		notes = append(notes, text)
	}
	return notes
}
