package render

import (
	"context"
	"slices"

	"github.com/docgen/docgen/internal/output"
)

// WriteOptions adjusts [Site.Write].
type WriteOptions struct {
	// Force lets Write replace or remove generated files that somebody has edited.
	Force bool
	// Progress, if set, counts the files. Calls do not overlap.
	Progress func(done, total int)
}

// Stats describes a site that has been written.
type Stats struct {
	// Files, Pages and Bytes cover the whole site, changed or not.
	Files, Pages int
	Bytes        int64
	// Written and Removed count the files that changed on disk.
	Written, Removed int
	// FullestFolder is the folder with the most files and folders directly in it, and FullestCount their number.
	FullestFolder string
	FullestCount  int
}

// Write makes dir hold the site, as docgen build does. It never replaces a file that docgen did not
// write, and refuses a folder that the site is made from. If it fails, dir holds what it held before.
func (s *Site) Write(ctx context.Context, dir string, opts WriteOptions) (Stats, error) {
	stats, err := output.Write(ctx, dir, s, output.Options{Inputs: s.Inputs(), Force: opts.Force, Progress: opts.Progress})
	return Stats(stats), err
}

// Inputs lists the local files and folders that the site is made from, with those that its guides and style sheets use.
func (s *Site) Inputs() []string {
	return slices.Concat(Inputs(s.cfg), s.pages.Included(), s.theme.Inputs)
}
