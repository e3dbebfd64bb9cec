package linkcheck

import (
	"context"
	"slices"
)

// AddSources takes the result for a built folder, and puts before each target's pages the places where
// the site's sources have that link. It changes no verdict, and fetches nothing. It reports whether
// it found places for every target.
func (r *Result) AddSources(ctx context.Context, site SourceSite, opts Options) (bool, error) {
	c, err := newChecker(site, opts)
	if err != nil {
		return false, err
	}
	if err := c.readSite(ctx); err != nil {
		return false, err
	}
	c.dropSoundAndIgnored()
	byTarget := map[string][]use{}
	for to, uses := range c.uses {
		byTarget[c.label(to)] = append(byTarget[c.label(to)], uses...)
	}
	faulty := map[*finding][]use{}
	for _, f := range r.findings {
		faulty[f] = byTarget[f.Target]
	}
	c.addSchemaLines(faulty)
	foundAll := true
	for f, uses := range faulty {
		sources := c.sourceMentions(uses)
		f.Places = append(sources, f.Places...)
		foundAll = foundAll && len(sources) > 0
	}
	return foundAll, nil
}

// sourceMentions lists the places where some links were written, each once.
func (c *checker) sourceMentions(uses []use) []mention {
	sortUses(uses)
	var written finding
	c.addPlaces(&written, slices.DeleteFunc(slices.Clone(uses), func(u use) bool { return len(c.sourcesOf(u)) == 0 }))
	return written.Places
}
