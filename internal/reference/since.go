package reference

import "github.com/docgen/docgen/internal/history"

// sinceNotes claims only what the site's versions prove: there may be releases between them.
func sinceNotes(since history.Since) []string {
	var notes []string
	if span := since.Added; span.By != "" {
		notes = append(notes, "Added in "+span.By+" or earlier (not in "+span.After+")")
	}
	if span := since.Deprecated; span.By != "" {
		notes = append(notes, "Deprecated in "+span.By+" or earlier (not in "+span.After+")")
	}
	return notes
}
